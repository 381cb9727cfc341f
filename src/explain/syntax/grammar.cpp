#include "explain/syntax/grammar.hpp"

#include <tree_sitter/api.h>

namespace bestplay {

std::unique_ptr<TSTree, void (*)(TSTree*)> Grammar::parse(std::string_view source) const {
  const std::unique_ptr<TSParser, void (*)(TSParser*)> parser(ts_parser_new(), ts_parser_delete);
  ts_parser_set_language(parser.get(), language);
  return {ts_parser_parse_string(parser.get(), nullptr, source.data(),
                                 static_cast<std::uint32_t>(source.size())),
          ts_tree_delete};
}

}  // namespace bestplay
