#pragma once

#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "base/text.hpp"

/// Lists a struct's members once, for its JSON and for its TypeScript type. A member's name is its
/// key, less a final underscore.
#define BESTPLAY_FIELDS(Type, ...)                              \
  static constexpr std::string_view type_name = #Type;          \
  static constexpr std::string_view field_names = #__VA_ARGS__; \
  [[nodiscard]] auto fields() const {                           \
    return std::tie(__VA_ARGS__);                               \
  }

namespace bestplay {

template <class Type>
concept HasFields = requires { Type::field_names; };

/// Calls `visit` with each key and member in turn.
template <HasFields Type, class Visit>
void for_each_field(const Type& object, const Visit& visit) {
  std::vector<std::string> keys = split(Type::field_names, ',');
  for (std::string& key : keys) {
    std::erase(key, ' ');
    if (key.ends_with('_')) key.pop_back();
  }
  auto key = keys.begin();
  std::apply([&](const auto&... members) { (visit(*key++, members), ...); }, object.fields());
}

}  // namespace bestplay
