#pragma once

#include <string>
#include <vector>

#include "report/picture/drawn_replay.hpp"
#include "report/remark.hpp"

// Parts of pages, and a whole one. Each holds both languages, and shows words as text.
namespace bestplay::picture {

std::string as_html(const Text& words);
/// What is between backticks is code. Never for words that quote a user.
std::string with_code(const Text& words);
std::string as_html(const std::vector<Remark>& remarks);

/// A track's first frame alone.
std::string first_picture(const Track& track);

/// A <bestplay-replay>, which player.js brings to life. Empty without tracks.
std::string as_player(const DrawnReplay& drawn);

/// What stands above the replay on a page.
struct Preface {
  Text heading{};
  std::vector<Remark> remarks{};
  std::string cards{};  ///< From report/picture/cards.hpp.
};

/// Near the start of every page.
inline constexpr std::string_view page_signature = R"(<meta name="generator" content="bestplay">)";

/// One file that needs no other. It opens in this language.
std::string as_page(const DrawnReplay& drawn, const Preface& preface, Language language);

}  // namespace bestplay::picture
