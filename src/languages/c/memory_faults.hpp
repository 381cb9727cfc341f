#pragma once

#include <optional>
#include <string>
#include <utility>

#include "explain/syntax/syntax_tree.hpp"
#include "judge/runner.hpp"

namespace bestplay {

/// Reads what the sanitizers and Valgrind say of the runs of one C or C++ program.
class MemoryFaultReader {
 public:
  /// `file` is what the tools call the program, whose text is `source`.
  MemoryFaultReader(std::string file, const Grammar& grammar, std::string source)
      : file_(std::move(file)), grammar_(grammar), source_(std::move(source)) {}

  MemoryCheck read(const Run& run, Way way);

 private:
  std::optional<MemoryFault> of_sanitizers(const std::string& errors);
  [[nodiscard]] std::optional<MemoryFault> of_valgrind(const std::string& errors) const;
  MemoryFault of_ubsan_line(const std::string& line);
  std::optional<MemoryFault> of_asan_report(const std::string& all);
  /// The source is parsed only if a fault is found.
  const SyntaxTree& tree();

  std::string file_;
  const Grammar& grammar_;
  std::string source_;
  std::optional<SyntaxTree> tree_;
};

}  // namespace bestplay
