#include "server/job_process.hpp"

#include <array>
#include <condition_variable>
#include <mutex>

namespace bestplay::server {
namespace {

struct Places {
  std::mutex mutex;
  std::condition_variable freed;
  std::array<int, 2> taken{};  ///< By `Load`.
};

Places& places() {
  static Places state;
  return state;
}

}  // namespace

JobProcess::Permit::Permit(Load load) : load_(load) {
  const int most = load == Load::heavy ? 2 : 4;
  std::unique_lock lock(places().mutex);
  int& taken = places().taken[static_cast<int>(load)];
  // A job that was just cancelled takes a moment to give up its place.
  if (!places().freed.wait_for(lock, std::chrono::seconds(1), [&] { return taken < most; }))
    throw TooManyJobs{most};
  ++taken;
}

JobProcess::Permit::~Permit() {
  const std::scoped_lock lock(places().mutex);
  --places().taken[static_cast<int>(load_)];
  places().freed.notify_all();
}

std::optional<std::string> JobProcess::next_lines() {
  const std::optional<std::string> lines = process_.next_lines(std::chrono::milliseconds(100));
  return lines && lines->empty() ? "\n" : lines;
}

}  // namespace bestplay::server
