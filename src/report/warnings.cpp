#include <algorithm>
#include <array>
#include <cstddef>
#include <functional>

#include <fmt/args.h>

#include "report/findings.hpp"

namespace bestplay {
namespace {

struct WarningRow {
  WarningKind kind;
  std::string_view id;
  std::string_view english;
  std::string_view korean;
};

constexpr auto warning_rows = std::to_array<WarningRow>({
    {WarningKind::unusual_spaces, "unusual-spaces",
     "The code has no-break or invisible spaces, as code pasted from a blog often does. They were "
     "read as plain spaces; a judge would refuse them.",
     "블로그에서 복사한 코드에 흔한 특수 공백 문자가 있습니다. 여기서는 보통 공백으로 읽었지만 "
     "채점기에서는 컴파일 에러가 납니다."},
    {WarningKind::several_files, "several-files",
     "The program is in several files; a judge takes one.",
     "프로그램이 여러 파일로 나뉘어 있습니다. 채점기에는 파일 하나로 내야 합니다."},
    {WarningKind::java_main, "java-main",
     "The class is {}; a judge wants a class named Main, with no package line.",
     "클래스가 {}입니다. 채점기에 낼 때는 package 줄을 지우고 클래스 이름을 Main으로 하세요."},
    {WarningKind::java_solution, "java-solution",
     "The class is {}; SW Expert Academy wants a class named Solution, with no package line.",
     "클래스가 {}입니다. SW Expert Academy에 낼 때는 package 줄을 지우고 클래스 이름을 "
     "Solution으로 "
     "하세요."},
    {WarningKind::visual_cpp, "visual-cpp",
     "{} is for Visual C++ on Windows. It was let through here; take it out before you submit.",
     "{}: Windows의 Visual C++에서만 되는 코드입니다. 여기서는 넘어갔지만 제출 전에 고치세요."},
    {WarningKind::local_header, "local-header",
     "{} was found beside the source. A judge has no such file: paste it in before you submit.",
     "{} 파일을 소스 옆에서 찾았습니다. 채점기에는 그 파일이 없으니 제출 전에 내용을 소스에 붙여 "
     "넣으세요."},
    {WarningKind::missing_header, "missing-header",
     "Add #include <{}> for {}. Visual C++ pulls it in unasked; g++ does not.",
     "{1}: #include <{0}>이 필요합니다. Visual C++와 달리 g++는 알아서 포함해 주지 않습니다."},
    {WarningKind::undeclared_function, "undeclared-function",
     "{} is called before it is declared, which gcc 14 and later refuse. Include its header, or "
     "declare it above.",
     "{} 함수를 선언하기 전에 호출합니다. gcc 14부터는 컴파일 에러이니 헤더를 포함하거나 위쪽에 "
     "선언하세요."},
    {WarningKind::void_main, "void-main",
     "void main leaves the exit status to chance, and any but 0 is a runtime error. Write int "
     "main, and return 0.",
     "void main은 종료 코드가 정해지지 않아, 0이 아니면 런타임 에러가 됩니다. int main으로 바꾸고 "
     "0을 반환하세요."},
    {WarningKind::newer_standard, "newer-standard",
     "This does not compile as {0} ({2}), so it was judged as {1}. Choose a newer standard when "
     "you submit, or change the line.",
     "{0}에서는 컴파일되지 않아({2}) {1} 기준으로 채점했습니다. 제출할 때 더 최신 표준을 고르거나 "
     "이 "
     "줄을 고치세요."},
    {WarningKind::compiler_stopped, "compiler-stopped",
     "The compiler was stopped: it needed too much time or memory.",
     "컴파일러가 시간이나 메모리를 너무 많이 써서 중단했습니다."},
    {WarningKind::writes_file, "writes-file",
     "The program writes the file '{}', which a judge may not allow. Take that out before you "
     "submit.",
     "'{}' 파일을 만듭니다. 채점기에서는 허용되지 않을 수 있으니 제출 전에 지우세요."},
    {WarningKind::named_input, "named-file",
     "The program opens '{}', which stood for standard input here. A judge has no such file: take "
     "that line out before you submit.",
     "'{}' 파일을 엽니다. 여기서는 표준 입력으로 연결했지만 채점기에는 그런 파일이 없으니 제출 "
     "전에 그 줄을 지우세요."},
    {WarningKind::named_output, "named-file",
     "The program opens '{}', which stood for standard output here. A judge has no such file: take "
     "that line out before you submit.",
     "'{}' 파일을 엽니다. 여기서는 표준 출력으로 연결했지만 채점기에는 그런 파일이 없으니 제출 "
     "전에 그 줄을 지우세요."},
    {WarningKind::named_input_not_supplied, "named-file-not-supplied",
     "The program opens '{}', and bestplay cannot supply that inside its scratch folder. Use "
     "standard input instead, and check again.",
     "프로그램이 여는 파일('{}')은 임시 폴더 안에 만들 수 없습니다. 표준 입력을 쓰도록 고친 뒤 "
     "다시 채점하세요."},
    {WarningKind::named_output_not_supplied, "named-file-not-supplied",
     "The program opens '{}', and bestplay cannot supply that inside its scratch folder. Use "
     "standard output instead, and check again.",
     "프로그램이 여는 파일('{}')은 임시 폴더 안에 만들 수 없습니다. 표준 출력을 쓰도록 고친 뒤 "
     "다시 채점하세요."},
    {WarningKind::out_of_bounds, "out-of-bounds", "Out-of-bounds access ({}).",
     "범위를 벗어난 접근({})."},
    {WarningKind::unset_value, "unset-value", "A value that was never set is used.",
     "초기화하지 않은 값을 사용합니다."},
    {WarningKind::index_past_the_end, "index-past-the-end",
     "An index is outside its array ({}), which is harmless if only its address is used, as in "
     "std::fill.",
     "인덱스가 배열 밖을 가리킵니다({}). std::fill처럼 주소만 쓴다면 문제없습니다."},
    {WarningKind::undefined_behaviour, "undefined-behaviour", "Undefined behaviour ({}).",
     "정의되지 않은 동작({})."},
    {WarningKind::sanitizers_skipped, "sanitizers-skipped",
     "The check for bad memory accesses was skipped: the program could not be built or started "
     "with gcc's sanitizers, as happens under ulimit -v or on a full disk.",
     "gcc의 새니타이저로 빌드하거나 실행할 수 없어(ulimit -v, 디스크 부족 등) 잘못된 메모리 접근 "
     "검사를 건너뛰었습니다."},
    {WarningKind::valgrind_skipped, "sanitizers-skipped",
     "The check for values that were never set was skipped: Valgrind is missing (sudo apt install "
     "valgrind), or could not run this program.",
     "Valgrind가 없거나(sudo apt install valgrind) 이 프로그램을 실행하지 못해, 초기화하지 않은 값 "
     "검사를 건너뛰었습니다."},
    {WarningKind::not_repeatable, "not-repeatable",
     "Look for a variable that is read before it is set, a read outside an array, or random "
     "numbers.",
     "초기화하지 않은 변수, 배열 범위를 벗어난 읽기, 난수가 있는지 보세요."},
    {WarningKind::last_number_right, "last-number-right",
     "The value is right on all {} tried; only the form of the output is wrong. Mend that, and "
     "check again.",
     "넣어 본 입력 {}개에서 값은 모두 맞고 출력 형식만 틀립니다. 형식을 고친 뒤 다시 채점하세요."},
    {WarningKind::extra_output, "extra-output",
     "The program prints more than a bare number, which a judge also counts as wrong. {} was taken "
     "as its answer.",
     "정수 하나 말고 다른 것도 출력합니다. 채점기는 이것도 오답으로 봅니다. 여기서는 {} 값을 "
     "답으로 보았습니다."},
    {WarningKind::outside_limits, "outside-limits",
     "This input is outside the contest's limits, so a failure on it does not count.",
     "원래 문제의 제한을 벗어난 입력이라, 여기서 틀려도 오답은 아닙니다."},
    {WarningKind::fails_outside_limits, "fails-outside-limits",
     "The program fails on {} (the answer is {}). That input is outside the contest's limits, so "
     "it does not count.",
     "{}에서는 틀립니다(정답은 {}). 원래 문제의 제한을 벗어난 입력이라 판정에는 넣지 않았습니다."},
    {WarningKind::saved_answer_wrong, "saved-answer-wrong",
     "{} says '{}', but the right answer is {}, which was used.",
     "{}에 적힌 답은 '{}'인데 정답은 {}입니다. 정답으로 채점했습니다."},
    {WarningKind::search_needs_one_file, "line-not-searched",
     "The search for the line takes a program in one file.",
     "틀린 줄 찾기는 파일 하나로 된 프로그램에만 할 수 있습니다."},
    {WarningKind::search_needs_smaller_source, "line-not-searched",
     "The search for the line takes sources of up to 64 KB.",
     "틀린 줄 찾기는 64KB 이하의 소스에만 할 수 있습니다."},
    {WarningKind::slow_when_mended, "slow-when-mended",
     "The program may be too slow as well as wrong. With an edit of {} it gave no more wrong "
     "answers, but it exceeded a limit on a larger input, so the edit is not fully tested. {}",
     "답이 틀릴 뿐 아니라 시간 초과도 날 수 있습니다. {}을 고치면 오답은 더 나오지 않았지만, 큰 "
     "입력에서 제한을 넘어 끝까지 확인하지는 못했습니다. {}"},
    {WarningKind::search_stopped, "line-not-searched", "The search for the line stopped: {}",
     "틀린 줄 찾기를 중단했습니다: {}"},
    {WarningKind::search_failed, "line-not-searched", "{}", "{}"},
    {WarningKind::search_interrupted, "line-not-searched",
     "The run was stopped before the search for the line ended.",
     "틀린 줄 찾기가 끝나기 전에 채점을 멈췄습니다."},
    {WarningKind::too_few_failures, "line-withheld",
     "No line is named: the program was seen to fail on only {}, and a wrong edit may mend so few "
     "by chance. Add tests like the failing one, or let the generator make them.",
     "틀린 줄은 알려 드리지 않습니다. 찾은 반례가 {}개뿐이라 엉뚱한 수정도 우연히 통과할 수 "
     "있습니다. 반례와 비슷한 테스트를 추가하거나, 생성기가 그런 입력도 만들게 하세요."},
    {WarningKind::edit_barely_tested, "line-withheld",
     "No line is named: an edit could be tested on only {}, and may pass those by chance. Add "
     "tests, or a --generator and a --reference.",
     "틀린 줄은 알려 드리지 않습니다. 수정을 검증할 입력이 {}개뿐이라 우연히 통과할 수 있습니다. "
     "테스트를 늘리거나 --generator와 --reference를 지정하세요."},
    {WarningKind::edit_passes_few, "weak-evidence",
     "The line is weak evidence: the edit passes {}, but that is few.",
     "틀린 줄의 근거가 약합니다. 수정한 코드가 입력 {}개를 통과했지만 개수가 적습니다."},
    {WarningKind::edit_lacks_generator, "weak-evidence",
     "The line is weak evidence: the edit passes {}, but there is no generator to try it on more.",
     "틀린 줄의 근거가 약합니다. 수정한 코드가 입력 {}개를 통과했지만 더 시험해 볼 생성기가 "
     "없습니다."},
    {WarningKind::not_shrunk, "not-shrunk",
     "The input is the smallest failing one among those given or generated. To shrink it further "
     "takes a validator and a reference: --validator FILE, --reference FILE.",
     "주어진 입력과 생성한 입력 중에서 가장 작은 반례입니다. 더 줄이려면 입력 검증기와 정답 코드가 "
     "모두 있어야 합니다(--validator FILE, --reference FILE)."},
    {WarningKind::foreign_helper_left_out, "helper-left-out",
     "{} was left out: it is in {}, which bestplay cannot run.",
     "{} 파일은 실행할 수 없는 언어({})라서 쓰지 않았습니다."},
    {WarningKind::validators_left_out, "helper-left-out",
     "The validators were left out, for on {} of the package itself, {}.",
     "패키지에 든 {}부터 {}. 그래서 입력 검증기를 쓰지 않았습니다."},
    {WarningKind::empty_test_file, "empty-test-file", "{} is empty. Make sure that it should be.",
     "{} 파일이 비어 있습니다. 의도한 것인지 확인하세요."},
    {WarningKind::seed_ignored, "seed-ignored",
     "Every seed gave the same input, so {} makes only one test. The seed is its first argument.",
     "{}: 시드를 바꿔도 같은 입력을 출력해 테스트가 하나뿐입니다. 시드는 첫 번째 인자로 "
     "주어집니다."},
    {WarningKind::time_limit_assumed, "time-limit-assumed",
     "The package has no accepted submission to derive a time limit from, so {} s was assumed. "
     "--time-limit sets it.",
     "시간 제한을 계산할 정답 코드가 패키지에 없어 {}초로 가정했습니다. --time-limit으로 바꿀 수 "
     "있습니다."},
    {WarningKind::samples_only, "samples-only",
     "Only {} could be tried, and most wrong programs pass their samples. More inputs take a "
     "--reference, and a description: see `bestplay infer --help`.",
     "예제 {}개만 넣어 볼 수 있었습니다. 틀린 코드도 대부분 예제는 통과합니다. 더 많은 입력을 "
     "넣어 보려면 --reference와 입력 설명이 필요합니다(`bestplay infer --help` 참고)."},
    {WarningKind::draft_only, "draft-only",
     "The inputs came from an unconfirmed draft. To try the smallest and the largest too, correct "
     "it from the statement's limits: `bestplay infer` prints it, and --spec takes it.",
     "예제로 추측한 초안에서 만든 입력만 넣어 보았습니다. 최소·최대 입력까지 넣어 보려면 `bestplay "
     "infer`로 초안을 받아 문제의 제한대로 고치고 --spec으로 지정하세요."},
    {WarningKind::draft_allows_too_much, "draft-allows-too-much",
     "The draft description allows too much, so only the samples decide: {}. Add the rule that "
     "this input breaks.",
     "입력 설명의 초안이 너무 많은 것을 허용해서 예제로만 채점했습니다. {}. 이 입력이 어기는 "
     "규칙을 "
     "설명에 추가하세요."},
    {WarningKind::no_majority, "no-majority",
     "No majority of the programs agrees on {}. One of them is wrong there, or the input breaks a "
     "limit. Such inputs decide nothing.",
     "{}에서는 과반수의 프로그램이 같은 답을 내지 않습니다. 누군가 틀렸거나 제한에 어긋난 "
     "입력입니다. 이런 입력은 채점에 쓰지 않았습니다."},
    {WarningKind::one_reference, "one-reference",
     "The expected answer is one program's, and an accepted program can be wrong on an input that "
     "the judge lacks. If it looks wrong, add a second --reference.",
     "위 정답은 정답 코드 하나로만 구한 값입니다. 통과한 코드도 채점 데이터에 없는 입력에서는 틀릴 "
     "수 있으니, 정답이 이상하면 --reference를 하나 더 지정하세요."},
    {WarningKind::judged_in_a_browser, "judged-in-a-browser",
     "This page checks the indices of arrays and containers. Only the bestplay command also finds "
     "bad pointers and values that were never set.",
     "이 페이지는 배열과 컨테이너의 인덱스만 검사합니다. 잘못된 포인터와 초기화하지 않은 값은 "
     "bestplay 명령으로만 찾을 수 있습니다."},
    {WarningKind::judged_under_pypy, "judged-under-pypy",
     "The program passes a limit under CPython, so it was judged under PyPy, which Codetree's "
     "limits are for.",
     "CPython으로는 제한을 넘어서, 코드트리의 제한에 맞는 PyPy로 채점했습니다."},
});

static_assert(warning_rows.size() == static_cast<std::size_t>(WarningKind::count) &&
                  std::ranges::adjacent_find(warning_rows, std::ranges::greater_equal{},
                                             &WarningRow::kind) == warning_rows.end(),
              "Every WarningKind needs one row, in the order of the enumerators.");

const WarningRow& row_of(WarningKind kind) {
  return warning_rows.at(static_cast<std::size_t>(kind));
}

std::string filled_in(std::string_view pattern, const std::vector<Text>& arguments,
                      Language language) {
  fmt::dynamic_format_arg_store<fmt::format_context> store;
  for (const Text& argument : arguments) store.push_back(argument.in(language));
  return fmt::vformat(pattern, store);
}

}  // namespace

std::string_view id_of(WarningKind kind) {
  return row_of(kind).id;
}

Text warning_words(const Warning& warning) {
  const WarningRow& row = row_of(warning.kind);
  Text message{filled_in(row.english, warning.arguments, Language::english),
               filled_in(row.korean, warning.arguments, Language::korean)};
  if (warning.input) message += text(" The input: {}", " 입력: {}", *warning.input);
  if (!warning.line) return message;
  return text("Line {}: {}", "{}번째 줄: {}", *warning.line, message);
}

}  // namespace bestplay
