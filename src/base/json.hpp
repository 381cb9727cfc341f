#pragma once

#include <string>
#include <string_view>

#include <nlohmann/json_fwd.hpp>

namespace bestplay {

/// Include <nlohmann/json.hpp> to build one.
using Json = nlohmann::ordered_json;

/// One line of ASCII, so that nothing in it can reach a terminal as a control code.
std::string json_line(const Json& value);

/// One line in which Korean stays readable. Use it only for text that is all our own.
std::string readable_json_line(const Json& value);

/// A JSON string, quotes included.
std::string json_string(std::string_view utf8);

}  // namespace bestplay
