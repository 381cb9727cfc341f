// The rules of a description that are guarantees: a keyword with its operands, or a condition.
#include <algorithm>
#include <climits>
#include <map>

#include "base/printable.hpp"
#include "kit/description/parts.hpp"
#include "kit/schema/guarantees.hpp"

namespace bestplay {
namespace {

/// A formula in Python, at `value`, which is cell `j_` of `row`, which is row `i_` of `table`.
/// Nothing for one that reads other cells, or that Python would work out differently.
std::optional<std::string> in_python(const Amount& amount, int table) {
  using Kind = Amount::Kind;
  if (amount.kind == Kind::constant) return std::to_string(amount.constant);
  if (amount.kind == Kind::number) return amount.word;
  if (amount.parts.empty()) {
    if (amount.table != table) return std::nullopt;
    if (amount.kind == Kind::column) return fmt::format("row[{}]", amount.column);
    return amount.kind == Kind::element ? "value" : amount.kind == Kind::row_index ? "i_" : "j_";
  }
  const std::string& word = amount.word;
  const Amount& last = amount.parts.back();
  const bool is_alike = word == "%" ? last.is_constant() && last.constant > 0
                                    : word != "/" && word != "^" && word != "prime";
  const std::optional<std::string> left = in_python(amount.parts.front(), table);
  const std::optional<std::string> right = in_python(last, table);
  if (!is_alike || !left || !right) return std::nullopt;
  if (amount.kind == Kind::operation)
    return fmt::format("({} {} {})", *left, word == "=" ? "==" : word, *right);
  if (amount.kind != Kind::call) return std::nullopt;
  return fmt::format("{}({})", word, word == "abs" ? *left : *left + ", " + *right);
}

class RuleReader {
 public:
  RuleReader(Scanner scanner, const Names& names, std::vector<Table>& tables)
      : scanner_(scanner), names_(names), tables_(tables) {}

  Guarantee read() {
    Scanner ahead = scanner_;
    const std::string keyword = ahead.take_name().value_or("");
    if (keyword.empty() || names_.find(keyword) || keyword == "i" || keyword == "j" ||
        (!ahead.has_space_next() && !ahead.is_done()))
      return condition();
    scanner_ = ahead;
    Guarantee guarantee = by_keyword(keyword);
    scanner_.expect_end();
    return guarantee;
  }

 private:
  Guarantee by_keyword(const std::string& keyword) {
    static const std::map<std::string, std::string> orders{
        {"increasing", "<"}, {"nondecreasing", "<="}, {"decreasing", ">"}, {"nonincreasing", ">="}};
    static const std::map<std::string, GraphKind> graphs{{"simple", GraphKind::simple},
                                                         {"connected", GraphKind::connected},
                                                         {"tree", GraphKind::tree},
                                                         {"acyclic", GraphKind::acyclic}};
    if (keyword == "distinct") return distinct();
    if (keyword == "symmetric") return is_symmetric(own_grid(keyword));
    if (keyword == "undirected") return undirected();
    if (keyword == "odd" || keyword == "even") return parity(keyword);
    if (keyword == "border" || keyword == "diagonal" ||
        (keyword == "connected" && own_table().form == Table::Form::grid))
      return on_cells(keyword);
    if (const auto order = orders.find(keyword); order != orders.end())
      return values_in_order(series(keyword), order->second);
    if (const auto graph = graphs.find(keyword); graph != graphs.end())
      return on_edges(keyword, graph->second);
    if (contains(scanner_.rest(), "=") || contains(scanner_.rest(), "<") ||
        contains(scanner_.rest(), ">"))
      std::ignore = names_.called(keyword);
    fail(
        "there is no rule or name '{}'. Limits are written 1..100, in 0 1 or letters a-z. The "
        "other "
        "rules are distinct, increasing, nondecreasing, decreasing, nonincreasing, odd, even, "
        "border, diagonal, symmetric, simple, connected, tree, acyclic, undirected, and "
        "comparisons",
        "'{}': 이런 규칙이나 이름은 없습니다. 범위는 1..100, in 0 1, letters a-z처럼 씁니다. 그 "
        "밖의 규칙: distinct, increasing, nondecreasing, decreasing, nonincreasing, odd, even, "
        "border, diagonal, symmetric, simple, connected, tree, acyclic, undirected, 비교식",
        printable(keyword, 24));
  }

