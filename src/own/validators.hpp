#pragma once

#include <memory>

#include "own/helper.hpp"

namespace bestplay::own {

struct Validity {
  /// The first group whose limits the input meets. Nothing for an invalid input.
  std::optional<std::size_t> group;
  /// Then "the validator v.cpp refuses it (…)", or that the validator broke.
  Text refusal{};
};

/// The programs that say whether an input is valid. With none, any input is in the first group.
struct Validators {
  std::vector<std::unique_ptr<Helper>> programs;

  Validity validate(const std::string& input, const std::vector<Group>& groups);
  std::optional<Text> refusal_of(const std::string& input, const Group& group);
};

}  // namespace bestplay::own
