#pragma once

#include <string>
#include <vector>

#include "judge/report.hpp"
#include "report/picture/html.hpp"

// The sentences of a report, which the terminal, JSON and the page share.
namespace bestplay {

/// How much a report gives away.
enum class Hint : std::uint8_t { rule, line, fix };

using picture::Remark;

/// "The program plays as if ..., and ...".
Text summary_of(const Problem& problem, const Mistakes& made,
                Text summary = {"The program plays as if ", "프로그램의 동작: "});

Text share_of_wrong_answers(const Report& report);

/// The verdict, and how many inputs it rests on.
Text headline(const Report& report);

/// The verdict on a single run.
Text run_headline(const Report& report);

/// Says how far it was shrunk.
Text counterexample_heading(const Report& report);

/// Without its last line end. Of a huge one, only its size and how to get it.
Text shown_input(const std::string& input);

/// What was printed, as one line with its control characters escaped.
std::string shown_output(const Trial& trial);

/// Expected and actual, and the cause of a crash or a passed limit.
std::vector<Remark> outcome_remarks(const Trial& trial, const Report& report);

/// The user's own input, where a smaller one took its place.
std::vector<Remark> own_input_remarks(const Report& report);

/// The steps that ran out of time.
std::vector<Remark> cut_short_remarks(const Report& report);

/// The mistake, its rule and its usual place; or that none fits. After a line, only its effect.
std::vector<Remark> diagnosis_remarks(const AnyProblem& judged, const Report& report,
                                      bool follows_a_line = false);

/// Whether the hint shows a line at which an edit passes every test.
bool leads_with_a_line(const Report& report, Hint hint);
/// The lines to look at, down to the hint's stage; or that none was found.
std::vector<Remark> suspect_remarks(const Report& report, const std::string& file, Hint hint);

/// "This edit passes 300 tests:", and the diff.
std::vector<Remark> diff_remarks(const Fix& fix);

/// The time and memory used, beside the limits.
Remark usage_remark(const Report& report);

/// The last lines that the program wrote to standard error, or the compiler's errors.
std::vector<std::string> error_lines(const Report& report);

}  // namespace bestplay