  [[nodiscard]] const Table& own_table() const { return names_.tables[names_.end_of_line - 1]; }

  [[nodiscard]] Amount own_grid(const std::string& keyword) const {
    if (own_table().form != Table::Form::grid) {
      fail("{} is a rule for a grid, such as board[N][M]",
           "{} 규칙은 board[N][M] 같은 격자에만 쓸 수 있습니다", keyword);
    }
    return names_.called(own_table().name);
  }

  /// With none written, all those of the line's last table. They must be of one table.
  std::vector<Amount> operands() {
    std::vector<Amount> named;
    while (const std::optional<std::string> name = scanner_.take_name()) {
      named.push_back(names_.called(*name));
      scanner_.take(",");
      if (named.back().table == named.front().table) continue;
      fail("{} and {} are in different parts of the input, and this rule takes one",
           "{}, {}: 이 규칙은 입력의 한 부분에만 쓸 수 있습니다", named.front().word, *name);
    }
    if (named.empty()) {
      for (const Item& item : own_table().items) named.push_back(names_.called(item.name));
    }
    if (named.empty()) scanner_.refuse({"a name", "이름"});
    return named;
  }

  [[nodiscard]] bool is_a_word(const Amount& name) const {
    return names_.item_of(name).length && names_.item_of(name).allowed.is_letter;
  }

  Amount series(const std::string& keyword) {
    const std::vector<Amount> named = operands();
    if (named.size() == 1 && named[0].kind != Amount::Kind::number && !is_a_word(named[0]))
      return named[0];
    fail("{0} takes one list or one column of numbers, as in: {0} A",
         "{0} 규칙에는 배열이나 수가 든 열 하나를 적으세요(예: {0} A)", keyword);
  }

  Guarantee distinct() {
    const bool takes_all = !names_.find("all") && scanner_.take_keyword("all");
    const std::vector<Amount> named = operands();
    const bool has_sequence = std::ranges::any_of(
        named, [&](auto& name) { return names_.item_of(name).length.has_value(); });
    const bool is_one_list = named.size() == 1 && !is_a_word(named.front());
    if (named.front().kind != Amount::Kind::column || is_one_list || (takes_all && !has_sequence))
      return values_differ(named);
    return records_differ(names_.tables[named.front().table], named);
  }

  Guarantee parity(const std::string& keyword) {
    std::vector<std::string> tests;
    std::vector<std::string> words;
    for (const Amount& name : operands()) {
      tests.push_back(fmt::format("{} % 2 = {}", name.word, keyword == "odd" ? 1 : 0));
      words.push_back(name.word);
    }
    const std::string all = join(tests, " and ");
    Guarantee guarantee = RuleReader(Scanner(all), names_, tables_).condition();
    guarantee.words = text("{} is {}.", "{}의 값은 {}입니다.", join(words, ", "),
                           keyword == "odd" ? Text{"odd", "홀수"} : Text{"even", "짝수"});
    return guarantee;
  }

  Guarantee on_cells(const std::string& keyword) {
    const Amount grid = own_grid(keyword);
    const Allowed& allowed = names_.item_of(grid).allowed;
    std::vector<Value> values;
    do {
      Scanner ahead = scanner_;
      const std::optional<Value> value = allowed.read(ahead.take_word().value_or(""));
      if (!value) scanner_.refuse(text("a value of {}", "{}의 값", grid.word));
      values.push_back(*value);
      scanner_ = ahead;
    } while (keyword == "connected" && !scanner_.is_done());
    if (keyword == "connected") return is_one_piece(grid, allowed, values);
    if (keyword == "diagonal") return diagonal_holds(grid, allowed, values.front());
    tables_[grid.table].border = values.front();
    return border_holds(grid, allowed, values.front());
  }

