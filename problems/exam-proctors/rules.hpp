#pragma once

#include "input.hpp"
#include "kit/output.hpp"
#include "kit/rules/observer.hpp"
#include "kit/rules/trace.hpp"

namespace bestplay::exam_proctors {

inline int divided_up(int students, int each) {
  return (students + each - 1) / each;
}

struct Rules {
  /// B is the chief's, and C an assistant's.
  Reach (*reach_of)(Reach) = [](Reach given) { return given; };

  /// Every room has exactly one chief.
  int (*chiefs)(int students, Reach) = [](int, Reach) { return 1; };

  /// Assistants watch the students who are left, if any are. The last may watch fewer than C.
  bool (*needs_assistants)(int left) = [](int left) { return left > 0; };
  int (*assistants)(int left, int each) = divided_up;

  /// Both kinds count, and the total may need more than 32 bits.
  int (*head_count)(int chiefs, int assistants) = [](int first, int more) { return first + more; };
  long long (*add)(long long total, int more) = [](long long total, int more) {
    return total + more;
  };
};

struct Staff {
  int chiefs = 0;
  int assistants = 0;
  int counted = 0;
};

inline Staff staff_for(int students, Reach reach, const Rules& rules) {
  const int chiefs = rules.chiefs(students, reach);
  const int left = students - chiefs * reach.chief;
  const int assistants = rules.needs_assistants(left) ? rules.assistants(left, reach.assistant) : 0;
  return {chiefs, assistants, rules.head_count(chiefs, assistants)};
}

/// A replay gives this many rooms a turn each, and all the others one turn together.
constexpr int rooms_told = 12;

struct Step {
  Staff staff;  ///< Of the latest room.
  long long total;
};

inline Output simulate(const Exam& exam, const Rules& rules, Trace<Step>& trace) {
  const Reach reach = rules.reach_of(exam.reach);
  Step now{};
  trace.step([&] { return now; });
  for (int done = 0; const int students : exam.rooms) {
    now.staff = staff_for(students, reach, rules);
    now.total = rules.add(now.total, now.staff.counted);
    ++done;
    if (done <= rooms_told || done == std::ssize(exam.rooms)) trace.step([&] { return now; });
  }
  return now.total;
}

using Play = PlayOf<Exam, Rules, Step>;

inline void observe(const Play& play, int turn, Observer& seen) {
  const auto& [staff, total] = play.steps[turn];
  seen.phase(turn == 0 ? start_phase
             : turn <= rooms_told
                 ? Name{"a room is staffed", "감독관 배치"}
                 : Name{"the other rooms are staffed", "나머지 시험장에 감독관 배치"});
  seen.number({"the room's number", "시험장 번호"},
              turn <= rooms_told ? turn : std::ssize(play.input.rooms));
  seen.number({"the room's number of chiefs", "시험장의 총감독관 수"}, staff.chiefs);
  seen.number({"the room's number of assistants", "시험장의 부감독관 수"}, staff.assistants);
  seen.number({"the total of proctors", "감독관 수의 합계"}, total);
}

}  // namespace bestplay::exam_proctors
