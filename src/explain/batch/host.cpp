#include "explain/batch/host.hpp"

#include <algorithm>
#include <charconv>

namespace bestplay {

std::string request_for(const EditRun& run, std::string_view settings) {
  return fmt::format("{} {} {} {}\n{}{}\n", run.most_steps,
                     static_cast<long long>(run.most_seconds * 1e6) + 1, run.input.size(),
                     settings.size(), run.input, settings);
}

std::vector<EditOutcome> outcomes_in(std::string_view printed) {
  using End = EditOutcome::End;
  constexpr std::string_view mark = "\036bestplay ";
  std::vector<EditOutcome> outcomes;
  for (std::size_t at = 0; (at = printed.find(mark)) != std::string_view::npos;) {
    EditOutcome outcome{.output = std::string(printed.substr(0, at))};
    printed.remove_prefix(at + mark.size());
    const std::string_view line = printed.substr(0, printed.find('\n'));
    printed.remove_prefix(std::min(line.size() + 1, printed.size()));
    if (line.size() < 3) break;
    outcome.end = line[0] == 'f'   ? End::finished
                  : line[0] == 's' ? End::out_of_steps
                                   : End::crashed;
    const char* end = line.data() + line.size();
    const char* rest = std::from_chars(line.data() + 2, end, outcome.steps).ptr;
    long long microseconds = 0;
    outcome.notes.assign(std::from_chars(std::min(rest + 1, end), end, microseconds).ptr, end);
    outcome.seconds = static_cast<double>(microseconds) / 1e6;
    outcomes.push_back(std::move(outcome));
  }
  return outcomes;
}

}  // namespace bestplay