  Guarantee on_edges(const std::string& keyword, GraphKind kind) {
    const std::vector<Amount> ends = operands();
    const auto is_a_vertex = [&](const Amount& name) {
      const Item& item = names_.item_of(name);
      return name.kind == Amount::Kind::column && !item.length && item.kinds.empty();
    };
    if (ends.size() == 2 && std::ranges::all_of(ends, is_a_vertex))
      return is_graph(kind, ends.front(), ends.back());
    fail("{0} takes the two columns that are an edge's ends, as in: edges[M]: a b w | {0} a b",
         "{0} 규칙에는 간선의 양 끝인 두 열을 적으세요(예: edges[M]: a b w | {0} a b)", keyword);
  }

  [[nodiscard]] Guarantee undirected() const {
    const Table& table = own_table();
    const auto is_a_list = [](const Item& item) { return item.length.has_value(); };
    if (table.form == Table::Form::records && std::ranges::count_if(table.items, is_a_list) == 1) {
      const Item& last = table.items.back();
      const Allowed& vertices = last.allowed;
      const bool names_its_rows = vertices.along == table.rows.written() &&
                                  (vertices.low.constant == 1) == vertices.high.parts.empty();
      if (is_a_list(last) && last.kinds.empty() && names_its_rows)
        return lists_are_undirected(table, names_.called(last.name));
    }
    fail("undirected takes a list of neighbours for each vertex, as in: {}",
         "undirected 규칙은 정점마다 이웃 목록이 한 줄씩 있을 때 씁니다(예: {})",
         "lists[N]: k x[k] | k 0..N-1; x 1..N; undirected");
  }

  /// Empty if the exported validator cannot test it.
  [[nodiscard]] std::string python_test_of(const Amount& condition, int table) const {
    const std::optional<std::string> test = in_python(condition, table);
    if (!test || !condition.varies()) return test.value_or("");
    return fmt::format("all({} for i_, row in enumerate({}) for j_, value in enumerate(row))",
                       *test, tables_[table].name);
  }

  /// The table whose cells a condition is about, or else the last that it reads.
  [[nodiscard]] int table_of(const Amount& condition) const {
    int last = 0;
    std::optional<int> varying;
    for (const Amount* part : condition.all()) last = std::max(last, part->table);
    const std::function<void(const Amount&)> look_in = [&](const Amount& part) {
      if (!part.varies()) return;
      std::ranges::for_each(part.parts, look_in);
      if (!part.parts.empty()) return;
      if (varying && tables_[*varying].form != tables_[part.table].form) {
        fail("{} and {} have different forms, so their values cannot be paired",
             "{}, {}: 형태가 달라 값을 하나씩 짝지을 수 없습니다", tables_[*varying].name,
             tables_[part.table].name);
      }
      varying = std::max(varying.value_or(0), part.table);
    };
    look_in(condition);
    return varying.value_or(last);
  }

  /// A count, a sum or one cell has a quicker way to be made right than other conditions have.
  [[nodiscard]] std::optional<Guarantee> on_one_operand(const Chain& chain, std::size_t at,
                                                        int table) const {
    const Amount& subject = chain.operands[at].front();
    const auto [low, high] = chain.bounds_of(at);
    if (subject.kind == Amount::Kind::cell && subject.table == table && chain.signs.size() == 1 &&
        chain.signs.front() == "=" && low.value().is_constant())
      return cell_holds(subject, tables_[table].item(0).allowed, low.value().constant);
    if (subject.kind != Amount::Kind::of_all || subject.parts.front().table != table)
      return std::nullopt;
    const Amount& name = subject.parts.front();
    if (subject.word == "sum") {
      return sum_between(name, low.value_or(constant_amount(LLONG_MIN)),
                         high.value_or(constant_amount(LLONG_MAX)));
    }
    const auto counted = std::span(subject.parts).subspan(1);
    if (subject.word != "count" || tables_[table].items.size() > 1 ||
        !std::ranges::all_of(counted, &Amount::is_constant))
      return std::nullopt;
    std::vector<Value> values(counted.size());
    std::ranges::transform(counted, values.begin(), &Amount::constant);
    const Table& whole = tables_[table];
    const Amount all_cells =
        whole.form == Table::Form::list ? whole.columns : operation(whole.rows, "*", whole.columns);
    return count_between(name, names_.item_of(name).allowed, one_of(values).choices,
                         low.value_or(Amount{}), high.value_or(all_cells));
  }

