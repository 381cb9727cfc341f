#pragma once

#include <csignal>

namespace bestplay {

/// While this lives, the calling thread is not interrupted: such signals wait.
class SignalsHeld {
 public:
  SignalsHeld();
  SignalsHeld(const SignalsHeld&) = delete;
  SignalsHeld& operator=(const SignalsHeld&) = delete;
  ~SignalsHeld();

 private:
  sigset_t before_{};
};

}  // namespace bestplay
