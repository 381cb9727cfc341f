#include "runner/machine_tools.hpp"

#include <algorithm>
#include <array>

#include "base/printable.hpp"
#include "os/process.hpp"
#include "os/scratch.hpp"
#include "runner/cache.hpp"

namespace bestplay {
namespace {

namespace fs = std::filesystem;

bool lacked_resources(const Run& run) {
  constexpr std::array signs{"No space left on device",
                             "Disk quota exceeded",
                             "Killed signal",
                             "virtual memory exhausted",
                             "out of memory allocating",
                             "internal compiler error",
                             "Cannot allocate memory",
                             "cannot execute",
                             "error while loading shared libraries",
                             "initialization of VM",
                             "Resource temporarily unavailable"};
  const std::string said = run.errors.head + run.output.head;
  return run.usage.ending == Ending::killed || run.usage.ending == Ending::starved ||
         run.usage.ending == Ending::not_hosted ||
         std::ranges::any_of(
             signs, [&](const char* sign) { return said.find(sign) != std::string::npos; });
}

}  // namespace

void MachineTools::write(const Path& file, std::string_view bytes) {
  write_file(scratch_ / file, bytes);
}

void MachineTools::add_folder(const Path& folder) {
  make_folder(scratch_ / folder);
}

bool MachineTools::exists(const Path& path) const {
  return fs::exists(scratch_ / path);
}

fs::path MachineTools::located() const {
  if (const std::optional<fs::path> tool = find_tool(toolchain_.tool)) return *tool;
  fail_for_lack_of(toolchain_.tool);
}

std::string MachineTools::identity() const {
  const fs::path tool = located();
  return fmt::format("{} {}\n", tool.string(),
                     fs::last_write_time(tool).time_since_epoch().count());
}

void MachineTools::start(Launcher& launcher, const Command& command) const {
  launcher.start({command, scratch_, environment_}, compiler_limits);
}

std::pair<Run, Run> MachineTools::run_both(const Command& first, const Command& second) {
  Launcher& other = *launchers_.back();
  start(*launchers_.front(), first);
  if (!second.empty() && !other.is_busy()) start(other, second);
  const Run run = launchers_.front()->finish();
  if (run.usage.ending == Ending::not_started) fail_for_lack_of(first.front());
  if (second.empty() || !run.usage.succeeded()) {
    other.abandon();
    return {run, {}};
  }
  if (!other.is_busy()) start(other, second);
  return {run, other.finish()};
}

std::vector<Run> MachineTools::run_all(const std::vector<Command>& commands) {
  std::vector<Launcher*> launchers;
  for (const auto& launcher : launchers_) launchers.push_back(launcher.get());
  std::vector<std::size_t> command_of(launchers.size());
  std::vector<Run> runs(commands.size());
  for (std::size_t started = 0, done = 0; done < commands.size();) {
    const auto idle = std::ranges::find(launchers, false, &Launcher::is_busy);
    if (started < commands.size() && idle != launchers.end()) {
      command_of[idle - launchers.begin()] = started;
      start(**idle, commands[started++]);
    } else {
      const std::size_t first = Launcher::first_to_finish(launchers);
      runs[command_of[first]] = launchers[first]->finish();
      ++done;
    }
  }
  return runs;
}

Run MachineTools::ask_worker(const Command& command, const std::string& order,
                             const Limits& of_the_program) {
  // A worker keeps the stack and the file size that it was started with.
  Limits limits = compiler_limits;
  limits.output_bytes = of_the_program.output_bytes;
  limits.stack_bytes = of_the_program.stack_bytes;
  Run run = ask_worker_(command, order, limits);
  if (run.usage.ending == Ending::not_started) fail_for_lack_of(command.front());
  return run;
}

bool MachineTools::is_wanted_again(const std::string& key) {
  return was_wanted_before(identity() + key);
}

std::optional<fs::path> MachineTools::cached_folder(std::string_view kind, const std::string& key,
                                                    const FillFolder& fill) {
  // The folder is filled inside the scratch folder, the only one that a sandbox may write.
  return cached(kind, identity() + key, [&](const fs::path& into) {
    const Scratch draft(scratch_ / "draft");
    make_folder(draft.path());
    if (!fill(draft.path())) return false;
    std::error_code problem;
    fs::copy(draft.path(), into, fs::copy_options::recursive, problem);
    return !problem;
  });
}

fs::path MachineTools::required_folder(std::string_view kind, const std::string& key,
                                       const std::function<Run(const fs::path&)>& fill) {
  const auto succeeds = [&](const fs::path& folder) { return fill(folder).usage.succeeded(); };
  if (const auto folder = cached_folder(kind, key, succeeds)) return *folder;
  make_folder(scratch_ / kind);
  if (const Run run = fill(scratch_ / kind); !run.usage.succeeded()) fail_for(run);
  return scratch_ / kind;
}

Run MachineTools::build_once(const std::string& key, const std::string& product,
                             const std::function<Run()>& compile) {
  constexpr auto whole = fs::copy_options::recursive | fs::copy_options::overwrite_existing;
  std::optional<Run> run;
  std::error_code problem;
  const auto folder = cached("helpers", identity() + key, [&](const fs::path& into) {
    run = compile();
    if (!run->usage.succeeded()) return false;
    write_file(into / "said", run->output.head);
    fs::copy(scratch_ / product, into / product, whole, problem);
    return !problem;
  });
  if (run) return *run;
  if (folder) fs::copy(*folder / product, scratch_ / product, whole, problem);
  if (!folder || problem) return compile();
  return {.usage = {.ending = Ending::exited}, .output = {read_file(*folder / "said", megabyte)}};
}

/// A compiler removes its own files when it fails, so the disk need not be full any more.
void MachineTools::require_disk_space() const {
  constexpr std::size_t least = 4 * megabyte;
  std::error_code unknown;  // The space then reads as the largest number.
  if (fs::space(scratch_, unknown).available >= least) return;
  fail("the disk that holds {} is full; free some space, or set TMPDIR to another place",
       "{} 폴더가 있는 디스크가 가득 찼습니다. 공간을 비우거나 TMPDIR을 다른 곳으로 지정하세요",
       printable(scratch_.parent_path().string()));
}

std::string MachineTools::complaint_of(const Run& run, std::vector<Warning>& warnings) const {
  require_disk_space();
  if (lacked_resources(run)) fail_for(run);
  if (run.usage.ending != Ending::exited) {
    warnings.push_back({WarningKind::compiler_stopped});
  }
  return run.errors.head;
}

void MachineTools::fail_for(const Run& run) const {
  require_disk_space();
  const std::string said = run.errors.tail.empty() ? run.output.head : run.errors.tail;
  fail("{} could not do its work on this machine, which is no fault of the program: {}",
       "프로그램의 잘못이 아니라, 이 컴퓨터에서 {} 명령이 제대로 동작하지 못했습니다: {}",
       toolchain_.tool,
       said.empty()
           ? Text{"it was killed, perhaps for lack of memory", "메모리 부족 등으로 강제 종료됨"}
           : verbatim(
                 printable(said.substr(said.size() - std::min<std::size_t>(said.size(), 300)))));
}

void MachineTools::fail_for_lack_of(const std::string& tool) const {
  fail("{} is needed to run this program, and was not found; install it: sudo apt install {}",
       "이 프로그램을 실행하려면 {} 명령이 필요합니다. 설치하세요: sudo apt install {}", tool,
       toolchain_.package);
}

}  // namespace bestplay
