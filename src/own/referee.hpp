#pragma once

#include <memory>

#include "kit/comparison.hpp"
#include "own/helper.hpp"

namespace bestplay::own {

/// What a problem's validators say of an input, and its checker of an output.
class Validators {
 public:
  Validators(const Layout& layout, std::vector<std::unique_ptr<Helper>> validators,
             std::unique_ptr<Helper> checker);

  [[nodiscard]] bool has_validator() const { return !validators_.empty(); }
  [[nodiscard]] bool has_checker() const { return checker_ != nullptr; }

  struct Admission {
    /// The first whose limits it meets.
    std::optional<std::size_t> group;
    /// Otherwise "the validator v.cpp refuses it (…)", or that the validator broke.
    Text refusal{};
  };
  /// Without a validator, any input is in the first group.
  Admission admit(const std::string& input);

  /// For a package's own test: if a validator refuses that, its word on other inputs is worth
  /// nothing. They are then all dropped, and the refusal is returned.
  std::optional<Text> drop_validators_that_refuse(const std::string& input, std::size_t group);

  /// Whether `answer` is only the checker's to read, and need not be a right output. The Kattis
  /// format allows that of any answer file, and an empty one can be nothing else.
  [[nodiscard]] bool is_only_for_checker(const std::string& answer) const;

  Ruling rule(const std::string& input, std::size_t group, const std::string& answer,
              const std::string& printed);

  /// Throws `Error` if there is a checker, and it does not accept the answer itself.
  void require_accepted(const std::string& input, std::size_t group, const std::string& answer);

 private:
  std::optional<Text> refusal_of(const std::string& input, const Group& group);
  Ruling ask_checker(const std::string& input, std::size_t group, const std::string& answer,
                     const std::string& printed);

  std::vector<Group> groups_;
  std::vector<Comparison> comparisons_;  ///< By group.
  std::vector<std::unique_ptr<Helper>> validators_;
  std::unique_ptr<Helper> checker_;
};

}  // namespace bestplay::own
