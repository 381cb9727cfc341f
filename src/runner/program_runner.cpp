#include "runner/program_runner.hpp"

#include <algorithm>

#include "base/encoding.hpp"
#include "base/printable.hpp"
#include "base/unicode.hpp"
#include "languages/source_text.hpp"
#include "os/process.hpp"
#include "runner/host_runner.hpp"
#include "runner/sandbox.hpp"

namespace bestplay {
namespace {

/// This is the same on every machine, whatever the user's own tools are set to.
std::vector<std::string> judges_environment(const std::filesystem::path& scratch,
                                            std::string_view locale = "C.UTF-8") {
  // New memory is filled too, so that a read of an unset value there changes the answer.
  const std::string asan_options =
      "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:print_legend=0:verify_asan_link_order=0:"
      "max_malloc_fill_size=4194304";
  return {fmt::format("LC_ALL={}", locale),
          "TMPDIR=" + scratch.string(),
          "PYTHONDONTWRITEBYTECODE=1",
          "PYTHONHASHSEED=0",  // A set of strings then has one order, warm or fresh.
          asan_options,
          "DEBUGINFOD_URLS",  // Or Valgrind would ask the network for symbols.
          "UBSAN_OPTIONS=halt_on_error=0",
          "JAVA_TOOL_OPTIONS",
          "_JAVA_OPTIONS",
          "JDK_JAVA_OPTIONS",
          "CLASSPATH",
          "NODE_OPTIONS",
          "FORCE_COLOR",
          "PYTHONINSPECT",
          "PYTHONOPTIMIZE",
          "PYTHONIOENCODING",
          "PYTHONUNBUFFERED"};
}

}  // namespace

ProgramRunner::ProgramRunner(Submission submission, int slots)
    : submission_(std::move(submission)), slots_(slots) {
  std::optional<Sandbox> building;
  std::optional<Sandbox> running;
  if (submission_.is_sandboxed) {
    building = sandbox_with(*submission_.toolchain);
    building->readable.emplace_back(submission_.shared_folder);
    running = building;
    building->writable = scratch_.path();
    running->readable.push_back(scratch_.path());
    // A signal can interrupt a fork that waits, and /bin/sh would take that for a failure.
    running->may_delay_new_processes = !submission_.toolchain->is_script;
    compiling_worker_ = std::make_unique<Launcher>(building);
  }
  for (int number = 0; Slot & slot : slots_) {
    builders_.push_back(std::make_unique<Launcher>(building));
    for (RunSite* site : {&slot.fresh, &slot.warm}) {
      site->root = scratch_.path() / fmt::format("run{}", number++);
      if (running) running->temporary = site->root;
      site->launcher = std::make_unique<Launcher>(running);
    }
  }
}

Limits ProgramRunner::limits_for(const About& stated) const {
  return bestplay::limits_for(stated, submission_.toolchain);
}

Build ProgramRunner::build(const Limits& limits) {
  if (submission_.toolchain == nullptr) {
    executable_.fresh = {"/bin/sh", "-c", submission_.command};
    return {};
  }
  const Toolchain& toolchain = *submission_.toolchain;
  if (toolchain.why_it_cannot_run) fail(*toolchain.why_it_cannot_run);
  Build build{.toolchain = toolchain.id, .is_native = toolchain.speed == Speed::native};
  const std::string bytes = submission_.bytes();
  const Text name = verbatim(printable(submission_.path));
  const std::string cleaned =
      cleaned_source(decode_text(bytes, name), toolchain.grammar, build.warnings);
  const Callable callable = as_callable(cleaned, submission_);
  const Source& source = source_.emplace(prepared_source(callable, limits));
  build.may_number_answers = may_number_answers(source.tokens);
  MachineTools tools = make_tools();
  executable_ = toolchain.build(source, tools);
  executable_.files.insert(submission_.files.begin(), submission_.files.end());
  // Its edits are built in the standard that it took.
  if (!executable_.standard.empty())
    source_->rules.standards = submission_.rules.standards = {executable_.standard};
  file_notes_ = FileNotes(source.tokens);

  const BuildRules& rules = submission_.rules;
  if (toolchain.is_editable()) {
    // The search compiles one file, so it cannot edit a program whose build takes in more.
    const bool is_whole = toolchain.imports == Imports::classes ? rules.companions.empty()
                                                                : rules.more_sources.empty();
    build.editable = {toolchain.grammar, source.original.filename(),
                      callable.text,     is_utf8(bytes) ? bytes : cleaned,
                      is_whole,          cleaned};
  }
  if (toolchain.imports == Imports::headers ? !rules.more_sources.empty()
                                            : !rules.companions.empty()) {
    build.warnings.push_back({WarningKind::several_files});
  }
  std::ranges::copy(executable_.warnings, std::back_inserter(build.warnings));
  if (executable_.complaint) build.complaint = in_users_terms(*executable_.complaint);
  build.errors = executable_.errors;
  const std::vector<std::string> lines = split(cleaned, '\n');
  for (CompileError& error : build.errors) {
    if (error.file == executable_.source_name && error.line > 0 && error.line <= std::ssize(lines))
      error.code = lines[error.line - 1];
    error.file = in_users_terms(error.file);
    error.message = in_users_terms(error.message);
  }
  build.has_sanitizers = !executable_.sanitized.empty();
  build.has_worker = !executable_.worker.empty();
  return build;
}

bool ProgramRunner::build_for(Way way) {
  if (way == Way::valgrind && !find_tool("valgrind")) return false;
  return make_tools().run(executable_.later.at(way).build).usage.succeeded();
}

std::unique_ptr<EditRunner> ProgramRunner::edit_runner(const SyntaxTree& tree) {
  const auto build_hosts = [this, &tree](std::span<const EditSet> wanted, BuildEffort effort) {
    MachineTools tools = make_tools();
    return submission_.toolchain->build_edits(
        {source_.value(), executable_, tree, wanted, effort, batches_++}, tools);
  };
  return std::make_unique<HostRunner>(*this, build_hosts);
}

std::unique_ptr<Runner> ProgramRunner::runner_for(std::string source) const {
  Submission edited = submission_;
  edited.text = std::move(source);
  auto runner = std::make_unique<ProgramRunner>(std::move(edited), slots());
  runner->give_up_at(give_up_at_);
  return runner;
}

std::unique_ptr<Runner> ProgramRunner::runner_in(std::string_view toolchain,
                                                 std::optional<std::string> source) const {
  const Toolchain& other = toolchain_called(std::string(toolchain));
  Submission submission = source ? source_text(std::move(*source), other) : submission_;
  submission.toolchain = &other;
  submission.is_sandboxed = submission_.is_sandboxed;
  auto runner = std::make_unique<ProgramRunner>(std::move(submission), slots());
  runner->give_up_at(give_up_at_);
  return runner;
}

void ProgramRunner::give_up_after(double seconds) {
  using Clock = std::chrono::steady_clock;
  constexpr double longest = 1e8;  // A later moment might not fit the clock's type.
  const std::chrono::duration<double> wait(std::min(seconds, longest));
  give_up_at(Clock::now() + std::chrono::duration_cast<Clock::duration>(wait));
}

void ProgramRunner::give_up_at(std::chrono::steady_clock::time_point moment) {
  give_up_at_ = moment;
  for (const auto& builder : builders_) builder->give_up_at(moment);
  if (compiling_worker_) compiling_worker_->give_up_at(moment);
  for (const Slot& slot : slots_) {
    for (const RunSite* site : {&slot.fresh, &slot.warm}) site->launcher->give_up_at(moment);
  }
}

/// Also puts cleaned copies of the companions into the scratch folder.
Source ProgramRunner::prepared_source(const Callable& callable, const Limits& limits) {
  const Toolchain& toolchain = *submission_.toolchain;
  Source source{toolchain,
                std::filesystem::absolute(submission_.path),
                callable.text + callable.caller,
                tokens_of(callable.text, toolchain.grammar),
                limits,
                submission_.rules};
  source.caller = callable.caller;
  if (source.rules.standards.empty()) source.rules.standards = toolchain.standards;
  for (const auto& [name, path] : source.rules.companions)
    source.companions[name] =
        with_plain_spaces(decoded_if_possible(read_file(path, largest_source)));
  if (!source.companions.empty())
    write_files(scratch_.path() / companions_folder, source.companions);
  return source;
}

MachineTools ProgramRunner::make_tools() {
  const auto ask_worker = [this](const Command& command, const std::string& order,
                                 const Limits& limits) {
    if (compiling_worker_)
      return compiling_worker_->run(
          {command, scratch_.path(), judges_environment(scratch_.path()), order}, limits);
    RunSite& site = slots_.front().warm;
    Launch launch = launch_in(site, command);
    launch.order = order;
    return site.launcher->run(launch, limits);
  };
  const Toolchain& toolchain = *submission_.toolchain;
  return {toolchain, scratch_.path(), judges_environment(scratch_.path(), toolchain.tools_locale),
          builders_, ask_worker};
}

Launch ProgramRunner::launch_in(RunSite& site, Command command) {
  if (submission_.toolchain == nullptr) return {std::move(command)};
  if (!site.folder || !site.launcher->has_supervisor()) {
    make_folder(site.root);
    site.folder.emplace(site.launcher->open_folder(site.root), site.root, executable_.files);
  }
  return {std::move(command), RunFolder::directory_in(site.root),
          judges_environment(submission_.is_sandboxed ? "/tmp" : scratch_.path())};
}

std::filesystem::path ProgramRunner::working_folder(Way way) const {
  const Slot& slot = slots_.front();
  return RunFolder::directory_in((way == Way::warm ? slot.warm : slot.fresh).root);
}

void ProgramRunner::start(const Job& job) {
  Slot& slot = *std::ranges::find_if(slots_, [](const Slot& one) { return !one.job; });
  slot.job = job;
  slot.is_host = false;
  launch(slot);
}

void ProgramRunner::start_host(long long ticket, const Host& host, std::string_view request,
                               double most_seconds) {
  Limits limits = source_.value().limits;
  limits.cpu_seconds = most_seconds + host.seconds_to_start;
  limits.memory_bytes += 512 * megabyte;
  limits.kept_bytes = limits.output_bytes;
  Slot& slot = *std::ranges::find_if(slots_, [](const Slot& one) { return !one.job; });
  slot.job = {ticket, {}, limits, host.order.empty() ? Way::fresh : Way::warm};
  slot.is_host = true;
  Launch launch = launch_in(slot.in_use(), host.command);
  launch.order = host.order;
  slot.in_use().launcher->start(launch, limits, request);
}

void ProgramRunner::launch(Slot& slot) {
  // Each worker that is lost costs a new start besides the fresh run.
  constexpr int most_workers_lost = 3;
  Job& job = slot.job.value();
  if (job.way == Way::warm && workers_lost_ >= most_workers_lost) job.way = Way::fresh;
  const bool is_warm = job.way == Way::warm;
  Launch launch = launch_in(
      slot.in_use(), slot.past_a_limit ? executable_.with_short_stack : command_for(job.way));
  launch.order = is_warm ? order_to_run : "";
  for (const std::string& argument : job.arguments) {
    if (is_warm) {
      launch.order += '\n' + argument;
    } else {
      launch.command.push_back(argument);
    }
  }
  Limits limits = job.limits;
  // An overflow's own cost must not decide that run: even the short stack takes a second to unwind.
  if (slot.past_a_limit) {
    limits.cpu_seconds += 5;
    limits.memory_bytes += 2 * short_stack_bytes;
  }
  slot.in_use().launcher->start(launch, limits, job.input, job.alone);
}

const Command& ProgramRunner::command_for(Way way) const {
  if (way == Way::fresh) return executable_.fresh;
  if (way == Way::warm) return executable_.worker;
  return way == Way::sanitized ? executable_.sanitized : executable_.later.at(way).run;
}

/// A run that passed a limit, with memory enough for a deep stack, is repeated with a short one. If
/// that overflows, the overflow is the outcome; otherwise `run` becomes the first run again.
bool ProgramRunner::retries_with_short_stack(Slot& slot, Run& run) const {
  if (slot.past_a_limit) {
    if (run.errors.head.find(submission_.toolchain->traces->stack_overflow) == std::string::npos ||
        run.usage.ending != Ending::exited || run.usage.succeeded())
      run = std::move(*slot.past_a_limit);
    slot.past_a_limit.reset();
    return false;
  }
  const Ending ending = run.usage.ending;
  if (executable_.with_short_stack.empty() || slot.job.value().way != Way::fresh ||
      (ending != Ending::cpu_limit && ending != Ending::memory_limit) ||
      run.usage.peak_bytes < short_stack_bytes)
    return false;
  slot.past_a_limit = run;
  return true;
}

bool ProgramRunner::needs_repeating(Slot& slot, const Run& run) {
  Job& job = slot.job.value();
  const Ending ending = run.usage.ending;
  workers_lost_ += run.usage.spoiled_worker || ending == Ending::not_hosted ? 1 : 0;
  if (job.way == Way::warm && (ending == Ending::not_hosted || ending == Ending::not_started)) {
    job.way = Way::fresh;
    return true;
  }
  if (ending == Ending::not_started) {
    fail("cannot start {}: {}", "{} 프로그램을 시작할 수 없습니다: {}",
         printable(executable_.fresh.front()), system_reason(run.usage.code));
  }
  // A shell reports what became of its command in its own exit status.
  std::optional<RunFolder>& folder = slot.in_use().folder;
  if (!folder && ending == Ending::exited && (run.usage.code == 126 || run.usage.code == 127)) {
    fail("the command could not be run: {}", "명령을 실행할 수 없습니다: {}",
         printable(run.errors.tail, 200));
  }
  return folder && folder->supply_missing(run, file_notes_);
}

ProgramRunner::Slot& ProgramRunner::first_to_finish() {
  std::vector<Launcher*> in_use;
  in_use.reserve(slots_.size());
  for (Slot& slot : slots_) in_use.push_back(slot.in_use().launcher.get());
  try {
    return slots_[Launcher::first_to_finish(in_use)];
  } catch (const OutOfTime&) {
    for (Slot& slot : slots_) {
      slot.job.reset();
      slot.past_a_limit.reset();
    }
    throw;
  }
}

Finished ProgramRunner::wait() {
  while (true) {
    Slot& slot = first_to_finish();
    Run run = slot.in_use().launcher->finish();
    if (slot.is_host) return {std::exchange(slot.job, std::nullopt).value().ticket, std::move(run)};
    if (retries_with_short_stack(slot, run) || needs_repeating(slot, run)) {
      launch(slot);
      continue;
    }
    std::optional<RunFolder>& folder = slot.in_use().folder;
    const Job job = std::exchange(slot.job, std::nullopt).value();
    if (folder && !submission_.message_file.empty())
      message_ = folder->start_of(submission_.message_file);
    if (folder) folder->collect_written(run, job.limits.kept_bytes, file_notes_);
    if (!folder && shell_reports_a_kill(run.usage)) run.usage.ending = Ending::killed;
    interpret(run, job.way);
    return {job.ticket, std::move(run)};
  }
}

/// Fills in the portable account of a run, from its signal and from what it wrote.
void ProgramRunner::interpret(Run& run, Way way) const {
  run.was_warm = way == Way::warm;
  if (run.usage.doubt == Doubt::none) run.usage.doubt = executable_.doubt;
  if (executable_.is_far_slower_here && run.usage.ending == Ending::cpu_limit)
    run.usage.doubt = Doubt::time;
  if (way != Way::fresh && way != Way::warm)
    run.memory_check = executable_.read_memory_check(run, way);
  if (run.usage.succeeded() && run.errors.head.empty()) return;
  run.errors.head = in_users_terms(std::move(run.errors.head));
  run.errors.tail = in_users_terms(std::move(run.errors.tail));
  const Toolchain* toolchain = submission_.toolchain;
  read_errors(run, toolchain != nullptr ? toolchain->traces : nullptr,
              std::filesystem::path(submission_.path).filename());
  if (run.crash && run.usage.ending == Ending::signalled) explain_signal(*run.crash);
}

std::string ProgramRunner::in_users_terms(std::string message) const {
  if (submission_.toolchain == nullptr) return message;
  for (const Slot& slot : slots_) {
    for (const RunSite* site : {&slot.fresh, &slot.warm})
      replace_all(message, RunFolder::directory_in(site->root).string() + '/', "");
  }
  replace_all(message, scratch_.path().string() + '/', "");
  for (const auto& [name, path] : submission_.rules.companions)
    replace_all(message, fmt::format("{}/{}", companions_folder, name), name);
  replace_all(message, executable_.source_name,
              std::filesystem::path(submission_.path).filename().string());
  return message;
}

}  // namespace bestplay
