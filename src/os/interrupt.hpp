#pragma once

#include <csignal>
#include <stop_token>

namespace bestplay {

/// From now on Ctrl-C, a hang-up or a polite kill requests a stop instead of ending the process.
/// Poll the token: a stop callback would run inside the signal handler.
std::stop_token catch_interrupts();

/// The signal that was caught, or 0.
int caught_signal();

/// While one lives, the signals that would end the process wait, as far as this thread goes.
class SignalsHeld {
 public:
  SignalsHeld();
  SignalsHeld(const SignalsHeld&) = delete;
  SignalsHeld& operator=(const SignalsHeld&) = delete;
  ~SignalsHeld();

 private:
  sigset_t before_{};
};

/// Thrown to unwind, and so clean up, after a signal.
struct Interrupted {};

inline void throw_if_interrupted() {
  if (caught_signal() != 0) throw Interrupted{};
}

}  // namespace bestplay
