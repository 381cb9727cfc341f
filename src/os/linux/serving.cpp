#include "os/serving.hpp"

#include <array>
#include <cerrno>
#include <thread>

#include <fcntl.h>
#include <sys/random.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include "base/text.hpp"
#include "os/environment.hpp"
#include "os/linux/process.hpp"
#include "os/posix/descriptor.hpp"

namespace bestplay {

std::string new_secret() {
  std::array<std::uint64_t, 2> bits{};
  if (getentropy(bits.data(), sizeof bits) != 0)
    fail("cannot make a secret: {}", "비밀 값을 만들 수 없습니다: {}", system_reason(errno));
  return fmt::format("{:016x}{:016x}", bits[0], bits[1]);
}

void allow_quick_restart(int socket) {
  const int yes = 1;
  setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
}

void open_in_browser(const std::string& address) {
  const char* opener = variable("WSL_DISTRO_NAME").empty() ? "xdg-open" : "explorer.exe";
  const Descriptor nowhere(open("/dev/null", O_RDWR | O_CLOEXEC));
  const pid_t child =
      spawn({opener, {opener, address}, std::vector(3, nowhere.get()), /*is_detached=*/true});
  if (child > 0) std::thread([child] { waitpid(child, nullptr, 0); }).detach();
}

}  // namespace bestplay
