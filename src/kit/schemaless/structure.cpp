#include "kit/schemaless/structure.hpp"

#include <algorithm>
#include <set>

#include "base/text.hpp"

namespace bestplay::schemaless {
namespace {

using Lines = std::span<const Line>;

constexpr std::size_t most_headers = 16;
constexpr std::size_t widest_header = 8;

std::optional<long long> number_in(std::string_view word) {
  constexpr std::size_t most_digits = 18;
  const bool is_padded = word.starts_with("-0") || (word.size() > 1 && word.starts_with('0'));
  return word.size() > most_digits || is_padded ? std::nullopt : parse_number<long long>(word);
}

/// The lines as a series whose items are `height` lines each.
Series rows_in(Lines lines, std::size_t height = 1) {
  return {lines.size() / height, [=](std::size_t item) {
            return item * height < lines.size() ? lines[item * height].begin : lines.back().end;
          }};
}

Series list_of(std::span<const Word> words) {
  return {
      words.size(),
      [=](std::size_t item) { return item < words.size() ? words[item].begin : words.back().end; },
      true};
}

Series characters_of(const Word& word) {
  return {word.end - word.begin, [begin = word.begin](std::size_t item) { return begin + item; }};
}

/// Splits the lines into cases whose first line gives their length. A case has `more` lines, plus
/// the values of those words of its first line whose bits are set in `counting_words`.
std::optional<Series> cases_in(Lines lines, std::size_t cases, std::size_t more,
                               unsigned counting_words) {
  std::vector<std::size_t> starts;
  std::size_t at = 0;
  while (at < lines.size() && starts.size() < cases) {
    starts.push_back(lines[at].begin);
    const std::span<const Word> header = lines[at].words;
    at += more;
    for (std::size_t place = 0; counting_words >> place != 0; ++place) {
      if ((counting_words >> place & 1) == 0) continue;
      const long long count = place < header.size() ? header[place].number.value_or(-1) : -1;
      if (count < 0) return std::nullopt;
      at += count;
    }
  }
  if (at != lines.size() || starts.size() != cases) return std::nullopt;
  starts.push_back(lines.back().end);
  return Series{cases, [starts = std::move(starts)](std::size_t item) { return starts[item]; }};
}

/// Cases that begin wherever a line is as wide as the first.
std::optional<Series> cases_by_width(Lines lines, std::size_t cases) {
  std::vector<std::size_t> starts;
  for (const Line& line : lines) {
    if (line.words.size() == lines.front().words.size()) starts.push_back(line.begin);
  }
  if (starts.size() != cases) return std::nullopt;
  starts.push_back(lines.back().end);
  return Series{cases, [starts = std::move(starts)](std::size_t item) { return starts[item]; }};
}

/// The ways to read all of `rest` as `count` cases of several lines each.
std::vector<Series> ways_to_be_cases(Lines rest, std::size_t count) {
  if (rest.size() <= count) return {};
  std::vector<Series> ways;
  if (rest.size() % count == 0) ways.push_back(rows_in(rest, rest.size() / count));
  if (auto cases = cases_by_width(rest, count)) ways.push_back(*cases);
  for (std::size_t more = 0; more <= 3; ++more) {
    for (const unsigned counting_words : {1U, 2U, 3U, 4U}) {
      if (auto cases = cases_in(rest, count, more, counting_words)) ways.push_back(*cases);
    }
  }
  return ways;
}

/// The runs of `count` lines, or of `count` - 1 as a tree's edges are, that start `rest` or that
/// start or end where a block does.
std::vector<Series> ways_to_be_rows(const Structure& structure, Lines rest, std::size_t count) {
  constexpr std::size_t most_edges = 6;
  std::set<std::size_t> edges{0, rest.size()};
  for (const Lines block : structure.blocks()) {
    if (block.data() > rest.data() && edges.size() < most_edges)
      edges.insert(block.data() - rest.data());
  }
  std::vector<Series> ways;
  for (const std::size_t size : {count, count - 1}) {
    std::set<std::size_t> starts;
    if (size == count) starts.insert(0);
    for (const std::size_t edge : edges) {
      if (edges.contains(edge + size) || size == count) starts.insert(edge);
      if (edge >= size && (size == count || edge == rest.size())) starts.insert(edge - size);
    }
    for (const std::size_t start : starts) {
      if (size > 0 && start + size <= rest.size())
        ways.push_back(rows_in(rest.subspan(start, size)));
    }
  }
  return ways;
}

/// Finds the lines of `count` words, and the words of `count` characters. The count may govern all
/// of them together, or only the first.
std::vector<std::vector<Series>> ways_to_be_columns(Lines rest, std::size_t count) {
  std::vector<Series> lists;
  std::vector<Series> with_shorter_lists;
  std::vector<Series> strings;
  for (const Line& line : rest) {
    if (line.words.size() == count) lists.push_back(list_of(line.words));
    if (line.words.size() + 1 == count) with_shorter_lists.push_back(list_of(line.words));
    for (const Word& word : line.words.first(line.words.size() <= 2 ? line.words.size() : 0)) {
      if (word.end - word.begin == count) strings.push_back(characters_of(word));
    }
  }
  if (!with_shorter_lists.empty()) std::ranges::copy(lists, std::back_inserter(with_shorter_lists));
  std::vector<std::vector<Series>> ways;
  for (const std::vector<Series>& all : {lists, strings, with_shorter_lists}) {
    if (count > 1 && !all.empty()) ways.push_back(all);
    if (count > 1 && all.size() > 1) ways.push_back({all.front()});
  }
  return ways;
}

void add_counted(const Structure& structure, const Line& header, const Word& count,
                 std::vector<Dimension>& dimensions) {
  const long long value = count.number.value_or(0);
  if (value < 1 || value > std::ssize(structure.text())) return;
  const auto size = static_cast<std::size_t>(value);
  const Lines rest = structure.lines().subspan(&header - structure.lines().data() + 1);
  const auto add = [&](std::vector<Series> series) {
    dimensions.push_back({&count, size, std::move(series)});
  };
  const auto beside = header.words.subspan(&count - header.words.data() + 1);
  if (beside.size() == size) add({list_of(beside)});
  if (beside.size() == 1 && beside[0].end - beside[0].begin == size)
    add({characters_of(beside[0])});
  if (header.words.size() == 1) {
    for (const Series& cases : ways_to_be_cases(rest, size)) add({cases});
  }
  const std::vector<Series> rows = ways_to_be_rows(structure, rest, size);
  for (const Series& one : rows) add({one});
  for (const std::vector<Series>& columns : ways_to_be_columns(rest, size)) {
    add(columns);
    for (const Series& one : rows) {
      add(columns);
      dimensions.back().series.push_back(one);
    }
  }
}

/// The lines that may hold counts: the first few, and those that begin a block.
std::set<const Line*> headers_of(const Structure& structure) {
  std::set<const Line*> headers;
  for (const Line& line :
       structure.lines().first(std::min<std::size_t>(structure.lines().size(), 4)))
    headers.insert(&line);
  for (const Lines block : structure.blocks()) {
    if (headers.size() < most_headers) headers.insert(block.data());
  }
  return headers;
}

}  // namespace

Structure::Structure(std::string_view text) : text_(text) {
  for (std::size_t at = 0; (at = text.find_first_not_of(" \n", at)) != std::string_view::npos;) {
    const std::size_t end = std::min(text.find_first_of(" \n", at), text.size());
    words_.push_back({at, end, number_in(text.substr(at, end - at))});
    at = end;
  }
  auto word = words_.cbegin();
  for (std::size_t begin = 0; begin < text.size(); begin = lines_.back().end) {
    const std::size_t end = std::min(text.find('\n', begin), text.size() - 1) + 1;
    const auto first = word;
    while (word != words_.cend() && word->begin < end) ++word;
    lines_.push_back({begin, end, {first, word}});
  }
  for (const Line& line : lines_) {
    if (blocks_.size() > 1 && blocks_.back().back().words.size() == line.words.size()) {
      blocks_.back() = {blocks_.back().data(), &line + 1};
    } else {
      blocks_.emplace_back(&line, 1);
    }
  }
}

std::vector<Dimension> Structure::dimensions() const {
  if (lines_.empty()) return {};
  std::vector<Dimension> found;
  const std::set<const Line*> headers = headers_of(*this);
  for (const Line* header : headers) {
    const std::size_t width = header->words.size();
    for (const Word& word : header->words.first(width <= widest_header ? width : 1))
      add_counted(*this, *header, word, found);
  }
  const auto add_uncounted = [&](const Series& series) {
    if (series.size > 1) found.push_back({nullptr, series.size, {series}});
  };
  add_uncounted(rows_in(lines_));
  for (const Line* line : headers) {
    add_uncounted(list_of(line->words));
    for (const Word& word : line->words.first(std::min(line->words.size(), widest_header))) {
      if (!word.number || word.end - word.begin > 3) add_uncounted(characters_of(word));
    }
  }
  return found;
}

}  // namespace bestplay::schemaless
