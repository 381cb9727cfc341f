#include "kit/schemaless/variations.hpp"

#include <algorithm>
#include <map>
#include <memory>

#include "kit/schemaless/structure.hpp"

namespace bestplay::schemaless {
namespace {

/// New text for a range of the input.
struct Splice {
  std::size_t begin;
  std::size_t end;
  std::string text{};
};
using Splices = std::vector<Splice>;

constexpr std::size_t most_pieces = 32;  // The most cuts of one size in one dimension.
constexpr std::size_t most_singles = 200;

/// Some items of a dimension, or some of the words.
struct Piece {
  std::size_t first;
  std::size_t size;
};

Splice removal(const Series& series, Piece piece) {
  // A series may be one item shorter than its count.
  const std::size_t size = std::min(piece.size, series.size);
  const std::size_t first = std::min(piece.first, series.size - size);
  const bool takes_space = series.is_spaced && first > 0 && first + size == series.size;
  return {series.start(first) - (takes_space ? 1 : 0), series.start(first + size)};
}

Splice number_for(const Word& word, long long value) {
  return {word.begin, word.end, std::to_string(value)};
}

/// Of two splices that overlap, the earlier stays, or the longer if they begin together.
Splices without_overlaps(Splices splices) {
  std::ranges::sort(splices, [](const Splice& one, const Splice& other) {
    return std::pair(one.begin, other.end) < std::pair(other.begin, one.end);
  });
  Splices kept;
  for (Splice& splice : splices) {
    if (kept.empty() || splice.begin >= kept.back().end) kept.push_back(std::move(splice));
  }
  return kept;
}

std::string spliced(const std::string& input, Splices splices) {
  splices = without_overlaps(std::move(splices));
  std::string made;
  std::size_t done = 0;
  for (const Splice& splice : splices) {
    made += input.substr(done, splice.begin - done) + splice.text;
    done = std::min(splice.end, input.size());
  }
  return made + input.substr(done);
}

/// Each number becomes its rank among them, counted from 1 or, if there is one, from 0.
Splices by_rank(const std::vector<const Word*>& words) {
  std::map<long long, long long> ranks;
  for (const Word* word : words) ranks[word->number.value()];
  for (long long next = ranks.contains(0) ? 0 : 1; auto& [value, rank] : ranks) rank = next++;
  Splices splices;
  splices.reserve(words.size());
  for (const Word* word : words) splices.push_back(number_for(*word, ranks[word->number.value()]));
  return splices;
}

/// The ways to lower a number, those that lower it most first.
constexpr std::array<long long (*)(long long), 8> lowerings{
    [](long long) { return 1LL; },
    [](long long value) { return value % 10; },
    [](long long value) { return value / 2; },
    [](long long) { return 0LL; },
    [](long long value) { return value < 0 ? -value : value / 10; },
    [](long long value) { return value - value / 4; },
    [](long long value) { return value - value / 32; },
    [](long long value) { return value < 0 ? value + 1 : value - 1; }};

class Simplifier {
 public:
  Simplifier(std::string input, IsValid is_valid)
      : input_(std::move(input)),
        is_valid_(std::move(is_valid)),
        structure_(input_),
        dimensions_(structure_.dimensions()) {
    for (const Dimension& dimension : dimensions_) {
      add_pieces(dimension.size, 0, [this, &dimension](Piece piece) {
        return is_worth_cutting(dimension) ? cut(dimension, piece) : std::nullopt;
      });
    }
    add_renumberings();
    add_lower_numbers();
    add_plainer_letters();
    std::ranges::stable_sort(steps, {}, &Step::fineness);
  }

  struct Step {
    int fineness;
    std::function<std::optional<std::string>()> take;
  };
  std::vector<Step> steps;
  bool is_partial = false;

 private:
  using TakePiece = std::function<std::optional<std::string>(Piece)>;

