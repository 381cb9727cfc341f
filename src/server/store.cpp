#include "server/store.hpp"

#include <algorithm>
#include <chrono>
#include <regex>

#include <fcntl.h>
#include <fmt/chrono.h>
#include <nlohmann/json.hpp>
#include <sys/file.h>

#include "base/encoding.hpp"
#include "base/printable.hpp"

namespace bestplay::server {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t largest_file = 32 * megabyte;

fs::path data_folder() {
  const char* chosen = std::getenv("XDG_DATA_HOME");
  const char* home = std::getenv("HOME");
  if (chosen != nullptr && *chosen == '/') return fs::path(chosen) / "bestplay";
  if (home != nullptr && *home == '/') return fs::path(home) / ".local/share/bestplay";
  fail("there is no place to keep your work: set HOME or XDG_DATA_HOME",
       "작업을 저장할 곳이 없습니다. HOME이나 XDG_DATA_HOME을 지정하세요");
}

/// Empty if there is no such file. The user may have saved it from another editor.
std::string text_in(const fs::path& path) {
  return fs::exists(path) ? decode_text(read_file(path, largest_file)) : "";
}

void put(const fs::path& path, std::string_view bytes) {
  make_folder(path.parent_path());
  write_file(path, bytes);
}

std::string revision_of(const std::string& words) {
  return fmt::format("{:016x}", std::hash<std::string>()(words));
}

/// Names that start with it sort by time, and are valid on Windows too.
std::string time_stamp() {
  const auto now = std::chrono::system_clock::now();
  const auto microseconds =
      std::chrono::duration_cast<std::chrono::microseconds>(now.time_since_epoch()).count();
  return fmt::format("{:%Y%m%dT%H%M%S}.{:06}Z", fmt::gmtime(std::time_t{microseconds / 1'000'000}),
                     microseconds % 1'000'000);
}

/// The last name first.
std::vector<fs::path> files_in(const fs::path& folder) {
  std::error_code missing;
  std::vector<fs::path> files(fs::directory_iterator(folder, missing), {});
  std::ranges::sort(files, std::greater());
  return files;
}

std::optional<engine::Verdict> verdict_called(const std::string& id) {
  for (int number = 0; number <= static_cast<int>(engine::Verdict::compile_error); ++number) {
    if (const auto verdict = static_cast<engine::Verdict>(number); id_of(verdict) == id)
      return verdict;
  }
  return std::nullopt;
}

}  // namespace

std::string Attempt::source() const {
  return text_in(path);
}

Store::Store() : folder_(data_folder()) {
  make_folder(folder_);
  const Descriptor held = lock();
  if (!fs::exists(folder_ / "format")) put(folder_ / "format", "1\n");
  const std::string format = Output::tokens_of(text_in(folder_ / "format")).trimmed();
  if (format == "1") return;
  fail(
      "{} is in format '{}', and this bestplay knows only 1. Update it, or set XDG_DATA_HOME to "
      "another folder",
      "{} 폴더의 형식은 '{}'인데 이 bestplay는 1만 읽습니다. 새 버전을 설치하거나 XDG_DATA_HOME을 "
      "다른 폴더로 지정하세요",
      printable(folder_.string()), printable(format, 20));
}

Descriptor Store::lock() const {
  Descriptor file(open((folder_ / ".lock").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600));
  if (file.get() < 0 || flock(file.get(), LOCK_EX) != 0)
    fail("cannot write {}: {}", "{}에 쓸 수 없습니다: {}", printable(folder_.string()),
         system_reason(errno));
  return file;
}

Json Store::settings() const {
  const Json kept =
      Json::parse(text_in(folder_ / "settings.json"), nullptr, /*allow_exceptions=*/false);
  return kept.is_object() ? kept : Json::object();
}

Json Store::update_settings(const Json& changes) const {
  const Descriptor held = lock();
  Json all = settings();
  for (const char* name : {"language", "theme", "toolchain"}) {
    if (changes.contains(name)) all[name] = changes[name].get<std::string>();
  }
  put(folder_ / "settings.json", json_line(all));
  return all;
}

