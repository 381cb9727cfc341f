#include "report/picture/cards.hpp"

#include <array>
#include <cctype>

#include "base/printable.hpp"
#include "report/picture/html.hpp"

namespace bestplay::picture {
namespace {

std::string as_address(const std::string& file) {
  std::string address = "./";
  for (const unsigned char byte : file) {
    const bool is_plain = std::isalnum(byte) != 0 || byte == '.' || byte == '-' || byte == '/';
    address += is_plain ? std::string(1, static_cast<char>(byte)) : fmt::format("%{:02X}", byte);
  }
  return address;
}

const char* class_of(Mention::Tone tone) {
  return std::array{"", "good", "bad"}[static_cast<int>(tone)];
}

std::string markup_of(const Mention& mention) {
  std::string words = as_html(mention.words);
  if (mention.tone != Mention::Tone::plain)
    words = fmt::format(R"(<b class="{}">{}</b>)", class_of(mention.tone), words);
  return mention.file.empty()
             ? words
             : fmt::format(R"(<a href="{}">{}</a>)", as_address(mention.file), words);
}

std::string card(const Text& title, const std::string& body) {
  return fmt::format(R"(<section class="card"><h2>{}</h2>{}</section>)", as_html(title), body);
}

}  // namespace

std::string source_card(const Text& title, const std::string& source, const std::set<int>& marked) {
  std::string items;
  const std::string_view whole =
      std::string_view(source).substr(0, source.find_last_not_of('\n') + 1);
  for (int number = 1; const std::string& line : printable_lines(whole)) {
    items += fmt::format("<li{}>{}</li>", marked.contains(number++) ? R"( class="suspect")" : "",
                         escaped(line));
  }
  return card(title, R"(<ol class="code source">)" + items + "</ol>");
}

std::string bars_card(const Text& title, const std::vector<Bar>& bars, std::size_t whole) {
  std::string items;
  for (const Bar& bar : bars) {
    std::vector<std::string> members;
    members.reserve(bar.members.size());
    for (const Mention& member : bar.members) members.push_back(markup_of(member));
    items += fmt::format(
        R"(<li><div class="measure"><span>{}</span><i class="{}" style="width:{:.1f}%"></i><b>{}</b></div>)"
        R"(<p>{}</p><p class="legend">{}</p></li>)",
        markup_of(bar.label), class_of(bar.label.tone),
        60.0 * static_cast<double>(members.size()) / static_cast<double>(whole), members.size(),
        with_code(bar.note), join(members, ", "));
  }
  return bars.empty() ? "" : card(title, R"(<ul class="bars">)" + items + "</ul>");
}

std::string table_card(const Text& title, const std::vector<Text>& headings,
                       const std::vector<std::vector<Mention>>& rows) {
  std::string table = R"(<div class="wide" tabindex="0"><table><thead><tr>)";
  for (const Text& heading : headings) table += R"(<th scope="col">)" + as_html(heading) + "</th>";
  table += "</tr></thead><tbody>";
  for (const std::vector<Mention>& row : rows) {
    table += "<tr>";
    for (const Mention& cell : row) table += "<td>" + markup_of(cell) + "</td>";
    table += "</tr>";
  }
  return card(title, table + "</tbody></table></div>");
}

}  // namespace bestplay::picture
