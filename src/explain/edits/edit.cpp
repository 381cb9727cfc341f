#include "explain/edits/edit.hpp"

#include <algorithm>
#include <array>

namespace bestplay {
namespace {

struct FaultWords {
  Fault fault;
  const char* cues;  ///< Starts of words that hint at this fault in a rule, parted by commas.
  const char* english;
  const char* korean;
};

constexpr auto fault_words = std::to_array<FaultWords>({
    {Fault::comparison, "<,>,compar,tie,equal",
     "A comparison is wrong. Think about the case where both sides are equal, and which way it "
     "points.",
     "비교가 잘못되었습니다. 양쪽 값이 같을 때와 부등호의 방향을 따져 보세요."},
    {Fault::logic, "condition,both,either",
     "A condition is put together wrongly: look at its and, or and not, and at each of its parts.",
     "조건식이 잘못 짜여 있습니다. 그리고·또는·부정과 각 조건이 꼭 필요한지 살펴보세요."},
    {Fault::arithmetic, "sum,add,formula", "A calculation is wrong: look at its operators.",
     "계산식이 잘못되었습니다. 연산자와 계산 순서를 살펴보세요."},
    {Fault::bound, "bound,last,first,range,edge", "A bound, a count or an index is off by one.",
     "범위나 횟수, 인덱스가 하나 어긋나 있습니다."},
    {Fault::constant, "constant,value", "A constant has the wrong value.",
     "상수의 값이 잘못되었습니다."},
    {Fault::starting_value, "start,initial", "A variable starts from the wrong value.",
     "변수의 초깃값이 잘못되었습니다."},
    {Fault::variable, "variable,swap", "One name or value stands where another belongs.",
     "다른 변수나 값을 써야 할 자리가 있습니다."},
    {Fault::order_of_values, "swap,order", "Two indices or values are in each other's place.",
     "두 인덱스나 값의 자리가 서로 바뀌었습니다."},
    {Fault::direction_of_loop, "order,direction", "A loop or a sort runs in the wrong direction.",
     "반복이나 정렬의 방향이 반대입니다."},
    {Fault::jump, "break,continue,return",
     "The wrong one of break, continue and return is used, or none belongs here.",
     "break, continue, return 중 엉뚱한 것을 썼거나, 쓰지 않아야 할 자리입니다."},
    {Fault::missing_jump, "break,continue,return,stop",
     "The code goes on here where it should stop or skip ahead.",
     "여기서 멈추거나 건너뛰어야 하는데 그대로 진행합니다."},
    {Fault::branching, "else,once,repeat",
     "The branching is wrong: should this run once or repeatedly, always or only otherwise?",
     "분기 구조가 잘못되었습니다. 한 번인지 반복인지, 항상인지 앞 조건이 거짓일 때만인지 따져 "
     "보세요."},
    {Fault::twin, "queue,min,max", "A function or method is called in place of its near twin.",
     "비슷하지만 하는 일이 다른 함수나 메서드를 불렀습니다."},
    {Fault::missing_reset, "reset,clear,fresh",
     "Something keeps its value from the round before: a reset is missing about here.",
     "이전 반복의 값이 그대로 남아 있습니다. 이 근처에 초기화가 빠졌습니다."},
    {Fault::missing_undo, "undo,restore,backtrack",
     "A change is not taken back after it was tried: an undo is missing about here.",
     "바꿔 본 상태를 되돌리지 않습니다. 이 근처에 원상 복구가 빠졌습니다."},
    {Fault::missing_statement, "mark,update,forg", "A statement is missing about here.",
     "이 근처에 문장 하나가 빠졌습니다."},
    {Fault::missing_guard, "check,test,guard,skip",
     "A check is missing: this also runs in a case where it should not, or the other way round.",
     "조건 검사가 빠졌습니다. 실행하면 안 되는 경우에도 실행하거나, 그 반대입니다."},
    {Fault::missing_copy, "copy,restore",
     "Two names share one object, so a change through one shows through the other.",
     "두 이름이 같은 객체를 가리켜서, 한쪽을 바꾸면 다른 쪽도 바뀝니다."},
    {Fault::needless_copy, "copy", "A copy is changed where the original should be.",
     "원본을 바꿔야 하는데 복사본을 바꾸고 있습니다."},
    {Fault::lost_best, "best,max,min", "The best value so far is overwritten.",
     "지금까지의 최적값을 비교 없이 덮어씁니다."},
    {Fault::misplaced, "inside,outside,after,before",
     "A statement is on the wrong side of a loop or a branch: should it be inside or outside?",
     "문장의 위치가 잘못되었습니다. 반복문이나 조건문의 안에 있어야 할지 밖에 있어야 할지 따져 "
     "보세요."},
    {Fault::order_of_statements, "order,after,before", "Statements run in the wrong order.",
     "문장의 실행 순서가 잘못되었습니다."},
    {Fault::needless_statement, "twice,extra", "This statement does harm.",
     "이 문장 때문에 결과가 틀어집니다."},
    {Fault::table_entry, "table,array,direction", "An entry of a table is wrong.",
     "표(배열)에 적은 값이 잘못되었습니다."},
    {Fault::table_order, "table,direction,order", "A table's entries are in the wrong order.",
     "표(배열)에 적은 값의 순서가 잘못되었습니다."},
    {Fault::small_array, "size", "An array is too small for an index that is used.",
     "배열이 실제로 쓰는 인덱스보다 작습니다."},
    {Fault::aliased_rows, "",
     "Every row is the same list: * repeats a reference, and copies nothing.",
     "모든 행이 같은 리스트입니다. *는 참조만 반복할 뿐 복사하지 않습니다."},
    {Fault::shallow_copy, "copy", "The copy is shallow: it shares its rows with the original.",
     "얕은 복사입니다. 복사본과 원본이 같은 행을 가리킵니다."},
    {Fault::boxed_equality, "", "This compares objects by identity, and not by value.",
     "값이 아니라 같은 객체인지를 비교하고 있습니다."},
    {Fault::text_for_number, "", "A value that was read is still text, and equals no number.",
     "입력받은 값이 아직 문자열이어서 어떤 수와도 같지 않습니다."},
    {Fault::rounding, "round,divi,negative",
     "A division or a remainder does not come out as needed. Try it on a negative or an odd "
     "number.",
     "나눗셈이나 나머지의 결과가 의도와 다릅니다. 음수나 홀수를 넣어 따져 보세요."},
    {Fault::overflow, "bit,overflow", "A value does not fit its type.",
     "값이 자료형의 범위를 넘습니다."},
    {Fault::removing_in_loop, "remov",
     "Items are removed from a list while a loop walks it, so some are skipped.",
     "리스트를 순회하는 도중에 원소를 지워서 일부를 건너뜁니다."},
    {Fault::scope, "global,local",
     "A variable is shared where each call needs its own, or the other way round.",
     "호출마다 따로 있어야 할 변수를 함께 쓰고 있거나, 그 반대입니다."},
    {Fault::uninitialised, "initial", "A variable is read before it has a value.",
     "변수에 값을 넣기 전에 읽습니다."},
    {Fault::missing_return, "", "A function promises a value, and can end without one.",
     "값을 반환해야 하는 함수가 반환 없이 끝날 수 있습니다."},
});

const FaultWords& words_for(Fault fault) {
  return *std::ranges::find(fault_words, fault, &FaultWords::fault);
}

}  // namespace

Text reason_for(Fault fault) {
  return {words_for(fault).english, words_for(fault).korean};
}

bool is_hinted_by(Fault fault, std::string_view words) {
  return std::ranges::any_of(split(words_for(fault).cues, ','), [&](const std::string& cue) {
    return !cue.empty() && contains(words, ' ' + cue);
  });
}

}  // namespace bestplay
