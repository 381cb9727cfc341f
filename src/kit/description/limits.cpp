// The rules that say what a name may hold: `N,M 1..50`, `1 <= N <= 50`, `in 0 1`, `letters a-z`.
#include <algorithm>

#include "base/printable.hpp"
#include "kit/description/parts.hpp"

namespace bestplay {
namespace {

/// Whether what follows a name goes on with a formula, as in `K - 1..N`, and does not begin its
/// limits, as in `K -1..N`.
bool continues_a_formula(const Scanner& after_name) {
  const std::string_view rest = after_name.rest();
  if (rest.starts_with(',')) return false;
  return !after_name.has_space_next() || rest.empty() || rest.starts_with("- ") ||
         contains("+*/%^.~<>=!", rest.substr(0, 1));
}

std::vector<Amount> take_names(Scanner& scanner, const Names& names) {
  std::vector<Amount> taken;
  while (true) {
    Scanner ahead = scanner;
    const std::optional<Amount> name = names.find(ahead.take_name().value_or(""));
    if (!name || !names.is_on_line(*name) || continues_a_formula(ahead)) return taken;
    taken.push_back(*name);
    ahead.take(",");
    scanner = ahead;
  }
}

/// Such as a-z or 0-9, but not +-*.
bool starts_with_a_run(std::string_view word) {
  const auto lies_within = [&](char first, char last) {
    return first <= word[0] && word[0] < word[2] && word[2] <= last;
  };
  return word.size() > 2 && word[1] == '-' &&
         (lies_within('0', '9') || lies_within('a', 'z') || lies_within('A', 'Z'));
}

Allowed read_letters(Scanner& scanner) {
  std::string all;
  while (const std::optional<std::string> word = scanner.take_word()) {
    for (std::size_t at = 0; at < word->size(); ++at) {
      const bool is_run = starts_with_a_run(std::string_view(*word).substr(at));
      const char first = (*word)[at];
      if (first < ' ' || first > '~')
        fail("letters takes only ASCII; list other words with `in`",
             "letters에는 ASCII 문자만 쓸 수 있습니다. 그 밖의 단어는 in으로 나열하세요");
      at += is_run ? 2 : 0;
      for (char letter = first; letter <= (*word)[at]; ++letter) all += letter;
    }
  }
  if (all.empty()) {
    scanner.refuse({R"(the letters, such as a-z, or "#." in quotes)",
                    R"(a-z 같은 문자들. #이 있으면 "#."처럼 따옴표 안에)"});
  }
  return letters(all);
}

Allowed read_choices(Scanner& scanner) {
  std::vector<std::string> words;
  bool has_quotes = false;
  while (!scanner.is_done()) {
    const bool is_quoted = Scanner(scanner).take_quoted().has_value();
    const std::string word = scanner.take_word().value();
    has_quotes = has_quotes || is_quoted;
    for (const std::string& one :
         is_quoted || word.size() == 1 ? std::vector{word} : split(word, ',')) {
      if ((is_quoted || !one.empty()) && std::ranges::count(words, one) == 0) words.push_back(one);
    }
    if (is_quoted) scanner.take(",");
  }
  if (words.empty()) scanner.refuse({"the values, as in: in 0 1", "in 0 1처럼 가능한 값들"});
  std::vector<Value> numbers;
  for (const std::string& word : words) {
    const std::optional<Value> number = parse_number<Value>(word);
    if (number && std::to_string(*number) == word) numbers.push_back(*number);
  }
  if (numbers.size() == words.size() && !has_quotes) return one_of(numbers);
  const bool are_letters = std::ranges::all_of(words, [](auto& word) { return word.size() == 1; });
  return are_letters ? letters(join(words, "")) : one_of_words(words);
}

/// `0.5..99.9`, in steps of its last digit.
std::optional<Allowed> read_fractions(Scanner& scanner) {
  constexpr std::size_t most_decimals = 12;
  std::string range(scanner.rest());
  std::erase(range, ' ');
  const std::size_t dots = range.find("..");
  if (dots == std::string::npos) return std::nullopt;
  const std::array ends{range.substr(0, dots), range.substr(dots + 2)};
  Allowed allowed;
  for (const std::string& end : ends) {
    if (const std::size_t point = end.find('.'); point != std::string::npos)
      allowed.decimals = static_cast<int>(
          std::clamp<std::size_t>(end.size() - point - 1, allowed.decimals, most_decimals));
  }
  const std::optional<Value> low = allowed.read(ends.front());
  const std::optional<Value> high = allowed.read(ends.back());
  if (allowed.decimals == 0 || !low || !high) return std::nullopt;
  allowed.low = constant_amount(*low);
  allowed.high = constant_amount(*high);
  scanner = Scanner("");
  return allowed;
}

class LimitsReader {
 public:
  explicit LimitsReader(UnfinishedTables& so_far) : so_far_(so_far), names_(so_far.names()) {}

  /// Returns whether it is such a rule.
  bool read(std::string rule) {
    label_ = take_label(rule);
    Scanner scanner(rule);
    std::vector<Amount> named = take_names(scanner, names_);
    const bool is_a_range = split_outside_quotes(rule, '.').size() > 2 || contains(rule, "~");
    Allowed allowed;
    if (scanner.take_keyword("letters")) {
      allowed = read_letters(scanner);
      joins_ = true;
    } else if (scanner.take_keyword("in")) {
      allowed = read_choices(scanner);
    } else if (named.size() == 1 && named.front().kind == Amount::Kind::number &&
               named.front().table + named.front().column == 0 && scanner.take_keyword("counts")) {
      scanner.expect("cases");
      so_far_.starts_with_case_number = true;
      allowed = one_of({1});  // A case by itself is the first.
    } else if (is_a_range) {
      allowed = read_range(scanner);
    } else {
      return read_as_a_statement_has_it(rule);
    }
    scanner.expect_end();
    for (const Amount& name : named.empty() ? names_without_limits() : named) limit(name, allowed);
    return true;
  }

  std::vector<std::string> conditions;

 private:
  [[nodiscard]] bool has_limits(const Amount& name) const {
    return so_far_.limited.contains({name.table, name.column});
  }

  [[nodiscard]] std::vector<Amount> names_without_limits() const {
    std::vector<Amount> all;
    for (const Table& table : names_.tables.subspan(names_.first_of_line)) {
      for (const Item& item : table.items) {
        const Amount name = names_.called(item.name);
        if (!table.is_hidden && !has_limits(name)) all.push_back(name);
      }
    }
    if (all.empty())
      fail("every name on this line has its limits already",
           "이 줄의 모든 이름에 이미 범위가 있습니다");
    return all;
  }

  Allowed read_range(Scanner& scanner) const {
    if (std::optional<Allowed> fractions = read_fractions(scanner)) return *fractions;
    Allowed allowed{read_amount(scanner, names_)};
    if (!scanner.take("~")) scanner.expect("..");
    allowed.high = read_amount(scanner, names_);
    return allowed;
  }

  /// `1 <= N, M <= 50`, or `1 <= a < b <= N`.
  bool read_as_a_statement_has_it(const std::string& rule) {
    Scanner scanner(rule);
    Chain chain;
    try {
      chain = read_chain(scanner, names_);
    } catch (const Error&) {
      return false;  // It may be a guarantee, or name something of a later line.
    }
    const auto rises = [](const std::string& sign) { return sign.starts_with('<'); };
    if (!scanner.is_done() || chain.signs.size() < 2 || !std::ranges::all_of(chain.signs, rises))
      return false;
    std::vector<Amount> named;
    for (std::size_t at = 1; at < chain.signs.size(); ++at)
      std::ranges::copy(chain.operands[at], std::back_inserter(named));
    if (!std::ranges::all_of(named,
                             [&](auto& one) { return names_.is_on_line(one) && !has_limits(one); }))
      return false;
    const Allowed allowed{chain.bounds_of(1).first.value(),
                          chain.bounds_of(chain.signs.size() - 1).second.value()};
    for (const Amount& name : named) limit(name, allowed);
    if (chain.signs.size() > 2) conditions.push_back(rule);
    return true;
  }

  /// A bound that differs from cell to cell, with each such part at its lowest or at its highest.
  [[nodiscard]] Amount at_extreme(Amount bound, bool is_highest) const {
    if (!bound.varies()) return bound;
    const Table& table = names_.tables[bound.table];
    if (bound.kind == Amount::Kind::row_index || bound.kind == Amount::Kind::column_index) {
      const Amount& size = bound.kind == Amount::Kind::row_index ? table.rows : table.columns;
      return is_highest ? size : Amount{};
    }
    if (bound.parts.empty() && has_limits(bound)) {
      const Allowed& allowed = names_.item_of(bound).allowed;
      return is_highest ? allowed.high : allowed.low;
    }
    if (bound.kind != Amount::Kind::operation && bound.kind != Amount::Kind::call) {
      fail("a limit can use {} only if that is a number whose own limits come before it",
           "{}: 범위를 먼저 정한 수만 다른 값의 범위에 쓸 수 있습니다", bound.written());
    }
    // What is taken away or divided by is highest where the whole is lowest.
    const bool inverts = bound.word == "-" || bound.word == "/";
    for (Amount& part : bound.parts)
      part = at_extreme(part, is_highest != (inverts && &part == &bound.parts.back()));
    return bound;
  }

  void require_earlier(const Amount& bound, const Amount& name) const {
    for (const Amount* part : bound.all()) {
      const bool is_its_own = part->table == name.table && part->kind == Amount::Kind::cell;
      if (part->word != name.word && !is_its_own &&
          (part->table <= name.table || !names_.is_on_line(*part)))
        continue;
      fail("the limits of {} can only use what comes before it, and {} does not",
           "{}의 범위에는 그보다 앞에 나온 값만 쓸 수 있습니다({})", name.word, part->word);
    }
  }

  /// A row or a column runs from 0 or 1 to a size, or to one less.
  [[nodiscard]] static std::string size_along(const Allowed& allowed) {
    const Amount& high = allowed.high;
    const bool is_one_less = high.word == "-" && high.parts.back().written() == "1";
    const Amount& size = is_one_less ? high.parts.front() : high;
    const bool starts_so = allowed.low.written() == "0" || allowed.low.written() == "1";
    return starts_so && size.kind == Amount::Kind::number ? size.word : "";
  }

  void limit(const Amount& name, Allowed allowed) {
    if (has_limits(name)) fail("{} has limits twice", "{}의 범위가 두 번 나옵니다", name.word);
    require_earlier(allowed.low, name);
    require_earlier(allowed.high, name);
    if (allowed.low.is_constant() && allowed.high.is_constant() &&
        allowed.low.constant > allowed.high.constant) {
      fail("no value of {} is {}", "{}의 범위({})에 드는 값이 없습니다", name.word,
           allowed.words());
    }
    if (allowed.low.varies() || allowed.high.varies()) {
      conditions.push_back(
          fmt::format("{} <= {} <= {}", allowed.low.written(), name.word, allowed.high.written()));
      allowed.low = at_extreme(allowed.low, /*is_highest=*/false);
      allowed.high = at_extreme(allowed.high, /*is_highest=*/true);
    }
    Table& table = so_far_.tables[name.table];
    const bool counts_a_list = std::ranges::any_of(table.items, [&](const Item& other) {
      return other.length && other.length->low.mentions(name.word);
    });
    if (!counts_a_list) allowed.along = size_along(allowed);
    Item& item = table.items[name.column];
    item.allowed = std::move(allowed);
    item.noun = label_.value_or(item.noun);
    if (joins_ && name.kind == Amount::Kind::element) table.is_joined = true;
    so_far_.limited.emplace(name.table, name.column);
  }

  UnfinishedTables& so_far_;
  Names names_;
  std::optional<Text> label_;
  bool joins_ = false;
};

}  // namespace

std::optional<Text> take_label(std::string& rule) {
  std::vector<std::string> words = split_outside_quotes(rule, ' ');
  std::erase(words, "");
  const auto mark = std::ranges::find(words, "as");
  if (mark == words.end()) return std::nullopt;
  const std::string after = join(std::vector(mark + 1, words.end()), " ");
  Scanner scanner(after);
  const std::optional<std::string> english = scanner.take_quoted();
  if (!english) scanner.refuse({"words in quotes", "따옴표 안의 설명"});
  Text label{printable(*english), printable(scanner.take_quoted().value_or(*english))};
  scanner.expect_end();
  rule = join(std::vector(words.begin(), mark), " ");
  return label;
}

std::optional<std::vector<std::string>> read_limits(Scanner scanner, UnfinishedTables& so_far) {
  LimitsReader reader(so_far);
  return reader.read(std::string(scanner.rest())) ? std::optional(reader.conditions) : std::nullopt;
}

}  // namespace bestplay
