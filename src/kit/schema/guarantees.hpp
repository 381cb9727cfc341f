#pragma once

#include <span>

#include "kit/schema/schema.hpp"

// The kinds of guarantee. Each is checked, and enforced on an input that is being built. A table is
// given by its index, and a `name` is a number, a column, or a whole list or grid.
namespace bestplay {

/// `breach` gives the cell of the table that breaks it, if one does.
Guarantee guarantee_on(int table, Text words,
                       std::function<std::optional<Cell>(const Values&)> breach,
                       std::function<void(InputBuilder&)> enforce);

// These four are on cells of a list or a grid.

Guarantee border_holds(const Amount& name, const Allowed& allowed, Value value);
Guarantee diagonal_holds(const Amount& name, const Allowed& allowed, Value value);
Guarantee cell_holds(const Amount& cell, const Allowed& allowed, Value value);
/// From `low` to `high` cells hold one of `counted`.
Guarantee count_between(const Amount& name, const Allowed& allowed,
                        const std::vector<Value>& counted, const Amount& low, const Amount& high);
Guarantee is_symmetric(const Amount& name);

// These are in orders.cpp.

/// No two records agree in all of these columns.
Guarantee records_differ(const Table& table, const std::vector<Amount>& names);
/// No value is there twice, under any of the names. A list inside a record is taken by itself.
Guarantee values_differ(const std::vector<Amount>& names);
/// `sign` is how each value compares with the next: <, <=, > or >=.
Guarantee values_in_order(const Amount& name, const std::string& sign);

// These are in graphs.cpp. Each record is an edge between the values of two columns.

enum class GraphKind : std::uint8_t { simple, connected, tree, acyclic };
Guarantee is_graph(GraphKind kind, const Amount& from, const Amount& to);
/// Each record ends with the list of one vertex's neighbours. Every edge is in the lists of both
/// its ends, once, and none is a loop.
Guarantee lists_are_undirected(const Table& table, const Amount& name);
/// Whether that is guaranteed of these records.
bool is_undirected(const Schema& schema, int table);
/// Takes loops and repeats out of such lists, and adds each edge to the list that lacks it.
void make_undirected(Values& values, int table);
/// The cells of a grid that hold one of `joined` are one piece.
Guarantee is_one_piece(const Amount& name, const Allowed& allowed,
                       const std::vector<Value>& joined);

// These are in conditions.cpp.

Guarantee sum_between(const Amount& name, const Amount& low, const Amount& high);
/// A condition that varies must hold at each cell of `table` where it is defined.
Guarantee condition_holds(const Amount& condition, int table);

}  // namespace bestplay
