#include "workbench/store.hpp"

#include <algorithm>
#include <chrono>
#include <regex>

#include <fmt/chrono.h>
#include <nlohmann/json.hpp>

#include "base/lasting_hash.hpp"
#include "base/printable.hpp"
#include "kit/described/numbered_cases.hpp"
#include "os/environment.hpp"
#include "workbench/versions.hpp"

namespace bestplay::workbench {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t largest_file = 32 * megabyte;

fs::path data_folder() {
  if (const std::optional<fs::path> folder = user_data_folder()) return *folder;
  fail("there is no place to keep your work: set HOME or XDG_DATA_HOME",
       "작업을 저장할 곳이 없습니다. HOME이나 XDG_DATA_HOME을 지정하세요");
}

/// Empty if there is no such file. The user may have saved it from another editor.
std::string text_in(const fs::path& path) {
  return fs::exists(path) ? read_text_file(path, largest_file) : "";
}

void put(const fs::path& path, std::string_view bytes) {
  make_folder(path.parent_path());
  write_file(path, bytes);
}

std::string revision_of(const std::string& words) {
  return fmt::format("{:016x}", lasting_hash<std::uint64_t>(words));
}

/// Names that start with it sort by time, and are valid on Windows too.
std::string time_stamp(
    std::chrono::system_clock::time_point time = std::chrono::system_clock::now()) {
  const auto microseconds = time.time_since_epoch() / std::chrono::microseconds(1);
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

std::optional<Verdict> verdict_called(const std::string& id) {
  const auto found = std::ranges::find(verdict_ids, id);
  if (found == verdict_ids.end()) return std::nullopt;
  return static_cast<Verdict>(found - verdict_ids.begin());
}

/// Nothing unless the name is TIME-VERDICT.EXT, of a program or an input.
std::optional<Attempt> attempt_named(const std::string& name, const fs::path& path) {
  static const std::regex form(R"((\d{4})(\d\d)(\d\dT\d\d)(\d\d)(\d\d\.\d+Z)-([a-z_]+)\..+)");
  const Toolchain* toolchain = toolchain_for(name);
  std::smatch parts;
  if (!std::regex_match(name, parts, form)) return std::nullopt;
  if (toolchain == nullptr && !name.ends_with("-draft.txt")) return std::nullopt;
  return Attempt{path, parts.format("$1-$2-$3:$4:$5"), toolchain, verdict_called(parts[6])};
}

std::string draft_label(const fs::path& draft) {
  return "draft" + draft.extension().string();
}

bool has_text(const fs::path& path) {
  return fs::is_regular_file(path) && fs::file_size(path) > 0;
}

}  // namespace

std::string Attempt::source() const {
  return text_in(path);
}

std::string FailingInput::answer() const {
  return text_in(fs::path(path).replace_extension(".out"));
}

void require_known_format(const fs::path& folder) {
  const std::string format = Output::tokens_of(text_in(folder / "format")).trimmed();
  if (format == "1") return;
  fail(
      "{} is in format '{}', and this bestplay knows only 1. Update it, or set XDG_DATA_HOME to "
      "another folder",
      "{} 폴더의 형식은 '{}'인데 이 bestplay는 1만 읽습니다. 새 버전을 설치하거나 XDG_DATA_HOME을 "
      "다른 폴더로 지정하세요",
      printable(folder.string()), printable(format, 20));
}

Store::Store() : folder_(data_folder()) {
  make_folder(folder_);
  const FileLock held = lock();
  if (!fs::exists(folder_ / "format")) put(folder_ / "format", "1\n");
  require_known_format(folder_);
}

FileLock Store::lock() const {
  return lock_file(folder_ / ".lock");
}

Json Store::settings() const {
  const Json kept =
      Json::parse(text_in(folder_ / "settings.json"), nullptr, /*allow_exceptions=*/false);
  return kept.is_object() ? kept : Json::object();
}

Json Store::update_settings(const Json& changes) const {
  const FileLock held = lock();
  Json all = settings();
  for (const char* name : {"language", "theme", "toolchain"}) {
    if (changes.contains(name)) all[name] = changes[name].get<std::string>();
  }
  put(folder_ / "settings.json", json_line(all));
  return all;
}

std::string Store::id_for(const own::Layout& layout, const Fingerprint& fingerprint) const {
  const FileLock held = lock();
  return open_version(folder_, layout, fingerprint);
}

fs::path Store::draft_path(const DraftName& name) const {
  return folder_ / name.problem / "drafts" /
         (name.kind == "input" ? "input.txt" : source_name(toolchain_called(name.kind)));
}

fs::path Store::path_to_read(const DraftName& name) const {
  fs::path path = draft_path(name);
  for (const std::string& earlier : versions_continued(folder_, name.problem)) {
    if (!fs::exists(path)) path = draft_path({earlier, name.kind});
  }
  return path;
}

Draft Store::draft(const DraftName& name) const {
  const std::string words = text_in(path_to_read(name));
  return {words, revision_of(words)};
}

Saved Store::save_draft(const DraftName& name, const Draft& edited) const {
  const FileLock held = lock();
  const fs::path path = draft_path(name);
  const Draft kept = draft(name);
  const bool displaces =
      kept.revision != edited.revision && !kept.text.empty() && kept.text != edited.text;
  if (displaces) keep(name.problem, draft_label(path), kept.text);
  put(path, edited.text);
  return {draft(name).revision, displaces};
}

void Store::set_aside(const DraftName& name, const std::string& words) const {
  const FileLock held = lock();
  keep(name.problem, draft_label(draft_path(name)), words);
}

const Toolchain* Store::latest_toolchain(const std::string& problem) const {
  const Toolchain* latest = nullptr;
  fs::file_time_type latest_time = fs::file_time_type::min();
  for (const Toolchain& toolchain : toolchains()) {
    const fs::path path = path_to_read({problem, std::string(toolchain.id)});
    if (!has_text(path) || fs::last_write_time(path) <= latest_time) continue;
    latest = &toolchain;
    latest_time = fs::last_write_time(path);
  }
  return latest;
}

void Store::keep(const std::string& problem, const std::string& label,
                 const std::string& words) const {
  put(folder_ / problem / "attempts" / (time_stamp() + '-' + label), words);
}

void Store::add_attempt(const AnyProblem& problem, const Submission& submission,
                        const VerdictFinding& found) const {
  const FileLock held = lock();
  const std::string id(problem.id());
  keep(id, std::string(id_of(found.verdict)) + submission.toolchain->extensions.front(),
       submission.text.value());
  if (!found.counterexample) return;
  // A later program may take one case at a time, so each is kept by itself.
  for (const std::string& input : own_inputs_in(problem, found.form, found.counterexample->input)) {
    const std::vector<FailingInput> known = failing_inputs(id, problem.playable());
    const auto same = std::ranges::find(known, input, &FailingInput::input);
    fs::path path =
        same != known.end() ? same->path : folder_ / id / "failing" / (time_stamp() + ".in");
    put(path.replace_extension(".out"), problem.answer(input).text());
    if (same == known.end()) put(path.replace_extension(".in"), input);
  }
}

std::vector<Attempt> Store::attempts(const std::string& problem) const {
  std::vector<Attempt> found;
  for (const fs::path& path : files_in(folder_ / problem / "attempts")) {
    if (const auto attempt = attempt_named(path.filename(), path)) found.push_back(*attempt);
  }
  return found;
}

std::vector<Attempt> Store::drafts(const std::string& problem) const {
  std::vector<Attempt> found;
  for (const fs::path& path : files_in(folder_ / problem / "drafts")) {
    if (is_clutter(path.filename()) || !has_text(path)) continue;
    const std::string time = time_stamp(time_point_cast<std::chrono::microseconds>(
        std::chrono::file_clock::to_sys(fs::last_write_time(path))));
    if (const auto draft = attempt_named(time + '-' + draft_label(path), path))
      found.push_back(*draft);
  }
  return found;
}

std::vector<FailingInput> Store::failing_inputs(const std::string& problem,
                                                const Playable* model) const {
  constexpr std::size_t most = 20;  // Each costs a fresh run in every check.
  std::vector<FailingInput> inputs;
  for (const fs::path& path : files_in(folder_ / problem / "failing")) {
    if (path.extension() != ".in" || is_clutter(path.filename()) || inputs.size() == most) continue;
    try {
      if (model == nullptr) {
        inputs.push_back({path, text_in(path)});
        continue;
      }
      const std::unique_ptr<Input> input = model->read(read_file(path, largest_file));
      if (!input->beyond_contest()) inputs.push_back({path, input->text()});
    } catch (const Error&) {
      continue;  // Spoilt by hand. It stays, and must not stop every check.
    }
  }
  return inputs;
}

void Store::remove(const FailingInput& failing) const {
  const FileLock held = lock();
  fs::remove(failing.path);
  fs::remove(fs::path(failing.path).replace_extension(".out"));
}

std::string progress_of(const std::vector<Attempt>& attempts) {
  const auto passed = [](const Attempt& one) { return one.verdict == Verdict::accepted; };
  const auto was_checked = [](const Attempt& one) { return one.verdict.has_value(); };
  return std::ranges::any_of(attempts, passed)        ? "solved"
         : std::ranges::any_of(attempts, was_checked) ? "tried"
                                                      : "new";
}

}  // namespace bestplay::workbench
