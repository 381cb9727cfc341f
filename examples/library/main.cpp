#include <iostream>
#include <vector>

#include <bestplay/castle.hpp>
#include <bestplay/yut.hpp>

int main() {
  namespace castle = bestplay::castle;
  namespace yut = bestplay::yut;

  std::cout << "yut: " << yut::solve(std::vector<int>{1, 2, 3}).score << '\n';

  const castle::Game game{castle::Board({"10101", "01010", "11000"}), /*range=*/2};
  const castle::Solution best = castle::solve(game);
  std::cout << "castle: " << best.score << ", archers in columns";
  for (const int column : best.archers) std::cout << ' ' << column;
  std::cout << "\nthe three on the right: " << castle::score(game, std::vector{2, 3, 4}) << '\n';
}
