#include "kit/rules/mistake_list.hpp"
#include "rules.hpp"

namespace bestplay::hide_and_seek {
namespace {

void lose_far_ones(Runners& runners, Cell seeker, const Trees& field, const Rules& rules) {
  for (Runner& runner : runners) runner.is_free &= is_near(runner.at, seeker);
  let_near_ones_run(runners, seeker, field, rules);
}

void step_anyway(Runner& runner, Cell /*seeker*/) {
  runner.at = runner.at + runner.heading;
}

void step_or_vanish(Runner& runner, Cell seeker) {
  runner.is_free = runner.at + runner.heading != seeker;
  step_unless_blocked(runner, seeker);
}

template <void (*step)(Runner&, Cell)>
void turn_and(Runner& runner, Cell seeker) {
  runner.heading = opposite(runner.heading);
  step(runner, seeker);
}

void add_running_mistakes(MistakeList<Rules>& all) {
  all.add({"far-runners-vanish",
           {"a runner more than 3 from the seeker vanishes",
            "술래와의 거리가 3보다 큰 도망자를 없애 버립니다"},
           {"A runner more than 3 from the seeker stays where it is.",
            "술래와의 거리가 3보다 큰 도망자는 제자리에 남습니다."},
           {"The test of distance: copy those who stay to the next board too.",
            "거리를 검사하는 곳. 움직이지 않는 도망자도 새 배열에 옮겨야 합니다."},
           {Mend::statement, Mend::jump}})
      .replace(&Rules::let_run, lose_far_ones);

  const Text blocked{"A runner whose next cell holds the seeker stays, also after turning round.",
                     "앞 칸에 술래가 있는 도망자는 제자리에 남습니다. 뒤로 돈 직후에도 같습니다."};
  all.add({"runs-into-seeker",
           {"a runner may move into the seeker's cell", "도망자를 술래가 있는 칸으로도 옮깁니다"},
           blocked,
           {"The runner's move: test for the seeker last, whether or not the runner has turned.",
            "도망자의 이동. 뒤로 돌았든 아니든 마지막에 술래가 있는지 검사해야 합니다."},
           {Mend::condition, Mend::order}})
      .replace(&Rules::run_ahead, step_anyway)
      .replace(&Rules::run_from_edge, turn_and<step_anyway>);
  all.form({"a runner that has just turned round may move into the seeker's cell",
            "방금 뒤로 돈 도망자를 술래가 있는 칸으로도 옮깁니다"})
      .replace(&Rules::run_from_edge, turn_and<step_anyway>);
  all.form({"the seeker blocks only a runner that has just turned round",
            "방금 뒤로 돈 도망자만 술래에게 막힌다고 봅니다"})
      .replace(&Rules::run_ahead, step_anyway);
  all.add({"blocked-runner-vanishes",
           {"a runner that the seeker blocks vanishes", "술래에게 막힌 도망자를 없애 버립니다"},
           blocked,
           {"The test for the seeker: put the runner on the next board, in its old cell.",
            "술래가 있는지 검사하는 곳. 막힌 도망자도 새 배열의 원래 칸에 넣어야 합니다."},
           {Mend::statement, Mend::jump}})
      .replace(&Rules::run_ahead, step_or_vanish)
      .replace(&Rules::run_from_edge, turn_and<step_or_vanish>);
}

Heading as_before(Heading came, Heading /*goes*/) {
  return came;
}

Moves without_third_long_leg(const Moves& way_out) {
  const auto last_bend = std::find(way_out.rbegin(), way_out.rend(), Heading::west);
  Moves back;
  Heading heading = Heading::south;
  for (auto length = last_bend - way_out.rbegin(); length > 0; --length) {
    back.insert(back.end(), length, heading);
    back.insert(back.end(), length, counterclockwise(heading));
    heading = opposite(heading);
  }
  return back;
}

void add_walking_mistakes(MistakeList<Rules>& all) {
  const Text facing{"After each step the seeker at once faces the way of the next step.",
                    "술래는 한 칸 이동한 직후에 다음에 갈 방향을 봅니다."};
  all.add({"looks-before-turning",
           {"the seeker looks the way of the last step, and turns only afterwards",
            "술래가 방향을 틀기 전에, 방금 걸어온 방향 그대로 살핍니다"},
           facing,
           {"Between the step and the look: take the heading of the new cell.",
            "술래의 이동과 잡기 사이. 도착한 칸에서의 방향을 써야 합니다."},
           {Mend::order, Mend::names, Mend::statement}})
      .replace(&Rules::facing_on_way_out, as_before)
      .replace(&Rules::facing_in_corner, as_before)
      .replace(&Rules::facing_on_way_back, as_before);
  all.form(
         {"the seeker still faces up in row 1, column 1", "1행 1열에서 술래가 계속 위쪽을 봅니다"})
      .replace(&Rules::facing_in_corner, as_before);
  all.add({"wrong-facing-on-way-back",
           {"on the way back, the seeker looks before turning at a bend",
            "돌아오는 길의 꺾이는 칸에서 술래가 방향을 틀기 전에 살핍니다"},
           facing,
           {"The headings of the way back: reverse the step that first entered the cell.",
            "돌아오는 길의 방향. 나갈 때 그 칸에 들어온 방향의 반대여야 합니다."},
           {Mend::names, Mend::order, Mend::formula}})
      .replace(&Rules::facing_on_way_back, as_before);
  all.form({"on the way back, the seeker faces as on the way out",
            "돌아오는 길에도 술래가 나갈 때의 방향을 봅니다"})
      .replace(&Rules::facing_on_way_back, [](Heading came, Heading) { return opposite(came); });

  all.add({"short-way-back",
           {"the way back has only two legs of n-1 cells", "돌아오는 길에 n-1칸을 두 번만 갑니다"},
           {"The seeker walks back by the same cells.",
            "술래는 나갈 때 밟은 칸을 거꾸로 밟아 돌아옵니다."},
           {"The lengths of the legs back: n-1 three times, and then each shorter length twice.",
            "돌아오는 길의 구간 길이. n-1칸은 세 번, 그보다 짧은 길이는 두 번씩 갑니다."},
           {Mend::value, Mend::condition}})
      .replace(&Rules::way_back, without_third_long_leg);
}

int count_in(Cell cell, Runners& runners) {
  int count = 0;
  for (const Runner& runner : runners) count += runner.is_free && runner.at == cell ? 1 : 0;
  return count;
}

int catch_first_in(Cell cell, Runners& runners) {
  for (Runner& runner : runners) {
    if (!runner.is_free || runner.at != cell) continue;
    runner.is_free = false;
    return 1;
  }
  return 0;
}

int erase_while_iterating(Cell cell, Runners& runners) {
  int caught = 0;
  for (bool is_skipped = false; Runner & runner : runners) {
    if (!runner.is_free || std::exchange(is_skipped, false) || runner.at != cell) continue;
    runner.is_free = false;
    is_skipped = true;
    ++caught;
  }
  return caught;
}

bool is_at_or_behind_tree(Cell cell, Seeker seeker, const Trees& trees) {
  while (seeker.at != cell && trees[seeker.at] == 0) seeker.at = seeker.at + seeker.facing;
  return trees[seeker.at] != 0;
}

void add_looking_mistakes(MistakeList<Rules>& all) {
  all.family({"wrong-sight",
              {"the seeker looks at the wrong cells", "술래가 살피는 칸의 범위가 틀립니다"},
              {"The seeker looks at three cells: the seeker's own and the two ahead.",
               "술래는 자기 칸과 앞의 두 칸, 모두 세 칸을 살핍니다."},
              {"The bounds of the loop that looks: 0, 1 and 2 steps ahead.",
               "시야를 훑는 반복문의 범위. 0칸, 1칸, 2칸 앞입니다."},
              {Mend::comparison, Mend::value, Mend::order}});
  all.member("three-ahead", {"the seeker sees three cells ahead, and not the seeker's own",
                             "술래가 자기 칸은 빼고 앞의 세 칸을 살핍니다"})
      .replace(&Rules::sight, {1, 3});
  all.member("two-cells", {"the seeker sees only one cell ahead, besides the seeker's own",
                           "술래가 자기 칸과 앞의 한 칸만 살핍니다"})
      .replace(&Rules::sight, {0, 1});

  const Text caught{"All the runners in a cell that is seen are caught, and leave the game.",
                    "술래에게 보인 칸의 도망자는 모두 잡혀서 사라집니다."};
  all.add({"caught-runners-stay",
           {"a runner that is caught stays in the game", "잡은 도망자를 없애지 않습니다"},
           caught,
           {"The catch: remove the runners, and skip them from then on.",
            "도망자를 잡는 곳. 잡은 도망자는 지우고 그 뒤로는 건너뛰어야 합니다."},
           {Mend::statement, Mend::condition}})
      .replace(&Rules::catch_in, count_in);
  all.add({"crowd-partly-caught",
           {"only one runner is caught in a cell", "한 칸에서 도망자를 한 명만 잡습니다"},
           caught,
           {"The catch: a cell may hold several, and erasing from a list in a loop skips one.",
            "도망자를 잡는 곳. 한 칸에 여럿일 수 있고, 목록을 돌며 지우면 하나를 건너뜁니다."},
           {Mend::jump, Mend::copy, Mend::order}})
      .replace(&Rules::catch_in, catch_first_in);
  all.form({"the runner that follows a caught one in the list is passed over",
            "목록에서 잡힌 도망자의 바로 다음 도망자를 건너뜁니다"})
      .replace(&Rules::catch_in, erase_while_iterating);

  all.family({"wrong-cover",
              {"trees hide the wrong cells", "나무가 가리는 칸을 잘못 판단합니다"},
              {"A tree hides its own cell, even from a seeker who is there, and no other.",
               "나무는 술래가 같은 칸에 있어도 그 칸을 가리며, 다른 칸은 가리지 않습니다."},
              {"The test for a tree in the loop that looks.", "시야를 훑으며 나무를 검사하는 곳."},
              {Mend::jump, Mend::condition}});
  all.member("blocks-view",
             {"a tree also hides the cells behind it", "나무 뒤의 칸도 살피지 않습니다"})
      .replace(&Rules::is_hidden, is_at_or_behind_tree);
  all.member("not-own-cell", {"a tree in the seeker's own cell hides nobody",
                              "술래와 같은 칸의 도망자는 나무가 있어도 잡습니다"})
      .replace(&Rules::is_hidden, [](Cell cell, Seeker seeker, const Trees& trees) {
        return cell != seeker.at && trees[cell] != 0;
      });
}

}  // namespace

void add_mistakes(MistakeList<Rules>& all) {
  add_running_mistakes(all);
  add_walking_mistakes(all);
  add_looking_mistakes(all);
}

}  // namespace bestplay::hide_and_seek
