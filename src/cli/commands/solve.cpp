#include <atomic>
#include <exception>
#include <vector>

#include "cli/search.hpp"
#include "kit/search_budget.hpp"
#include "os/interrupt.hpp"
#include "os/threads.hpp"
#include "report/problem/answer_words.hpp"
#include "storage/input_file.hpp"

namespace bestplay::cli {
namespace {

struct Chunk {
  std::vector<std::unique_ptr<Input>> inputs;
  std::string output;
  long long solved = 0;
  std::vector<std::pair<long long, Answer>> unproven;  // Each with its position in the chunk.
  std::exception_ptr failure;  // Raised only after the answers before it are printed.
};

/// No stage of a pipeline may throw, so a failure travels with its chunk.
class Batch {
 public:
  Batch(InputFile& file, const Options& options, bool json, Console& console)
      : file_(file), options_(options), json_(json), console_(console) {}

  bool run(int threads) {
    constexpr std::size_t chunks_per_thread = 4;  // So that one slow chunk idles no thread.
    std::vector<Chunk> chunks(chunks_per_thread * threads);
    const auto read_into = [&](std::size_t slot) {
      if (input_ended_ || failed_) return false;
      chunks[slot] = read();
      return true;
    };
    with_threads(threads, [&] {
      run_pipeline({chunks.size(), read_into,
                    [&](std::size_t slot) { chunks[slot] = solve(std::move(chunks[slot])); },
                    [&](std::size_t slot) { print_unless_failed(chunks[slot]); }});
    });
    if (failure_) std::rethrow_exception(failure_);
    return all_proven_;
  }

 private:
  /// A chunk ends early when input pauses, so a program that waits for each answer gets it.
  Chunk read() {
    const std::size_t most = options_.method == Method::fast ? 512 : 4;
    Chunk chunk;
    try {
      while (chunk.inputs.size() < most && (chunk.inputs.empty() || file_.ready())) {
        throw_if_interrupted();
        std::unique_ptr<Input> input = file_.next(Reading::batch);
        input_ended_ = !input;
        if (input_ended_) break;
        chunk.inputs.push_back(std::move(input));
        if (!chunk.inputs.back()->is_quick()) break;
      }
    } catch (...) {
      chunk.failure = std::current_exception();
      input_ended_ = true;
    }
    return chunk;
  }

  [[nodiscard]] Chunk solve(Chunk chunk) const {
    try {
      for (const std::unique_ptr<Input>& input : chunk.inputs) {
        if (failed_) break;
        Answer answer = input->solve(options_, json_);
        append_answer(chunk.output, file_.problem(), answer, json_);
        ++chunk.solved;
        if (answer.upper_bound) chunk.unproven.emplace_back(chunk.solved, std::move(answer));
      }
    } catch (...) {
      chunk.failure = std::current_exception();
    }
    chunk.inputs.clear();  // Freeing them here keeps that work out of the serial stage.
    return chunk;
  }

  void print_unless_failed(const Chunk& chunk) {
    try {
      if (!failed_) print(chunk);
    } catch (...) {
      failure_ = std::current_exception();
      failed_ = true;
    }
  }

  void print(const Chunk& chunk) {
    console_.print(chunk.output);
    for (const auto& [position, answer] : chunk.unproven) {
      console_.note(
          text("game {}: {}", "{}번째 게임: {}", printed_ + position, unproven_note(answer)));
      all_proven_ = false;
    }
    printed_ += chunk.solved;
    if (chunk.failure) std::rethrow_exception(chunk.failure);
    if (console_.progress_is_due()) {
      console_.show_progress(text("{} games solved", "{}게임 완료", printed_),
                             file_.fraction_read());
    }
  }

  InputFile& file_;
  const Options& options_;
  bool json_;
  Console& console_;
  bool input_ended_ = false;
  std::exception_ptr failure_;
  std::atomic<bool> failed_ = false;
  long long printed_ = 0;
  bool all_proven_ = true;
};

/// Reads, solves and prints in a pipeline: in input order, on all threads, in bounded memory.
/// Returns false if a limit or Ctrl-C left some answer unproven.
bool solve_batch(InputFile& file, Options options, bool json, Console& console) {
  const int threads = thread_count(options.threads);
  // Games side by side share the memory, and each of them keeps to its own thread.
  options.memory_limit = options.memory_limit.value_or(default_memory_limit()) / threads;
  options.threads = 1;
  options.stop = catch_interrupts();
  try {
    return Batch(file, options, json, console).run(threads);
  } catch (const Interrupted&) {
    console.note({"interrupted: the games after these were not read",
                  "중단되었습니다. 이후의 게임은 읽지 않았습니다"});
    return false;
  }
}

Exit run_solve(const Invocation& invocation) {
  const Settings& settings = invocation.settings;
  Console& console = invocation.console;
  const Options options = search_settings(settings);
  const bool json = settings.has("--json");
  InputFile file(invocation.problem(), settings, invocation.first_operand(), console);
  if (settings.has("--batch")) {
    return solve_batch(file, options, json, console) ? Exit::done : Exit::not_proven;
  }
  const std::unique_ptr<Input> input = file.next(Reading::whole_file);
  const Answer answer = input->solve(watched_by(console, options), json);
  std::string printed;
  append_answer(printed, invocation.problem(), answer, json);
  console.print(printed);
  if (!answer.upper_bound) return Exit::done;
  console.note(unproven_note(answer));
  return Exit::not_proven;
}

}  // namespace

Subcommand solve_command() {
  std::vector<Option> options = search_options();
  options.insert(
      options.begin(),
      {{"--json",
        "",
        {"one JSON object a line, with the plan",
         "최적해를 포함한 JSON을 한 줄에 하나씩 출력합니다"}},
       {"--batch",
        "",
        {"many inputs, answered in input order", "여러 입력을 읽고 순서대로 답합니다"}}});
  return {
      .name = "solve",
      .operands = "[FILE]",
      .most_operands = 1,
      .summary = {"Print the answer to the input in FILE, or on standard input.",
                  "FILE(없으면 표준 입력)에 있는 입력의 정답을 출력합니다."},
      .options = std::move(options),
      .takes_problem_options = true,
      .example = "echo 2 3 5 1 4 2 5 3 1 4 | bestplay solve yut",
      .run = run_solve,
  };
}

}  // namespace bestplay::cli
