#pragma once

#include <optional>
#include <string>

#include "judge/runner.hpp"

// What the sanitizers and Valgrind say of one run of a C or C++ program.
namespace bestplay {

struct MemoryFault {
  /// The gravest first.
  enum class Kind : std::uint8_t { bad_access, unset_value, other, only_an_address };

  Kind kind;
  std::string what;  ///< In the tool's own words.
  std::optional<int> line;

  /// Whether it makes the verdict `undefined_behaviour`. The others are warnings.
  [[nodiscard]] bool is_a_failure() const {
    return kind == Kind::bad_access || kind == Kind::unset_value;
  }
};

class MemoryFaultReader {
 public:
  explicit MemoryFaultReader(const Build& build) : build_(build) {}

  /// The gravest that a sanitized run reports.
  std::optional<MemoryFault> of_sanitizers(const Run& run);
  [[nodiscard]] std::optional<MemoryFault> of_valgrind(const Run& run) const;

 private:
  MemoryFault of_ubsan_line(const std::string& line);
  std::optional<MemoryFault> of_asan_report(const std::string& all);
  /// Null where the source cannot be parsed.
  const SyntaxTree* tree();

  const Build& build_;
  std::optional<SyntaxTree> tree_;
};

/// The sanitized build fills unset variables with a pattern, so such a fault may come from one.
bool may_come_from_unset_value(const MemoryFault& fault);

/// Such a run did not get to whatever the program would have done next.
bool was_ended_by_a_containers_check(const Run& run);

/// The sanitizers reserve terabytes of addresses, which ulimit -v forbids.
bool sanitizers_could_not_start(const Run& run);

}  // namespace bestplay
