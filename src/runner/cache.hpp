#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

// What is slow to build and wanted again, kept in $XDG_CACHE_HOME/bestplay. Any of it
// may be deleted between runs.
namespace bestplay {

/// SHA-256, in hexadecimal. It may stand for a long text in a key (digest.cpp).
std::string digest_of(std::string_view bytes);

/// The folder for one kind of thing. Nothing where it cannot be written.
std::optional<std::filesystem::path> cache_folder(std::string_view kind);

/// Fills a folder, and returns whether it could.
using FillFolder = std::function<bool(const std::filesystem::path&)>;

/// The folder for this kind of thing, made by `fill` unless an undamaged one was made for the same
/// `key`. Nothing if it could not be made, if there is no cache, or if the cache has enough of this
/// kind.
std::optional<std::filesystem::path> cached(std::string_view kind, const std::string& key,
                                            const FillFolder& fill);

/// Whether any recent run has called this with the same key.
bool was_wanted_before(const std::string& key);

}  // namespace bestplay
