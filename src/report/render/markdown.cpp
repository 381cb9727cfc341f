#include "report/render/markdown.hpp"

#include "base/printable.hpp"
#include "report/render/terminal.hpp"

namespace bestplay {
namespace {

/// With a backslash before all that is markup within a line. In chats, @ and $ are too.
std::string as_plain_words(std::string_view words) {
  constexpr std::string_view markup = "\\`*_[]<>~|&@$";
  std::string plain;
  for (const char character : words) {
    if (markup.find(character) != std::string_view::npos) plain += '\\';
    plain += character == '\n' ? ' ' : character;
  }
  return plain;
}

/// A code block that no line of `lines` can close.
std::string fenced(std::string_view lines, std::string_view syntax = "text") {
  std::string fence = "```";
  while (lines.find(fence) != std::string_view::npos) fence += '`';
  return fmt::format("{0}{1}\n{2}{3}{0}\n", fence, syntax, lines,
                     lines.ends_with('\n') ? "" : "\n");
}

std::string paragraph(const Text& label, const std::string& markup, Language language) {
  if (label.empty()) return markup + "\n\n";
  return fmt::format("**{}**{}{}\n\n", label.in(language), markup.empty() ? "" : ": ", markup);
}

std::string block_of(const Remark& remark, Language language) {
  const std::string words = (remark.words + remark.option_tip).in(language);
  if (words.empty()) return "";
  if (remark.format == Format::prose_with_code) return paragraph(remark.label, words, language);
  if (remark.format == Format::prose)
    return paragraph(remark.label, as_plain_words(words), language);
  const std::string_view syntax = remark.topic == Topic::fix ? "diff" : "text";
  return (remark.label.empty() ? "" : paragraph(remark.label, "", language)) +
         fenced(words, syntax) + '\n';
}

std::string document_of(const Text& headline, const Remarks& remarks, Language language) {
  constexpr int width = 80;
  std::string blocks = "### " + headline.in(language) + "\n\n";
  for (const Remark& remark : remarks) {
    blocks += block_of(remark, language);
    if (!remark.boards.empty())
      blocks += fenced(side_by_side(remark.boards, language, width)) + '\n';
  }
  blocks.pop_back();  // The last block needs no blank line after it.
  return blocks;
}

}  // namespace

std::string as_markdown(const DoneFinding& done, Language language) {
  Remarks remarks{{Topic::program,
                   {"Program", "프로그램"},
                   verbatim(printable(done.program) + " (" + printable(done.game) + ')')}};
  append(remarks, done.verdict.remarks);
  append(remarks, done.remarks);
  return document_of(done.verdict.headline, remarks, language);
}

std::string as_markdown(const RunFinding& run, Language language) {
  Remarks remarks;
  const auto add_stream = [&](Topic topic, const Text& label, const std::string& printed) {
    remarks.push_back(
        {topic, label, verbatim(join(printable_lines(printed), "\n")), Format::verbatim});
  };
  if (run.streams) {
    add_stream(Topic::actual, {"Output", "출력"}, run.streams->output);
    add_stream(Topic::messages, {"Standard error", "표준 에러"}, run.streams->errors);
  }
  append(remarks, run.remarks);
  return document_of(run.headline, remarks, language);
}

}  // namespace bestplay