  [[nodiscard]] std::optional<std::string> made_by(Splices splices) const {
    std::string made = spliced(input_, std::move(splices));
    const bool is_simpler =
        made.size() != input_.size() ? made.size() < input_.size() : made < input_;
    return is_simpler && is_valid_(made) ? std::optional(std::move(made)) : std::nullopt;
  }

  /// Adds a step for each half of the items, then each quarter, and so on down to single items.
  /// Pieces of one size go from the last to the first.
  void add_pieces(std::size_t items, int fineness, const TakePiece& take) {
    for (std::size_t size = (items + 1) / 2; size > 0; size = size == 1 ? 0 : (size + 1) / 2) {
      const std::size_t pieces = (items + size - 1) / size;
      const std::size_t taken = std::min(pieces, most_pieces);
      is_partial = is_partial || taken < pieces;
      for (std::size_t index = 0; index < taken; ++index) {
        const std::size_t end = items - index * pieces / taken * size;
        const Piece piece{end - std::min(end, size), std::min(end, size)};
        steps.push_back({fineness, [take, piece] { return take(piece); }});
      }
      ++fineness;
    }
  }

  /// Most guesses at a dimension are wrong, and a few cuts show that for less than all of them
  /// would.
  bool is_worth_cutting(const Dimension& dimension) {
    constexpr std::size_t always_worth = 6;
    const std::size_t size = dimension.size;
    if (size <= always_worth) return true;
    const auto [known, is_new] = is_real_.try_emplace(&dimension);
    if (!is_new) return known->second;
    known->second = cut(dimension, {size - 1, 1}) || cut(dimension, {size / 2, size - size / 2}) ||
                    cut(dimension, {0, 1}) || cut(dimension, {size / 2, 1});
    return known->second;
  }

  /// The numbers that a cut leaves and that may refer to an item of the dimension, as an edge does
  /// to a vertex.
  [[nodiscard]] std::vector<const Word*> numbers_left(const Dimension& dimension,
                                                      const Splices& removed) const {
    std::vector<const Word*> numbers;
    auto next = removed.begin();
    for (const Word& word : structure_.words()) {
      while (next != removed.end() && next->end <= word.begin) ++next;
      const bool is_left = next == removed.end() || next->begin >= word.end;
      const long long value = word.number.value_or(-1);
      if (is_left && value >= 0 && static_cast<std::size_t>(value) <= dimension.size)
        numbers.push_back(&word);
    }
    return numbers;
  }

  /// If the cut leaves numbers that are too large for the new count, they are lowered to it or
  /// else, for a permutation or a tree, renumbered.
  [[nodiscard]] std::optional<std::string> cut(const Dimension& dimension, Piece piece) const {
    const auto left = static_cast<long long>(dimension.size - piece.size);
    Splices cuts;
    for (const Series& series : dimension.series) cuts.push_back(removal(series, piece));
    if (dimension.count == nullptr) return made_by(cuts);
    cuts.push_back(number_for(*dimension.count, left));
    cuts = without_overlaps(std::move(cuts));
    if (std::optional<std::string> made = made_by(cuts)) return made;

    std::vector<const Word*> numbers = numbers_left(dimension, cuts);
    Splices lowered = cuts;
    for (const Word* word : numbers) {
      if (word->number > left) lowered.push_back(number_for(*word, left));
    }
    if (lowered.size() == cuts.size()) return std::nullopt;
    if (std::optional<std::string> made = made_by(lowered)) return made;
    const Series& last = dimension.series.back();
    std::erase_if(numbers, [&](const Word* word) {
      return word->begin < last.start(0) || word->end > last.start(last.size);
    });
    std::ranges::move(by_rank(numbers), std::back_inserter(cuts));
    return made_by(cuts);
  }

