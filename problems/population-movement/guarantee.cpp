#include "rules.hpp"

namespace bestplay::population_movement {

/// Every reading of an input asks this, so it searches only from yesterday's unions: a border
/// between two countries that were in none was closed, and nothing has changed there.
bool settles_in_time(const World& world) {
  const Rules rules;
  const Borders borders(world, rules);
  People people = world.people;
  Unions unions = form_unions(people, every_country(people), borders, rules);
  for (int day = 1; day <= most_days && !unions.empty(); ++day) {
    std::vector<Cell> moved;
    for (const Union& joined : unions) {
      move_people(people, joined);
      for (const Member& member : joined.members) moved.push_back(member.at);
    }
    unions = form_unions(people, moved, borders, rules);
  }
  return unions.empty();
}

}  // namespace bestplay::population_movement
