#include "support/shell.hpp"

#include <cstdlib>
#include <fstream>

#include <sys/wait.h>

#include "base/text.hpp"
#include "os/files.hpp"

namespace bestplay::testing_support {

Shell::Shell() {
  make_folder(root_.path() / "home");
  make_folder(root_.path() / "tmp");
  // So that scripts need no quotes, even if the checkout's path has spaces.
  std::filesystem::create_directory_symlink(BESTPLAY_SOURCE_DIR, root_.path() / "source");
  std::filesystem::create_directory_symlink(BESTPLAY_BINARY_DIR, root_.path() / "bin");
}

Outcome Shell::run(const std::string& script, const std::string& input) const {
  write("../script", script);
  write("../in", input);
  const std::string command = fmt::format(
      "cd '{0}/home' && PATH='{0}/bin':\"$PATH\" SOURCE='{0}/source' TMPDIR='{0}/tmp' "
      "BESTPLAY_LANG=en XDG_CACHE_HOME='{1}/cache' "
      "bash ../script <../in >../out 2>../err",
      root_.path().string(), BESTPLAY_BINARY_DIR);
  const int status = std::system(command.c_str());
  return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, read("../out"), read("../err")};
}

std::filesystem::path Shell::path(const std::string& name) const {
  return root_.path() / "home" / name;
}

void Shell::write(const std::string& name, const std::string& bytes) const {
  std::filesystem::create_directories(path(name).parent_path());
  std::ofstream(path(name), std::ios::binary) << bytes;
}

std::string Shell::read(const std::string& name) const {
  return read_file(path(name), SIZE_MAX);
}

}  // namespace bestplay::testing_support
