#include "cli/class_report.hpp"

#include <algorithm>

#include "base/printable.hpp"
#include "base/unicode.hpp"
#include "cli/outputs.hpp"

namespace bestplay::cli {
namespace {

std::filesystem::path whole_path(const std::filesystem::path& path) {
  return std::filesystem::absolute(path).lexically_normal();
}

/// A file from a zip is called by its name, as it would be once it is unzipped.
Submission as_typed(const classroom::HandIn& hand_in) {
  Submission submission = hand_in.submission;
  submission.path = hand_in.is_archived ? std::filesystem::path(submission.path).filename().string()
                                        : submission.stored_at;
  return submission;
}

}  // namespace

ClassReport::ClassReport(const Invocation& invocation,
                         const std::vector<classroom::HandIn>& hand_ins,
                         std::optional<std::string> csv_path)
    : students(hand_ins.size()),
      invocation_(invocation),
      hand_ins_(hand_ins),
      csv_path_(std::move(csv_path)),
      is_final_(hand_ins.size()) {
  for (const classroom::HandIn& hand_in : hand_ins)
    name_width_ = std::max(name_width_, display_width(printable(hand_in.shown)));
  if (const auto folder = path_option(invocation.settings, "--feedback"))
    feedback_.emplace(*folder, hand_ins);
}

/// A file that cannot be written must not cost the rest of the class their rows.
void ClassReport::attempt(const std::function<void()>& write) {
  try {
    write();
  } catch (const Error& error) {
    invocation_.console.error(text_of(error));
    status_ = Exit::bad_input;
  }
}

void ClassReport::take(std::size_t index, bool is_final) {
  engine::Student& student = students[index].value();
  if (student.report)
    student.reproduce =
        reproducing_command(invocation_, as_typed(hand_ins_[index]), *student.report);
  if (feedback_) {
    attempt([&] {
      write_file(feedback_->page(index),
                 student_page(*invocation_.named, student, sources_to_show(hand_ins_[index]),
                              hint_of(invocation_.settings), invocation_.console.language()));
      student.page = whole_path(feedback_->page(index));
    });
  }
  is_final_[index] = is_final;
  while (printed_ < students.size() && is_final_[printed_]) print(students[printed_++].value());
}

void ClassReport::print(const engine::Student& student) {
  Console& console = invocation_.console;
  if (invocation_.settings.has("--json")) {
    console.print(student_json(*invocation_.named, student, console.language()));
  } else if (csv_path_ || !invocation_.settings.has("--csv")) {
    console.print(student_row(*invocation_.named, student, name_width_, console.screen()));
  }
  status_ = std::max(status_, student.report ? status_of(*student.report) : Exit::bad_input);
  if (student.report)
    attempt([&] {
      save_if_asked(invocation_, *student.report, classroom::as_file_name(student.name));
    });
}

Exit ClassReport::finish() {
  const AnyProblem& problem = *invocation_.named;
  const Settings& settings = invocation_.settings;
  Console& console = invocation_.console;
  engine::Students judged;
  for (const std::optional<engine::Student>& student : students) {
    if (student) judged.push_back(&*student);
  }
  if (judged.empty()) return status_;  // An earlier table is worth more than an empty one.
  // The files first: a terminal that has been closed takes no more rows.
  std::vector<std::pair<std::string, std::string>> files;
  if (csv_path_) files.emplace_back(*csv_path_, class_csv(problem, judged, console.language()));
  for (const std::optional<std::string>& page :
       {path_option(settings, "--html"),
        feedback_ ? std::optional(feedback_->index().string()) : std::nullopt}) {
    if (!page) continue;
    const auto link_to = [&](const std::filesystem::path& other) {
      return other.lexically_relative(whole_path(*page).parent_path()).string();
    };
    files.emplace_back(*page,
                       class_page(problem, judged, students.size(), link_to, console.language()));
  }
  for (const auto& file : files) attempt([&] { write_output(console, file.first, file.second); });
  for (; printed_ < students.size(); ++printed_) {
    if (const std::optional<engine::Student>& student = students[printed_]) print(*student);
  }
  if (settings.has("--csv") && !csv_path_) {
    console.print(class_csv(problem, judged, console.language()));
  } else if (!settings.has("--json")) {
    console.print(class_summary(problem, judged, console.language()));
  }
  return status_;
}

}  // namespace bestplay::cli
