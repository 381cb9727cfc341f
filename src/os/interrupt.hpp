#pragma once

#include <stop_token>

// The ways in which the system stops a process.
namespace bestplay {

/// From now on Ctrl-C, a hang-up or a polite kill requests a stop instead of ending the process.
/// Poll the token: a stop callback would run inside the signal handler.
std::stop_token catch_interrupts();

bool was_interrupted();

/// Thrown after an interrupt, so that destructors clean up.
struct Interrupted {};

inline void throw_if_interrupted() {
  if (was_interrupted()) throw Interrupted{};
}

/// Ends this process as the interrupt would have, which lets a calling script stop too.
void end_by_interrupt();

/// From now on a write to a closed pipe, or past a limit on file size, fails and can be reported.
/// Otherwise it would end the process.
void survive_failed_writes();

}  // namespace bestplay