  [[nodiscard]] std::optional<Guarantee> special_case(Scanner scanner, int table) const {
    const Chain chain = read_chain(scanner, names_);
    const auto is_single = [](const auto& operands) { return operands.size() == 1; };
    if (!scanner.is_done() || std::ranges::count(chain.signs, "!=") > 0 ||
        !std::ranges::all_of(chain.operands, is_single))
      return std::nullopt;
    if (chain.signs.size() == 2) {
      const bool bounds_both = chain.signs[0][0] == chain.signs[1][0] && chain.signs[0] != "=";
      return bounds_both ? on_one_operand(chain, 1, table) : std::nullopt;
    }
    if (chain.signs.size() != 1) return std::nullopt;
    const std::optional<Guarantee> first = on_one_operand(chain, 0, table);
    return first ? first : on_one_operand(chain, 1, table);
  }

  /// Letter by letter, as with other lists, `a != b` would refuse "hit" and "hot".
  [[nodiscard]] std::optional<Guarantee> words_differ(const Amount& whole) const {
    const auto is_a_string = [&](const Amount& part) {
      return part.kind == Amount::Kind::element && tables_[part.table].is_joined;
    };
    if (whole.word != "!=" || !std::ranges::all_of(whole.parts, is_a_string)) return std::nullopt;
    const int one = whole.parts.front().table;
    const int other = whole.parts.back().table;
    const auto breach = [=](const Values& values) {
      return values.tables[one] == values.tables[other] ? std::optional(Cell{}) : std::nullopt;
    };
    return guarantee_on(std::max(one, other),
                        text("{} and {} differ.", "{}, {} 문자열은 서로 다릅니다.",
                             tables_[one].name, tables_[other].name),
                        breach, {});
  }

  Guarantee condition() {
    const Scanner start = scanner_;
    const Amount whole = read_condition(scanner_, names_);
    scanner_.expect_end();
    if (whole.word != "prime" &&
        (whole.kind != Amount::Kind::operation || precedence_of(whole.word) > 3)) {
      fail("'{}' is no limit and no comparison of names; write limits as N 1..100",
           "'{}': 범위도 아니고 이름이 든 비교식도 아닙니다. 범위는 N 1..100처럼 씁니다",
           printable(start.rest(), 40));
    }
    if (std::optional<Guarantee> on_words = words_differ(whole)) return *on_words;
    const int table = table_of(whole);
    const std::optional<Guarantee> special =
        whole.varies() ? std::nullopt : special_case(start, table);
    Guarantee guarantee = special.value_or(condition_holds(whole, table));
    if (guarantee.python.empty()) guarantee.python = python_test_of(whole, table);
    if (!guarantee.words.empty()) return guarantee;
    guarantee.words =
        whole.varies()
            ? text("Everywhere in {}, {}.", "{}의 모든 값이 {} 조건을 만족합니다.",
                   tables_[table].name, printable(start.rest()))
            : text("It holds that {}.", "{} 조건을 만족합니다.", printable(start.rest()));
    return guarantee;
  }

  Scanner scanner_;
  const Names& names_;
  std::vector<Table>& tables_;
};

}  // namespace

Guarantee read_guarantee(Scanner scanner, const Names& names, std::vector<Table>& tables) {
  std::string rule(scanner.rest());
  const std::optional<Text> label = take_label(rule);
  rule.erase(rule.find_last_not_of(' ') + 1);
  Guarantee guarantee = RuleReader(Scanner(rule), names, tables).read();
  guarantee.words = label.value_or(guarantee.words);
  guarantee.rule = rule;
  return guarantee;
}

}  // namespace bestplay
