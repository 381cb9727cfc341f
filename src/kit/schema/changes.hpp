#pragma once

#include <functional>
#include <string>
#include <vector>

#include "kit/schema/schema.hpp"

// Changes to an input that keep its tables in step with each other.
namespace bestplay {

/// The numbers that say how many rows or columns some table has.
std::vector<const Item*> sizes_in(const Schema& schema);

/// Takes `count` places out of everything that runs along a size, from `first` on. With a count of
/// -1, the place `first` is there twice instead. A square grid has its columns cut elsewhere.
struct Cut {
  std::string size;
  int first;
  int count;
  int first_column_of_square;

  void apply(const Schema& schema, Values& values) const;
};

/// Puts a changed copy of a cell's sequence in its place.
void change_sequence(Values& values, int table, Cell cell,
                     const std::function<void(std::vector<Value>&)>& change);

/// A sequence that was changed and changed back is the same, though its cell holds another value.
bool differ(const Values& one, const Values& other);

}  // namespace bestplay
