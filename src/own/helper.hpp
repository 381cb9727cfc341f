#pragma once

#include <map>

#include "own/belongings.hpp"
#include "runner/program_runner.hpp"

namespace bestplay::own {

enum class ProgramKind : std::uint8_t { reference, generator, validator, checker };

/// One of a problem's own programs, built and ready. One run at a time.
class Helper {
 public:
  /// Throws `Error` naming it, as does `blame`, if it does not compile.
  Helper(ProgramKind role, Program program, const About& stated, bool is_sandboxed);

  /// Among the arguments of a run, this stands for a folder that it may write in.
  static constexpr std::string_view its_own_folder = "<its own folder>";

  /// Warm if it can be, and then again afresh unless `is_sound` says that the run is.
  Run run(const Arguments& arguments, std::string_view input,
          const std::function<bool(const Run&)>& is_sound);
  Run run_fresh(const Arguments& arguments, std::string_view input,
                std::optional<double> seconds = {});

  /// Returns whether it did run warm.
  bool stop_running_warm() { return std::exchange(has_worker_, false); }

  /// Puts a file where the next run can read it, and returns its path.
  Path hand_over(const std::string& name, std::string_view bytes);
  /// What the latest run of a Kattis output validator wrote in judgemessage.txt.
  [[nodiscard]] const std::string& message() const { return runner_.message(); }

  [[nodiscard]] const Program& program() const { return program_; }
  [[nodiscard]] const Belongings& belongings() const { return belongings_; }
  /// "the generator gen.py".
  [[nodiscard]] Text name() const;
  /// How a run ended that should not have, with its last words.
  [[nodiscard]] Text account_of(const Run& run) const;
  /// That it, and not the program being judged, is at fault.
  [[nodiscard]] Text blame(const Text& what) const;

 private:
  [[nodiscard]] Submission submission() const;
  [[noreturn]] void refuse_for(const std::string& complaint) const;
  [[nodiscard]] std::string in_users_terms(const std::string& said) const;
  Run run_in(Way way, Arguments arguments, std::string_view input, const Limits& limits);

  ProgramKind role_;
  Program program_;
  bool is_sandboxed_;
  Belongings belongings_;
  Scratch readable_;  ///< Its belongings, and what it is handed.
  ProgramRunner runner_;
  Limits limits_;
  bool has_worker_ = false;
};

/// All that it printed.
inline std::string printed_by(const Run& run) {
  return run.output.head + run.output.trailing_space;
}

}  // namespace bestplay::own
