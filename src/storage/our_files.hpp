#pragma once

#include <cstdint>
#include <string>

// bestplay replaces only what it wrote, and only while nobody has changed that.
namespace bestplay {

enum class OutputKind : std::uint8_t { page, picture, table };

/// Goes by the first lines alone, so an edited page passes too.
bool looks_like_our_page(const std::string& path);

bool is_ours(const std::string& path, OutputKind kind);

/// Throws `Error` if writing there would fail, or would lose anything but an output of this kind.
void require_replaceable(const std::string& path, OutputKind kind);

/// Calls `require_replaceable`, and then writes the file whole or not at all.
void write_our_file(const std::string& path, OutputKind kind, const std::string& bytes);

/// Where a run that was stopped puts what it has, so that an earlier result survives:
/// marks.partial.csv for marks.csv.
std::string partial_name_for(const std::string& path);

}  // namespace bestplay
