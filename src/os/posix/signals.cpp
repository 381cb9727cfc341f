// What the numbers in a `Usage` mean, as os/launcher.hpp declares.
#include <csignal>
#include <cstring>

#include "os/launcher.hpp"

namespace bestplay {
namespace {

Crash::Kind kind_of_signal(int signal) {
  if (signal == SIGSEGV || signal == SIGBUS) return Crash::Kind::bad_access;
  if (signal == SIGFPE) return Crash::Kind::division_by_zero;
  return signal == SIGABRT ? Crash::Kind::abort : Crash::Kind::other_signal;
}

}  // namespace

bool shell_reports_a_kill(const Usage& usage) {
  constexpr int first_status_for_signals = 128;
  return usage.ending == Ending::exited && usage.code == first_status_for_signals + SIGKILL;
}

void explain_signal(Crash& crash) {
  crash.signal_name = strsignal(crash.code);
  if (crash.kind != Crash::Kind::out_of_memory) crash.kind = kind_of_signal(crash.code);
}

}  // namespace bestplay
