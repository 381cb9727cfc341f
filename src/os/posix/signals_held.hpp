#pragma once

#include <array>
#include <csignal>

namespace bestplay {

inline constexpr std::array stopping_signals{SIGINT, SIGTERM, SIGHUP, SIGQUIT};

/// While this lives, the calling thread is not interrupted: such signals wait.
class SignalsHeld {
 public:
  SignalsHeld() {
    sigset_t held;
    sigemptyset(&held);
    for (const int signal : stopping_signals) sigaddset(&held, signal);
    pthread_sigmask(SIG_BLOCK, &held, &before_);
  }
  SignalsHeld(const SignalsHeld&) = delete;
  SignalsHeld& operator=(const SignalsHeld&) = delete;
  ~SignalsHeld() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

 private:
  sigset_t before_{};
};

}  // namespace bestplay
