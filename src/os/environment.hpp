#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string_view>

// The settings that this process was started with.
namespace bestplay {

/// An environment variable's value. Empty if it is not set.
std::string_view variable(const char* name);

/// bestplay's folders in the user's home, by the XDG convention. They may not exist yet. Nothing
/// for a user without a home.
std::optional<std::filesystem::path> user_cache_folder();
std::optional<std::filesystem::path> user_data_folder();

/// Runs `work` in a locale whose text is UTF-8, for a C library that goes by the locale.
void with_utf8_locale(const std::function<void()>& work);

}  // namespace bestplay
