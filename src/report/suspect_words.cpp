// What a report says of the lines to look at.
#include <algorithm>

#include "base/printable.hpp"
#include "report/report_words.hpp"

namespace bestplay {
namespace {

bool share_a_fix(const Suspect& one, const Suspect& other) {
  return one.fix && other.fix && one.fix->diff == other.fix->diff;
}

Text label_of(const Suspect& suspect, const Suspect* previous) {
  if (suspect.evidence == Evidence::crash) return {"Crash", "오류 위치"};
  if (suspect.evidence == Evidence::sanitizer) return {"Sanitizer", "검사 결과"};
  if (suspect.evidence == Evidence::hang) return {"Hang", "멈춘 곳"};
  if (previous == nullptr) return {"Line", "틀린 줄"};
  return share_a_fix(suspect, *previous) ? Text{"And", "그리고"} : Text{"Or", "또는"};
}

/// Tabs stay, since they are the code's indent.
std::string shown_code(const std::string& line) {
  std::vector<std::string> parts = split(line.substr(0, line.find_last_not_of('\r') + 1), '\t');
  for (std::string& part : parts) part = printable(part, 200);
  return join(parts, "\t");
}

/// `file:line:` as editors link it.
Text place_and_code(const Suspect& suspect, const std::string& file) {
  constexpr std::size_t most_lines = 3;
  std::vector<std::string> lines;
  for (const std::string& line : suspect.code) {
    if (lines.size() == most_lines) break;
    lines.push_back(
        fmt::format("{}:{}: {}", printable(file, 4096), suspect.line + std::ssize(lines),
                    shown_code(line.substr(std::min(line.find_first_not_of(" \t"), line.size())))));
  }
  return verbatim(join(lines, "\n"));
}

std::vector<Remark> fix_remarks(const Fix& fix, Hint hint, bool is_first) {
  if (hint == Hint::fix) return diff_remarks(fix);
  if (!is_first) {
    return {{{},
             text("An edit here passes {} tests too.", "여기를 고쳐도 테스트 {}개를 통과합니다.",
                  fix.tests_passed)}};
  }
  return {{.label = {},
           .words = text("A small edit here passes {} tests.",
                         "여기를 조금 고치면 테스트 {}개를 통과합니다.", fix.tests_passed),
           .option_tip = {" --hint fix shows it.", " --hint fix로 볼 수 있습니다."}}};
}

}  // namespace

std::vector<Remark> diff_remarks(const Fix& fix) {
  std::vector<std::string> lines = split(fix.diff.substr(0, fix.diff.size() - 1), '\n');
  for (std::string& line : lines) line = shown_code(line);
  return {{{"Fix", "수정"},
           text("This edit passes {} tests:", "이렇게 고치면 테스트 {}개를 통과합니다:",
                fix.tests_passed)},
          {{}, verbatim(join(lines, "\n")), true}};
}

bool leads_with_a_line(const Report& report, Hint hint) {
  return hint != Hint::rule && !report.suspects.empty() && report.suspects.front().fix;
}

std::vector<Remark> suspect_remarks(const Report& report, const std::string& file, Hint hint) {
  const std::vector<Suspect>& suspects = report.suspects;
  if (hint == Hint::rule) return {};
  std::vector<Remark> remarks;
  if (!leads_with_a_line(report, hint) && report.edits_tried > 0 && !report.has_untested_edit) {
    remarks.push_back(
        {{"Line", "틀린 줄"},
         text("None found: of {} small edits, none passes every test.",
              "찾지 못했습니다. 작은 수정 {}가지를 해 보았지만 모든 테스트를 통과하는 "
              "것은 없었습니다.",
              report.edits_tried)});
  }
  for (auto suspect = suspects.begin(); suspect != suspects.end(); ++suspect) {
    remarks.push_back({label_of(*suspect, suspect == suspects.begin() ? nullptr : &suspect[-1]),
                       place_and_code(*suspect, file), true});
    const bool has_more = suspect + 1 != suspects.end() && share_a_fix(*suspect, suspect[1]);
    if (!has_more || suspect[1].reason != suspect->reason) remarks.push_back({{}, suspect->reason});
    if (!suspect->fix || has_more) continue;
    std::ranges::move(fix_remarks(*suspect->fix, hint, share_a_fix(*suspect, suspects.front())),
                      std::back_inserter(remarks));
  }
  return remarks;
}

}  // namespace bestplay