  /// Replaces a block's numbers by their ranks: all of them, or those of its first two columns.
  void add_renumberings() {
    constexpr std::size_t most_blocks = 8;
    const auto& blocks = structure_.blocks();
    for (const auto block : std::span(blocks).first(std::min(blocks.size(), most_blocks))) {
      for (const std::size_t columns : {SIZE_MAX, std::size_t{2}}) {
        steps.push_back({1, [this, block, columns] {
                           std::vector<const Word*> numbers;
                           for (const Line& line : block) {
                             for (const Word& word :
                                  line.words.first(std::min(columns, line.words.size()))) {
                               if (word.number >= 0) numbers.push_back(&word);
                             }
                           }
                           return made_by(by_rank(numbers));
                         }});
      }
    }
  }

  void add_lower_numbers() {
    constexpr int after_the_cuts = 20;
    const std::span<const Word> words = structure_.words();
    const auto lowered = [this](std::span<const Word> some, long long (*lower)(long long)) {
      Splices splices;
      for (const Word& word : some) {
        if (std::abs(word.number.value_or(0)) > 1 || some.size() == 1)
          splices.push_back(number_for(word, lower(word.number.value_or(0))));
      }
      return made_by(splices);
    };
    // These steps lower many numbers at once. They spare the first line, which has the counts.
    const auto body = words.subspan(words.empty() ? 0 : structure_.lines().front().words.size());
    for (const auto lower : std::span(lowerings).first(body.size() > 4 ? 3 : 0)) {
      steps.push_back({2, [=] { return lowered(body, lower); }});
      if (body.size() <= most_pieces) continue;
      add_pieces(body.size(), 4, [=](Piece piece) {
        return lowered(body.subspan(piece.first, piece.size), lower);
      });
    }
    is_partial = is_partial || words.size() > most_singles;
    for (const Word& word : words.first(std::min(words.size(), most_singles))) {
      for (const auto lower : std::span(lowerings).first(word.number ? lowerings.size() : 0)) {
        steps.push_back({&word < body.data() ? 2 : after_the_cuts,
                         [=, &word] { return lowered({&word, 1}, lower); }});
      }
    }
  }

  /// Replaces letters by the lowest letter that the input has, which is likely to be allowed.
  void add_plainer_letters() {
    constexpr int after_the_cuts = 10;
    auto places = std::make_shared<std::vector<std::size_t>>();
    char lowest = '~';
    for (const Word& word : structure_.words()) {
      for (std::size_t at = word.begin; at < word.end && !word.number; ++at) {
        if (input_[at] <= ' ' || input_[at] > '~') continue;  // A part of a longer character.
        places->push_back(at);
        lowest = std::min(lowest, input_[at]);
      }
    }
    add_pieces(places->size(), after_the_cuts, [this, places, lowest](Piece piece) {
      Splices splices;
      for (const std::size_t at : std::span(*places).subspan(piece.first, piece.size))
        splices.push_back({at, at + 1, {lowest}});
      return made_by(splices);
    });
  }

  std::string input_;
  IsValid is_valid_;
  Structure structure_;
  std::vector<Dimension> dimensions_;
  std::map<const Dimension*, bool> is_real_;
};

}  // namespace

InputSequence simpler_inputs(std::string input, IsValid is_valid) {
  const auto simplifier = std::make_shared<Simplifier>(std::move(input), std::move(is_valid));
  return {std::ssize(simplifier->steps),
          [simplifier](long long index) { return simplifier->steps[index].take(); },
          simplifier->is_partial};
}

std::string mutated(const std::string& input, Random& random) {
  const Structure structure(input);
  if (structure.words().empty()) return input;
  const Word& word = random.pick(structure.words());
  const Word& other = random.pick(structure.words());
  if (word.number) {
    const long long near = *word.number + random.between(-3, 3);
    return spliced(input,
                   {number_for(word, random.chance(0.5) ? other.number.value_or(near) : near)});
  }
  const auto place_in = [&](const Word& one) {
    return one.begin + random.between(1, static_cast<int>(one.end - one.begin)) - 1;
  };
  std::string changed = input;
  const std::size_t place = place_in(word);
  changed[place] = input[place_in(other)];
  return changed;
}

}  // namespace bestplay::schemaless
