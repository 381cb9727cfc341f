#include "cli/search.hpp"

#include "os/interrupt.hpp"

namespace bestplay::cli {

std::vector<Option> search_options() {
  return {
      {"--strict",
       "",
       {"refuse input outside the contest's limits",
        "원래 문제의 제한을 벗어난 입력을 거부합니다"}},
      {"--method",
       "fast|plain",
       {"plain is the textbook method (default fast)",
        "plain은 교과서적인 풀이입니다(기본값 fast)"}},
      {"--threads",
       "N",
       {"threads to use (default: all cores)", "스레드 수(기본값: 모든 코어)"},
       OptionRange{1, 1024}},
      {"--time-limit",
       "SECONDS",
       {"stop then, with the best plan so far and a proven upper bound",
        "이 시간이 지나면 그때까지 찾은 가장 좋은 해와 증명된 상한을 내고 멈춥니다"},
       any_seconds},
      {"--memory-limit",
       "MB",
       {"stop there, likewise (default: half the machine's memory)",
        "메모리가 이만큼 차면 같은 방식으로 멈춥니다(기본값: 전체 메모리의 절반)"},
       OptionRange{1, 1 << 30}},
  };
}

Options search_settings(const Settings& settings) {
  Options options;
  options.method = settings.word("--method") == "plain" ? Method::plain : Method::fast;
  options.threads = settings.number<int>("--threads").value_or(0);
  if (const auto seconds = settings.number<double>("--time-limit"))
    options.time_limit.emplace(*seconds);
  if (const auto megabytes = settings.number<int>("--memory-limit")) {
    options.memory_limit = static_cast<std::size_t>(*megabytes) << 20;
  }
  return options;
}

Options watched_by(Console& console, Options options) {
  options.stop = catch_interrupts();
  options.on_progress = [&console](Progress progress) {
    if (!console.progress_is_due()) return;
    console.show_progress(text("best so far {}, upper bound {} (Ctrl-C stops here)",
                               "현재 최고 {}, 상한 {} (Ctrl-C를 누르면 여기서 멈춥니다)",
                               progress.score, progress.upper_bound));
  };
  return options;
}

}  // namespace bestplay::cli