fs::path Store::draft_path(const AnyProblem& problem, const std::string& name) const {
  return folder_ / problem.id() / "drafts" /
         (name == "input" ? "input.txt" : source_name(toolchain_called(name)));
}

Draft Store::draft(const AnyProblem& problem, const std::string& name) const {
  const std::string words = text_in(draft_path(problem, name));
  return {words, revision_of(words)};
}

Saved Store::save_draft(const AnyProblem& problem, const std::string& name,
                        const Draft& edited) const {
  const Descriptor held = lock();
  const fs::path path = draft_path(problem, name);
  const Draft kept = draft(problem, name);
  const bool displaces =
      kept.revision != edited.revision && !kept.text.empty() && kept.text != edited.text;
  if (displaces) keep(problem, "draft" + path.extension().string(), kept.text);
  put(path, edited.text);
  return {draft(problem, name).revision, displaces};
}

void Store::keep(const AnyProblem& problem, const std::string& label,
                 const std::string& words) const {
  put(folder_ / problem.id() / "attempts" / (time_stamp() + '-' + label), words);
}

void Store::add_attempt(const AnyProblem& problem, const Submission& submission,
                        const engine::Report& report) const {
  const Descriptor held = lock();
  keep(problem, std::string(id_of(report.verdict)) + submission.toolchain->extensions.front(),
       submission.text.value());
  if (!report.counterexample) return;
  const engine::Trial& trial = *report.counterexample;
  if (std::ranges::count(failing_inputs(problem), trial.input) > 0) return;
  const std::string name = folder_ / problem.id() / "failing" / time_stamp();
  put(name + ".out", trial.expected.text());
  put(name + ".in", trial.input);
}

std::vector<Attempt> Store::attempts(const AnyProblem& problem) const {
  static const std::regex form(R"((\d{4})(\d\d)(\d\dT\d\d)(\d\d)(\d\d\.\d+Z)-([a-z_]+)\..+)");
  std::vector<Attempt> found;
  for (const fs::path& path : files_in(folder_ / problem.id() / "attempts")) {
    const std::string name = path.filename();
    const Toolchain* toolchain = toolchain_for(name);
    std::smatch parts;
    if (toolchain == nullptr || !std::regex_match(name, parts, form)) continue;
    found.push_back({path, parts.format("$1-$2-$3:$4:$5"), toolchain, verdict_called(parts[6])});
  }
  return found;
}

std::vector<std::string> Store::failing_inputs(const AnyProblem& problem) const {
  constexpr std::size_t most = 20;  // Each costs a fresh run in every check.
  std::vector<std::string> inputs;
  for (const fs::path& path : files_in(folder_ / problem.id() / "failing")) {
    if (path.extension() != ".in" || inputs.size() == most) continue;
    try {
      if (problem.modelled() == nullptr) {
        inputs.push_back(text_in(path));
        continue;
      }
      const std::unique_ptr<Input> input = problem.modelled()->read(read_file(path, largest_file));
      if (!input->beyond_contest()) inputs.push_back(input->text());
    } catch (const Error&) {
      continue;  // Spoilt by hand. It stays, and must not stop every check.
    }
  }
  return inputs;
}

std::string progress_of(const std::vector<Attempt>& attempts) {
  const auto passed = [](const Attempt& one) { return one.verdict == engine::Verdict::accepted; };
  const auto was_checked = [](const Attempt& one) { return one.verdict.has_value(); };
  return std::ranges::any_of(attempts, passed)        ? "solved"
         : std::ranges::any_of(attempts, was_checked) ? "tried"
                                                      : "new";
}

std::string source_name(const Toolchain& toolchain) {
  return (toolchain.id == "java" || toolchain.id == "kotlin" ? "Main" : "main") +
         toolchain.extensions.front();
}

}  // namespace bestplay::server
