#include "kit/rules/mistake_list.hpp"
#include "rules.hpp"

namespace bestplay::paper_squares {
namespace {

Sizes largest_of(Sizes sizes) {
  for (int size = largest_size; size > 0; --size) {
    if (sizes[size]) return Sizes().set(size);
  }
  return {};
}

/// The size that ends up at `wanted` when each size, largest first, goes wherever it fits, up to
/// `most` times.
template <int most>
Sizes size_by_size(const Sheet& sheet, int wanted, Sizes fitting, Sizes in_stock) {
  Bits uncovered = Pasting(sheet).uncovered;
  for (int size = largest_size; size > 0; --size) {
    for (int place = 0, used = 0; place <= last_place && used < most; ++place) {
      if (!uncovered[place] || !covers_only_ones(uncovered, place, size)) continue;
      if (place == wanted) return Sizes().set(size) & fitting & in_stock;
      uncovered &= ~square_at(place, size);
      ++used;
    }
  }
  return {};
}

void add_search_mistakes(MistakeList<Rules>& all) {
  const Text fewest{
      "The answer is the fewest squares of any cover. A 6 x 6 block needs four 3 x 3 squares, "
      "though a 5 x 5 fits.",
      "답은 모든 방법 가운데 가장 적은 장수입니다. 6 x 6 영역에는 5 x 5가 들어가지만, 3 x 3 네 "
      "장으로 덮어야 합니다."};
  const Text backtrack{
      "The choice of a size: paste each that fits in turn, go on, and take it off again.",
      "크기를 고르는 곳. 들어가는 크기마다 붙이고, 탐색하고, 다시 떼어 내야 합니다."};
  all.add({"largest-only",
           {"the first uncovered 1 always gets the largest square that fits and is in stock",
            "덮지 않은 첫 번째 1에 남은 색종이 중 들어가는 가장 큰 것만 붙여 봅니다"},
           fewest,
           backtrack,
           {Mend::jump, Mend::statement}})
      .replace(&Rules::worth_trying, [](const Sheet&, int, Sizes fitting, Sizes in_stock) {
        return largest_of(fitting & in_stock);
      });
  all.form(
         {"the first uncovered 1 needs the largest square that fits, even if none is left",
          "덮지 않은 첫 번째 1에 들어가는 가장 큰 색종이만 붙여 보고, 그 크기가 없으면 포기합니다"})
      .replace(&Rules::worth_trying, [](const Sheet&, int, Sizes fitting, Sizes in_stock) {
        return largest_of(fitting) & in_stock;
      });
  all.add({"size-by-size",
           {"each size, from 5 x 5 down, is pasted wherever it fits, and never taken off",
            "5 x 5부터 크기 순으로 들어가는 곳마다 붙이고, 다시 떼어 보지 않습니다"},
           fewest,
           backtrack,
           {Mend::order, Mend::statement}})
      .replace(&Rules::worth_trying, size_by_size<no_cover>);
  all.form().replace(&Rules::worth_trying, size_by_size<5>);
  all.add({"first-cover-taken",
           {"the search, with large squares first, stops at the first cover that it finds",
            "큰 색종이부터 붙여 보다가 처음 찾은 방법에서 탐색을 끝냅니다"},
           fewest,
           {"Where a cover is found: keep the minimum, and go on.",
            "모두 덮은 것을 확인하는 곳. 최솟값만 갱신하고 탐색은 계속해야 합니다."},
           {Mend::jump, Mend::condition}})
      .replace(&Rules::is_content, is_any_cover);
}

void add_stock_mistakes(MistakeList<Rules>& all) {
  const Text five{"There are five squares of each size, and any that are left may be used.",
                  "색종이는 크기마다 다섯 장이고, 남아 있는 것은 무엇이든 쓸 수 있습니다."};
  all.add({"used-up-size-ends-loop",
           {"once a size that fits is used up, no smaller one is tried there",
            "들어가는 크기가 다 떨어졌으면 그 자리에 더 작은 크기도 붙여 보지 않습니다"},
           five,
           {"The loop over the sizes: a used-up size needs continue, not return or break.",
            "크기를 도는 반복문. 다 쓴 크기에서는 return이나 break가 아니라 continue를 써야 "
            "합니다."},
           {Mend::jump}})
      .replace(&Rules::worth_trying, [](const Sheet&, int, Sizes fitting, Sizes in_stock) {
        Sizes sizes;
        for (int size = static_cast<int>(fitting.count()); size > 0 && in_stock[size]; --size)
          sizes.set(size);
        return sizes;
      });
  all.form({"once a size is used up, no larger one is tried",
            "어떤 크기가 다 떨어지면 더 큰 크기도 붙여 보지 않습니다"})
      .replace(&Rules::worth_trying, [](const Sheet&, int, Sizes fitting, Sizes in_stock) {
        Sizes sizes;
        for (int size = 1; size <= largest_size && in_stock[size]; ++size) sizes.set(size);
        return sizes & fitting;
      });
  const Text count{"The test of how many of a size are left, and the count's first value.",
                   "크기별로 남은 장수를 확인하는 조건과 그 초깃값."};
  all.add({"stock-off-by-one",
           {"there are six squares of each size", "크기마다 여섯 장까지 씁니다"},
           five,
           count,
           {Mend::comparison, Mend::value}})
      .replace(&Rules::has_another, [](int used) { return used < 6; });
  all.form({"there are four squares of each size", "크기마다 네 장까지만 씁니다"})
      .replace(&Rules::has_another, [](int used) { return used < 4; });
  all.add({"stock-ignored",
           {"the squares never run out", "색종이를 장수 제한 없이 씁니다"},
           five,
           count,
           {Mend::condition, Mend::statement}})
      .replace(&Rules::has_another, [](int) { return true; });
}

template <int smallest>
bool fits_short_of_the_edge(const Bits& uncovered, int place, int size) {
  const Cell corner = cell_of(place);
  return covers_only_ones(uncovered, place, size) &&
         (size < smallest || std::max(corner.row, corner.column) + size < side);
}

void add_bound_mistakes(MistakeList<Rules>& all) {
  all.add({"edge-out-of-reach",
           {"no square may reach the last row or column",
            "마지막 행이나 열에 닿는 색종이를 붙이지 않습니다"},
           {"A square may go right up to the edge of the sheet.",
            "색종이는 종이의 가장자리까지 붙일 수 있습니다."},
           {"The bounds test: counting from 0, a square is off the sheet if r + size > 10, not >=.",
            "범위 검사. 0부터 센다면 r + size >= 10이 아니라 > 10일 때 종이를 벗어납니다."},
           {Mend::comparison}})
      .replace(&Rules::fits, fits_short_of_the_edge<1>);
  all.form({"only 1 x 1 squares may reach the last row or column",
            "마지막 행이나 열에는 1 x 1 색종이만 붙입니다"})
      .replace(&Rules::fits, fits_short_of_the_edge<2>);
  all.add({"last-cell-skipped",
           {"a 1 at (10,10) needs no square", "(10,10)의 1은 덮지 않아도 끝난 것으로 봅니다"},
           {"Every cell that holds 1 is covered.", "1이 적힌 칸은 모두 덮어야 합니다."},
           {"The end of the recursion: stop after the last cell, not on coming to it.",
            "재귀의 종료 조건. 마지막 칸에 왔을 때가 아니라 그 칸을 지난 뒤에 끝내야 합니다."},
           {Mend::comparison, Mend::value}})
      .replace(&Rules::is_finished, [](int place) { return place >= last_place; });
  all.add({"largest-size-untried",
           {"there are no 5 x 5 squares", "5 x 5 색종이를 쓰지 않습니다"},
           {"The sizes go from 1 x 1 to 5 x 5.", "색종이의 크기는 1 x 1부터 5 x 5까지입니다."},
           {"The bounds of the loop over the sizes.", "크기를 도는 반복문의 범위."},
           {Mend::comparison, Mend::value}})
      .replace(&Rules::fits, [](const Bits& uncovered, int place, int size) {
        return size < largest_size && covers_only_ones(uncovered, place, size);
      });
}

}  // namespace

void add_mistakes(MistakeList<Rules>& all) {
  add_search_mistakes(all);
  add_stock_mistakes(all);
  add_bound_mistakes(all);
  all.add({"impossible-not-minus-one",
           {"the answer is 2147483647 when there is no cover",
            "덮을 수 없을 때 2147483647을 출력합니다"},
           {"If there is no cover, the answer is -1.", "덮을 방법이 없으면 답은 -1입니다."},
           {"Before printing: test whether the minimum still has its first value.",
            "출력하기 전. 최솟값이 초깃값 그대로인지 확인해야 합니다."},
           {Mend::condition, Mend::value, Mend::in_printing}})
      .replace(&Rules::answer_of,
               [](int fewest) -> long long { return fewest == no_cover ? INT_MAX : fewest; });
}

}  // namespace bestplay::paper_squares
