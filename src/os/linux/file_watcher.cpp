#include "os/file_watcher.hpp"

#include <thread>

#include <sys/stat.h>

#include "base/format.hpp"
#include "os/interrupt.hpp"

namespace bestplay {
namespace {

constexpr std::chrono::milliseconds between_looks(100);

}  // namespace

std::string FileWatcher::stamp() const {
  struct stat file{};
  if (stat(path_.c_str(), &file) != 0) return "";
  return fmt::format("{} {} {}.{}", file.st_ino, file.st_size, file.st_mtim.tv_sec,
                     file.st_mtim.tv_nsec);
}

bool FileWatcher::was_saved() {
  if (Clock::now() - looked_ < between_looks) return false;
  looked_ = Clock::now();
  return stamp() != seen_;
}

void FileWatcher::wait() {
  for (std::string before = seen_;; std::this_thread::sleep_for(between_looks)) {
    throw_if_interrupted();
    const std::string now = stamp();
    if (now == before && now != seen_ && !now.empty()) {
      seen_ = now;
      return;
    }
    before = now;
  }
}

}  // namespace bestplay
