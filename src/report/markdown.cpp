#include "report/markdown.hpp"

#include <memory>

#include <cmark.h>

#include "base/printable.hpp"
#include "base/text.hpp"
#include "kit/view/drawing.hpp"

namespace bestplay::markdown {
namespace {

using Document = std::unique_ptr<cmark_node, decltype(&cmark_node_free)>;

Document parse(std::string_view source) {
  return {cmark_parse_document(source.data(), source.size(), CMARK_OPT_DEFAULT), cmark_node_free};
}

std::vector<cmark_node*> children_of(cmark_node* parent) {
  std::vector<cmark_node*> children;
  for (cmark_node* child = cmark_node_first_child(parent); child != nullptr;
       child = cmark_node_next(child))
    children.push_back(child);
  return children;
}

/// Joins what `write` returns on entering and on leaving each node. A leaf is only entered.
std::string written(cmark_node* root, std::string (*write)(cmark_node*, bool is_entering)) {
  const std::unique_ptr<cmark_iter, decltype(&cmark_iter_free)> walk(cmark_iter_new(root),
                                                                     cmark_iter_free);
  std::string all;
  while (cmark_iter_next(walk.get()) != CMARK_EVENT_DONE)
    all += write(cmark_iter_get_node(walk.get()),
                 cmark_iter_get_event_type(walk.get()) == CMARK_EVENT_ENTER);
  return all;
}

std::string write_text(cmark_node* node, bool is_entering) {
  const char* literal = cmark_node_get_literal(node);
  switch (cmark_node_get_type(node)) {
    case CMARK_NODE_CODE:
      return fmt::format("`{}`", literal);
    case CMARK_NODE_SOFTBREAK:
    case CMARK_NODE_LINEBREAK:
      return " ";
    case CMARK_NODE_EMPH:
      return "*";
    case CMARK_NODE_STRONG:
      return "**";
    case CMARK_NODE_LINK:
    case CMARK_NODE_IMAGE:
      return is_entering ? "[" : fmt::format("]({})", cmark_node_get_url(node));
    default:
      return literal != nullptr ? literal : "";
  }
}

/// `escaped` alone would show a tab as a control character.
std::string text_as_html(std::string_view words) {
  return escaped(join(printable_lines(words), "\n"));
}

std::string write_html(cmark_node* node, bool is_entering) {
  const auto tag = [&](const char* name) {
    return fmt::format("<{}{}>", is_entering ? "" : "/", name);
  };
  const auto literal = [&] { return text_as_html(cmark_node_get_literal(node)); };
  switch (cmark_node_get_type(node)) {
    case CMARK_NODE_PARAGRAPH: {
      // In a list with no blank lines, an item's text is not set apart as a paragraph.
      cmark_node* list = cmark_node_parent(cmark_node_parent(node));
      return cmark_node_get_list_tight(list) != 0 ? "" : tag("p");
    }
    case CMARK_NODE_HEADING:
      return tag("h2");
    case CMARK_NODE_BLOCK_QUOTE:
      return tag("blockquote");
    case CMARK_NODE_LIST:
      if (cmark_node_get_list_type(node) == CMARK_BULLET_LIST) return tag("ul");
      return is_entering ? fmt::format(R"(<ol start="{}">)", cmark_node_get_list_start(node))
                         : "</ol>";
    case CMARK_NODE_ITEM:
      return tag("li");
    case CMARK_NODE_THEMATIC_BREAK:
      return "<hr>";
    case CMARK_NODE_CODE_BLOCK:
      return "<pre><code>" + literal() + "</code></pre>";
    case CMARK_NODE_CODE:
      return "<code>" + literal() + "</code>";
    case CMARK_NODE_HTML_BLOCK:
      return "<p>" + literal() + "</p>";
    default:
      return text_as_html(write_text(node, is_entering));
  }
}

Block block_of(cmark_node* node) {
  if (cmark_node_get_type(node) == CMARK_NODE_CODE_BLOCK) {
    Block diagram{Block::Kind::diagram, split(cmark_node_get_literal(node), '\n')};
    diagram.lines.pop_back();  // It is what follows the last line's end.
    for (std::string& line : diagram.lines) line.insert(0, line.empty() ? "" : "    ");
    return diagram;
  }
  if (cmark_node_get_type(node) != CMARK_NODE_LIST)
    return {Block::Kind::paragraph, {written(node, write_text)}};
  const bool is_numbered = cmark_node_get_list_type(node) == CMARK_ORDERED_LIST;
  Block list{is_numbered ? Block::Kind::numbered_list : Block::Kind::bulleted_list};
  for (cmark_node* item : children_of(node)) list.lines.push_back(written(item, write_text));
  return list;
}

}  // namespace

std::vector<std::string> sections_of(std::string_view source) {
  const std::vector<std::string> lines = split(source, '\n');
  const Document document = parse(source);
  std::vector<std::string> sections;
  auto begin = lines.begin();
  const auto end_section_at = [&](auto end) {
    std::string& section = sections.emplace_back(join(std::vector(begin, end), "\n"));
    section.erase(section.find_last_not_of('\n') + 1).erase(0, section.find_first_not_of('\n'));
  };
  for (cmark_node* node : children_of(document.get())) {
    if (cmark_node_get_type(node) != CMARK_NODE_HEADING) continue;
    const auto heading = lines.begin() + cmark_node_get_start_line(node) - 1;
    end_section_at(heading);
    begin = heading + 1;
  }
  end_section_at(lines.end());
  return sections;
}

std::vector<Block> blocks_of(std::string_view source) {
  const Document document = parse(source);
  std::vector<Block> blocks;
  for (cmark_node* node : children_of(document.get())) blocks.push_back(block_of(node));
  return blocks;
}

std::string as_html(std::string_view source) {
  return written(parse(source).get(), write_html);
}

}  // namespace bestplay::markdown
