#include "report/render/page.hpp"

#include "base/printable.hpp"
#include "report/picture/html.hpp"
#include "report/true_play.hpp"

namespace bestplay {

picture::DrawnReplay counterexample_drawn(const AnyProblem& problem, const DoneFinding& done) {
  const std::optional<Counterexample>& failure = done.verdict.counterexample;
  if (!failure || !has_replay(problem, failure->input)) return {.title = problem.about().title};
  const std::vector<NamedMistake>& named = done.rule.diagnosis;
  const Replay replay = counterexample_replay(problem, failure->input,
                                              named.empty() ? Mistakes() : named.front().made);
  return draw_replay(replay, turns_on_a_page(replay));
}

std::string report_as_page(const AnyProblem& problem, const DoneFinding& done, Language language) {
  Remarks remarks{{Topic::program,
                   {"Program", "프로그램"},
                   verbatim(printable(done.program)),
                   Format::verbatim}};
  append(remarks, done.verdict.remarks);
  // The replay shows the play, and a page is read away from the machine that made it.
  append(remarks,
         without(done.remarks, {Topic::parting, Topic::true_play, Topic::usage, Topic::reproduce}));
  return as_page(counterexample_drawn(problem, done), {done.verdict.headline, remarks}, language);
}

}  // namespace bestplay
