#include "report/picture/assets.hpp"
#include "report/picture/html.hpp"

namespace bestplay::picture {
namespace {

std::string preface_of(Preface preface) {
  if (preface.heading.empty()) return "";
  for (Remark& remark : preface.remarks) remark.words += remark.option_tip;
  return fmt::format(R"(<section class="card" id="report"><h2>{}</h2>{}</section>{})",
                     as_html(preface.heading), as_html(preface.remarks), preface.cards);
}

}  // namespace

std::string as_page(const DrawnReplay& drawn, const Preface& preface, Language language) {
  return fmt::format(
      R"(<!doctype html>
<html lang="{}"><head><meta charset="utf-8">{}
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,"><title>{}</title>
<style>{}{}{}</style></head>
<body><main><header><h1>{}</h1><div><button type="button" id="language">{}</button> <button type="button" id="theme">{}</button></div></header>
{}
{}
</main><script type="module">{}</script><script type="module">{}</script></body></html>
)",
      language == Language::korean ? "ko" : "en", page_signature, escaped(drawn.title.in(language)),
      drawing_css, player_css, page_css, as_html(drawn.title), as_html(Text{"한국어", "English"}),
      as_html(Text{"Light / dark", "밝게 / 어둡게"}), preface_of(preface), as_player(drawn),
      player_js, page_js);
}

}  // namespace bestplay::picture
