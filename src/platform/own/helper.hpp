#pragma once

#include <map>

#include "platform/own/layout.hpp"
#include "platform/program_runner.hpp"

namespace bestplay::own {

enum class Role : std::uint8_t { reference, generator, validator, checker };

/// One of a problem's own programs, built and ready. One run at a time.
class Helper {
 public:
  /// Throws `Error` naming it, as does `blame`, if it does not compile.
  Helper(Role role, Program program, const About& stated);

  /// Warm if it can be, and then again afresh unless `is_sound` says that the run is.
  Run run(const Arguments& arguments, std::string_view input,
          const std::function<bool(const Run&)>& is_sound);
  Run run_fresh(const Arguments& arguments, std::string_view input,
                std::optional<double> seconds = {});

  [[nodiscard]] const Program& program() const { return program_; }
  /// "the generator gen.py".
  [[nodiscard]] Text name() const;
  /// How a run ended that should not have, with its last words.
  [[nodiscard]] Text account_of(const Run& run) const;
  /// That it, and not the program being judged, is at fault.
  [[nodiscard]] Text blame(const Text& what) const;

 private:
  Run run_in(engine::Way way, const Arguments& arguments, std::string_view input,
             const Limits& limits);

  Role role_;
  Program program_;
  ProgramRunner runner_;
  Limits limits_;
  bool has_worker_ = false;
};

/// All that it printed.
inline std::string printed_by(const Run& run) {
  return run.output.head + run.output.trailing_space;
}

}  // namespace bestplay::own
