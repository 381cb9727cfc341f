#pragma once

#include "kit/schema/input_builder.hpp"

namespace bestplay::blank {

/// The input as the rules want it.
struct Field {
  Grid<int> snow;
};

inline Field input_of(const Values& values) {
  return {values.table("field")};
}

/// kit/schema/schema.hpp has lists, records, letters and guarantees too.
inline Schema schema() {
  Schema schema;
  schema.line({{"N", {"the number of rows", "행의 수"}, between(1, 20)},
               {"M", {"the number of columns", "열의 수"}, between(1, 20)}});
  schema.grid("N", "M", {"field", {"a cell", "칸의 값"}, between(0, 9)});

  schema.shape("uniform", {"any size", "크기 무작위"}, {});
  schema.shape("small", {"up to 4 x 4, with many ties", "4 x 4 이하, 같은 값이 많음"},
               [](InputBuilder& builder) {
                 builder.pick("N", 1, 4);
                 builder.pick("M", 1, 4);
                 builder.fill("field", [&](Cell) { return builder.random.between(0, 2); });
               });
  schema.landmark("the largest field", [](InputBuilder& builder) {
    builder.set("N", 20);
    builder.set("M", 20);
  });
  return schema;
}

}  // namespace bestplay::blank
