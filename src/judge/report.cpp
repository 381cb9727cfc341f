#include "judge/report.hpp"

namespace bestplay {
namespace {

struct VerdictNames {
  std::string_view id;
  const char* english;
  const char* korean;
};

constexpr auto verdict_names = std::to_array<VerdictNames>({
    {"accepted", "Accepted", "맞았습니다!!"},
    {"wrong_answer", "Wrong answer", "틀렸습니다"},
    {"time_limit", "Time limit exceeded", "시간 초과"},
    {"memory_limit", "Memory limit exceeded", "메모리 초과"},
    {"output_limit", "Output limit exceeded", "출력 초과"},
    {"runtime_error", "Runtime error", "런타임 에러"},
    {"undefined_behaviour", "Undefined behaviour", "정의되지 않은 동작"},
    {"incomplete", "Incomplete", "채점 중단"},
    {"compile_error", "Compile error", "컴파일 에러"},
});

}  // namespace

std::string_view id_of(Verdict verdict) {
  return verdict_names[static_cast<int>(verdict)].id;
}

Text name_of(Verdict verdict) {
  const VerdictNames& names = verdict_names[static_cast<int>(verdict)];
  return {names.english, names.korean};
}

std::string_view id_of(Stage stage) {
  constexpr std::array ids{"suite", "shrinking", "diagnosis", "sanitizers", "repair"};
  return ids[static_cast<int>(stage)];
}

std::string_view id_of(Evidence evidence) {
  constexpr std::array ids{"repair", "crash", "sanitizer", "hang"};
  return ids[static_cast<int>(evidence)];
}

}  // namespace bestplay
