#include "os/interrupt.hpp"

#include <atomic>

#include <sys/prctl.h>

#include "os/posix/signals_held.hpp"

namespace bestplay {
namespace {

std::atomic<int> signal_caught = 0;

/// Never destroyed, since a signal may come during exit.
std::stop_source& interrupt_source() {
  static auto* source = new std::stop_source;
  return *source;
}

void on_signal(int signal) {
  // With no callbacks registered, a stop request is one atomic exchange.
  if (signal_caught.exchange(signal) == 0) interrupt_source().request_stop();
}

}  // namespace

std::stop_token catch_interrupts() {
  std::stop_token token = interrupt_source().get_token();
  for (const int signal : stopping_signals) {
    struct sigaction action{};
    sigaction(signal, nullptr, &action);
    if (action.sa_handler == SIG_IGN) continue;  // As under nohup.
    action.sa_handler = on_signal;
    action.sa_flags = SA_RESTART;
    sigaction(signal, &action, nullptr);
  }
  return token;
}

bool was_interrupted() {
  return signal_caught != 0;
}

void end_by_interrupt() {
  prctl(PR_SET_DUMPABLE, 0);  // SIGQUIT would leave a core file.
  std::signal(signal_caught, SIG_DFL);
  std::raise(signal_caught);
}

void survive_failed_writes() {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

}  // namespace bestplay
