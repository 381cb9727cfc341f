#include "os/linux/machine_share.hpp"

#include <condition_variable>
#include <mutex>

namespace bestplay {
namespace {

// A std::shared_mutex would not do, since one thread may not hold it twice.
struct Machine {
  std::mutex mutex;
  std::condition_variable changed;
  int shares = 0;
  bool is_claimed = false;  // A child runs alone or waits to, so no other may start.
};

Machine& machine() {
  static Machine state;
  return state;
}

}  // namespace

MachineShare::MachineShare(bool alone) : alone_(alone) {
  Machine& state = machine();
  std::unique_lock lock(state.mutex);
  state.changed.wait(lock, [&] { return !state.is_claimed; });
  state.is_claimed = alone;
  state.changed.wait(lock, [&] { return !alone || state.shares == 0; });
  ++state.shares;
}

MachineShare::~MachineShare() {
  Machine& state = machine();
  const std::scoped_lock lock(state.mutex);
  --state.shares;
  if (alone_) state.is_claimed = false;
  state.changed.notify_all();
}

}  // namespace bestplay
