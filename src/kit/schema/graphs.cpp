// The guarantees of kit/schema/guarantees.hpp on graphs, and on the pieces of a grid.
#include <algorithm>
#include <map>
#include <numeric>
#include <set>

#include "kit/rules/heading.hpp"
#include "kit/schema/guarantees.hpp"
#include "kit/schema/input_builder.hpp"

namespace bestplay {
namespace {

class DisjointSets {
 public:
  explicit DisjointSets(std::size_t size) : parents_(size), count_(size) {
    std::iota(parents_.begin(), parents_.end(), 0);
  }

  /// Returns whether they were apart.
  bool join(std::size_t one, std::size_t other) {
    one = root_of(one);
    other = root_of(other);
    parents_[one] = other;
    count_ -= one != other ? 1 : 0;
    return one != other;
  }
  std::size_t root_of(std::size_t item) {
    while (parents_[item] != item) item = parents_[item] = parents_[parents_[item]];
    return item;
  }
  [[nodiscard]] std::size_t count() const { return count_; }

 private:
  std::vector<std::size_t> parents_;
  std::size_t count_;
};

/// Two columns of records. The vertices are all the values that either may hold.
struct Edges {
  Amount from;
  Amount to;

  [[nodiscard]] int count(const Values& values) const { return values.tables[from.table].rows(); }
  [[nodiscard]] std::pair<Value, Value> at(const Values& values, int row) const {
    return {from.in(values, {row, 0}), to.in(values, {row, 0})};
  }
  /// The lowest vertex, and how many there are.
  [[nodiscard]] std::pair<Value, Value> vertices(const Values& values) const {
    const Table& table = values.schema().tables()[from.table];
    const Range one(table.item(from.column).allowed, values);
    const Range other(table.item(to.column).allowed, values);
    const Value low = std::min(one.low, other.low);
    return {low, saturated_sum(saturated_difference(std::max(one.high, other.high), low), 1)};
  }
  void set(Values& values, int row, Value first, Value second) const {
    values.tables[from.table][{row, from.column}] = first;
    values.tables[from.table][{row, to.column}] = second;
  }
};

std::optional<int> first_loop_or_repeat(const Edges& edges, const Values& values) {
  std::set<std::pair<Value, Value>> seen;
  for (int row = 0; row < edges.count(values); ++row) {
    const auto [from, to] = edges.at(values, row);
    if (from == to || !seen.insert(std::minmax(from, to)).second) return row;
  }
  return std::nullopt;
}

/// The first row that closes a cycle, if that is forbidden; or the last, if some vertex is apart.
std::optional<int> breach_of_connection(const Edges& edges, const Values& values, bool is_tree) {
  const auto [low, count] = edges.vertices(values);
  const int last = std::max(0, edges.count(values) - 1);
  if (count < 1 || count - 1 > edges.count(values)) return last;
  DisjointSets pieces(count);
  for (int row = 0; row < edges.count(values); ++row) {
    const auto [from, to] = edges.at(values, row);
    if (std::min(from, to) < low || std::max(from, to) - low >= count) return row;
    if (!pieces.join(from - low, to - low) && is_tree) return row;
  }
  return pieces.count() == 1 ? std::nullopt : std::optional(last);
}

/// Takes away vertices that no edge enters. An edge that is left lies on a cycle, or after one.
std::optional<int> row_after_a_cycle(const Edges& edges, const Values& values) {
  std::map<Value, int> entering;
  std::multimap<Value, Value> leaving;
  for (int row = 0; row < edges.count(values); ++row) {
    const auto [from, to] = edges.at(values, row);
    entering.try_emplace(from);
    ++entering[to];
    leaving.emplace(from, to);
  }
  std::vector<Value> free;
  for (const auto& [vertex, count] : entering) {
    if (count == 0) free.push_back(vertex);
  }
  for (std::size_t next = 0; next < free.size(); ++next) {
    for (auto [edge, end] = leaving.equal_range(free[next]); edge != end; ++edge) {
      if (--entering[edge->second] == 0) free.push_back(edge->second);
    }
  }
  for (int row = 0; row < edges.count(values); ++row) {
    if (entering[edges.at(values, row).first] > 0) return row;
  }
  return std::nullopt;
}

/// An edge that is already in its place stays, so a spanning tree survives this.
void make_simple(const Edges& edges, InputBuilder& builder) {
  const int table = edges.from.table;
  Values& values = builder.values;
  std::set<std::pair<Value, Value>> seen;
  const auto is_new = [&](int row) {
    const auto [from, to] = edges.at(values, row);
    return from != to && seen.insert(std::minmax(from, to)).second;
  };
  std::vector<int> repeats;
  for (int row = 0; row < edges.count(values); ++row) {
    if (!is_new(row)) repeats.push_back(row);
  }
  int tries = 20 * edges.count(values) + 100;
  for (const int row : repeats) {
    do {
      if (--tries < 0) return;
      builder.draw_again(table, {row, edges.from.column});
      builder.draw_again(table, {row, edges.to.column});
    } while (!is_new(row));
  }
}

/// Writes a tree over random rows: a path, a star, or something between.
void add_spanning_tree(const Edges& edges, InputBuilder& builder) {
  const auto [low, count] = edges.vertices(builder.values);
  if (count < 1 || count - 1 > edges.count(builder.values)) return;
  Random& random = builder.random;
  std::vector<Value> vertices(count);
  std::iota(vertices.begin(), vertices.end(), low);
  if (random.chance(0.7)) random.shuffle(vertices);
  std::vector<int> rows(edges.count(builder.values));
  std::iota(rows.begin(), rows.end(), 0);
  random.shuffle(rows);
  const int form = random.between(0, 5);
  for (int vertex = 1; vertex < count; ++vertex) {
    const int parent = form == 0 ? vertex - 1 : form == 1 ? 0 : random.between(0, vertex - 1);
    const bool is_reversed = random.chance(0.5);
    edges.set(builder.values, rows[vertex - 1], vertices[is_reversed ? vertex : parent],
              vertices[is_reversed ? parent : vertex]);
  }
}

/// Turns every edge to follow one random order of the vertices.
void make_acyclic(const Edges& edges, InputBuilder& builder) {
  constexpr int most_tries = 20;
  std::map<Value, Value> ranks;
  const auto rank_of = [&](Value vertex) {
    const Value drawn = builder.random.wide_between(0, 1LL << 40);
    return std::pair(ranks.try_emplace(vertex, drawn).first->second, vertex);
  };
  for (int row = 0; row < edges.count(builder.values); ++row) {
    auto [from, to] = edges.at(builder.values, row);
    for (int tries = 0; from == to && tries < most_tries; ++tries) {
      builder.draw_again(edges.to.table, {row, edges.to.column});
      to = edges.at(builder.values, row).second;
    }
    const auto rank_of_start = rank_of(from);
    if (rank_of_start > rank_of(to)) edges.set(builder.values, row, to, from);
  }
}

std::optional<int> breach_of(GraphKind kind, const Edges& edges, const Values& values) {
  if (kind == GraphKind::simple) return first_loop_or_repeat(edges, values);
  if (kind == GraphKind::acyclic) return row_after_a_cycle(edges, values);
  return breach_of_connection(edges, values, kind == GraphKind::tree);
}

/// The cells that hold one of `joined`, and are apart from the first such cell.
std::vector<Cell> cells_apart(const Grid<Value>& cells, const std::vector<Value>& joined) {
  const auto counts = [&](Cell cell) {
    return cells.contains(cell) && std::ranges::count(joined, cells[cell]) > 0;
  };
  const auto index_of = [&](Cell cell) { return cell.row * cells.columns() + cell.column; };
  DisjointSets pieces(cells.values().size());
  std::vector<Cell> apart;
  for (const Cell cell : cells.cells()) {
    if (!counts(cell)) continue;
    apart.push_back(cell);
    for (const Cell before : {cell + Heading::north, cell + Heading::west}) {
      if (counts(before)) pieces.join(index_of(cell), index_of(before));
    }
  }
  if (apart.empty()) return apart;
  const std::size_t first = pieces.root_of(index_of(apart.front()));
  std::erase_if(apart, [&](Cell cell) { return pieces.root_of(index_of(cell)) == first; });
  return apart;
}

/// Leads a way from each cell that is apart towards the first of the piece, until it meets a cell
/// that is connected. Rows are taken from the top, so all above and to the left already are.
void connect_piece(InputBuilder& builder, int table, const std::vector<Value>& joined) {
  Grid<Value>& cells = builder.values.tables[table];
  const auto counts = [&](Cell cell) { return std::ranges::count(joined, cells[cell]) > 0; };
  const std::vector<Cell> apart = cells_apart(cells, joined);
  if (apart.empty()) return;
  Cell first{};
  for (int index = 0; !counts(first = cells.cell_at(index));) ++index;
  for (const Cell start : apart) {
    for (Cell cell = start; cell != first;) {
      if (cell.row > first.row) {
        --cell.row;
      } else {
        cell.column += cell.column < first.column ? 1 : -1;
      }
      if (counts(cell)) break;
      if (!builder.is_fixed(table, cell)) cells[cell] = joined.front();
    }
  }
}

/// The lists that end the records, with each vertex as the number of its row.
std::vector<std::vector<Value>> neighbours_in(const Values& values, int table) {
  const Grid<Value>& records = values.tables[table];
  const Value first = values.schema().tables()[table].items.back().allowed.low.constant;
  std::vector<std::vector<Value>> lists(records.rows());
  for (int row = 0; row < records.rows(); ++row) {
    for (const Value vertex : values.sequence(records[{row, records.columns() - 1}]))
      lists[row].push_back(vertex - first);
  }
  return lists;
}

std::optional<Flaw> flaw_in_lists(const Values& values, int table) {
  const Value first = values.schema().tables()[table].items.back().allowed.low.constant;
  const std::vector<std::vector<Value>> lists = neighbours_in(values, table);
  std::set<std::pair<Value, Value>> edges;
  const auto flaw = [&](Value from, Value to, const Text& how) {
    return Flaw{table, static_cast<int>(from),
                text("found {} in the list of {}{}. ", "{1}번의 목록에 {0}번이 {2}. ", to + first,
                     from + first, how)};
  };
  for (Value from = 0; from < std::ssize(lists); ++from) {
    for (const Value to : lists[from]) {
      if (to == from) return flaw(from, to, {" itself", "있습니다"});
      if (!edges.emplace(from, to).second) return flaw(from, to, {" twice", "두 번 나옵니다"});
    }
  }
  for (const auto& [from, to] : edges) {
    if (!edges.contains({to, from}))
      return flaw(from, to, {", but not the reverse", "있는데 반대쪽 목록에는 빠져 있습니다"});
  }
  return std::nullopt;
}

}  // namespace

Guarantee lists_are_undirected(const Table& table, const Amount& name) {
  const int index = name.table;
  return {text("Each of {} lists its neighbours once each, and never itself. They list it too.",
               "{}의 각 목록에는 자기 자신과 중복된 값이 없고, 이웃한 두 정점은 서로의 목록에 모두 "
               "나옵니다.",
               table.name),
          index, [=](const Values& values) { return flaw_in_lists(values, index); },
          [=](InputBuilder& builder) { make_undirected(builder.values, index); },
          fmt::format("is_undirected([row[{}:] for row in {}], {})", name.column, table.name,
                      table.items.back().allowed.low.constant)};
}

bool is_undirected(const Schema& schema, int table) {
  return std::ranges::any_of(schema.guarantees(), [&](const Guarantee& guarantee) {
    return guarantee.table == table && guarantee.rule == "undirected";
  });
}

void make_undirected(Values& values, int table) {
  const Value first = values.schema().tables()[table].items.back().allowed.low.constant;
  const std::vector<std::vector<Value>> before = neighbours_in(values, table);
  const int count = static_cast<int>(before.size());
  std::vector<std::vector<Value>> after(count);
  std::set<std::pair<Value, Value>> edges;
  const auto add = [&](Value from, Value to) {
    if (from != to && std::max(from, to) < count && edges.emplace(from, to).second)
      after[from].push_back(to + first);
  };
  // What a list has keeps its order, and what it lacks comes after that.
  for (int row = 0; row < count; ++row) {
    for (const Value other : before[row]) add(row, other);
  }
  for (int row = 0; row < count; ++row) {
    for (const Value other : before[row]) add(other, row);
  }
  for (int row = 0; row < count; ++row)
    values.set_sequence(table, {row, values.tables[table].columns() - 1}, std::move(after[row]));
}

Guarantee is_graph(GraphKind kind, const Amount& from, const Amount& to) {
  const Edges edges{from, to};
  const std::array<Text, 4> claims{
      Text{"No edge joins a vertex to itself, and no two join the same pair",
           "자기 자신으로 가는 간선과 중복된 간선은 없습니다"},
      {"The edges connect all the vertices", "모든 정점이 연결되어 있습니다"},
      {"The edges form a tree", "간선들은 트리를 이룹니다"},
      {"The directed edges form no cycle", "방향 간선들은 사이클을 이루지 않습니다"}};
  const auto breach = [=](const Values& values) {
    const std::optional<int> row = breach_of(kind, edges, values);
    return row ? std::optional(Cell{*row, from.column}) : std::nullopt;
  };
  const auto enforce = [=](InputBuilder& builder) {
    if (!breach(builder.values)) return;
    if (kind == GraphKind::simple) return make_simple(edges, builder);
    if (kind == GraphKind::acyclic) return make_acyclic(edges, builder);
    add_spanning_tree(edges, builder);
  };
  return guarantee_on(from.table,
                      text("{} (each edge is {} {}).", "{}(간선: {} {}).",
                           claims.at(static_cast<int>(kind)), from.word, to.word),
                      breach, enforce);
}

Guarantee is_one_piece(const Amount& name, const Allowed& allowed,
                       const std::vector<Value>& joined) {
  const int table = name.table;
  Allowed of_the_piece = allowed;
  of_the_piece.choices = joined;
  const auto breach = [=](const Values& values) {
    const std::vector<Cell> apart = cells_apart(values.tables[table], joined);
    return apart.empty() ? std::nullopt : std::optional(apart.front());
  };
  return guarantee_on(table,
                      text("The cells of {} that are {} are connected by their sides.",
                           "{}에서 값이 {}인 칸은 상하좌우로 모두 이어져 있습니다.", name.word,
                           of_the_piece.words()),
                      breach,
                      [=](InputBuilder& builder) { connect_piece(builder, table, joined); });
}

}  // namespace bestplay
