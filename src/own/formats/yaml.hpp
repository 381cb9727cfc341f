#pragma once

#include <functional>

#include <yaml-cpp/yaml.h>

#include "own/layout.hpp"

namespace bestplay::own {

/// Calls `take` unless there is no such file. Whatever is wrong with it becomes an `Error` that
/// names the file and the line.
void read_yaml(const Path& path, const std::function<void(const YAML::Node&)>& take,
               const Constants& constants = {});

/// Unlike yaml-cpp's own fallback, it does not hide a value of the wrong type.
template <class Value>
Value value_in(const YAML::Node& map, const char* key, const Value& usual) {
  const YAML::Node value = map[key];
  return !value || value.IsNull() ? usual : value.as<Value>();
}

}  // namespace bestplay::own
