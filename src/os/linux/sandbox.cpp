#include "os/linux/sandbox.hpp"

#include <mutex>
#include <set>

#include <unistd.h>

#include "os/files.hpp"
#include "os/launcher.hpp"
#include "os/linux/supervisor/supervisor.hpp"
#include "os/linux/supervisor/system_calls.hpp"
#include "os/process.hpp"

namespace bestplay {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t temporary_megabytes = 80;  // The largest output fits, if it goes to a file.
constexpr std::size_t system_temporary_megabytes = 16;

std::mutex hiding;
std::set<fs::path> hidden_paths;

void show(Command& words, const fs::path& path) {
  std::error_code missing;
  if (fs::is_symlink(path, missing) && path.parent_path() == "/") {
    words.insert(words.end(), {"--symlink", fs::read_symlink(path), path});
  } else if (fs::exists(path, missing)) {
    words.insert(words.end(), {"--ro-bind", path, path});
  }
}

void give_space(Command& words, const fs::path& path, std::size_t megabytes) {
  words.insert(words.end(), {"--size", std::to_string(megabytes * megabyte), "--tmpfs", path});
}

/// Shows only the parts of a prefix that hold tools, since it may be the user's home.
void show_prefix(Command& words, const fs::path& prefix) {
  for (const char* part : {"bin", "lib", "lib64", "libexec", "include", "conf", "jre", "release",
                           "pyvenv.cfg", "build.txt", "x86_64-conda-linux-gnu"})
    show(words, prefix / part);
}

void show_tools(Command& words, const std::vector<Installation>& installations) {
  std::string path;
  for (const auto& [tool, base_prefix, user_base, user_packages] : installations) {
    if (tool.empty()) continue;
    path += tool.parent_path().string() + ':';
    for (const fs::path& prefix : std::set{tool.parent_path().parent_path(), base_prefix}) {
      if (prefix.has_relative_path() && prefix != "/usr" &&
          !prefix.string().starts_with("/usr/lib/"))
        show_prefix(words, prefix);
    }
    if (user_packages.empty()) continue;
    show(words, user_packages);
    words.insert(words.end(), {"--setenv", "PYTHONUSERBASE", user_base});
  }
  words.insert(words.end(), {"--setenv", "PATH", path + "/usr/local/bin:/usr/bin:/bin"});
}

/// What every sandbox has.
Command bare_system() {
  // Root stays root to the kernel, so /proc is read-only, or root could change settings there.
  Command words = split(
      "bwrap --unshare-all --unshare-user --disable-userns --as-pid-1 --cap-drop ALL --clearenv "
      "--setenv HOME /tmp --chdir / --proc /proc --dev /dev --remount-ro /proc",
      ' ');
  give_space(words, "/tmp", system_temporary_megabytes);
  give_space(words, "/dev/shm", system_temporary_megabytes);
  for (const char* prefix : {"/usr", "/usr/local", "/"}) show_prefix(words, prefix);
  for (const char* path : {"/usr/share", "/etc/alternatives", "/etc/ld.so.cache"})
    show(words, path);
  std::error_code missing;
  for (const fs::path& path : std::vector<fs::path>(fs::directory_iterator("/etc", missing), {})) {
    const std::string name = path.filename();
    if (name.starts_with("java") || name.starts_with("python") || name.starts_with("pypy"))
      show(words, path);
  }
  return words;
}

/// Mounts something empty over each hidden path inside the folder `shown`.
void cover_within(Command& words, const fs::path& shown) {
  const std::scoped_lock lock(hiding);
  std::error_code missing;
  const fs::path real = fs::canonical(shown, missing);
  fs::path covered;
  for (const fs::path& path : hidden_paths) {
    if (path == real || !is_within(path, real) || is_within(path, covered)) continue;
    covered = path;
    const fs::path place = shown / path.lexically_relative(real);
    words =
        words + (fs::is_directory(path, missing) ? Command{"--tmpfs", place, "--remount-ro", place}
                                                 : Command{"--ro-bind", "/dev/null", place});
  }
}

std::optional<Text> try_to_start() {
  if (!find_tool("bwrap")) {
    return Text{"bubblewrap is not installed (sudo apt install bubblewrap)",
                "bubblewrap이 설치되어 있지 않습니다(sudo apt install bubblewrap)"};
  }
  try {
    Launcher(Sandbox()).open_folder("/tmp");
    return std::nullopt;
  } catch (const Error& error) {
    return text_of(error);
  }
}

}  // namespace

Command bubblewrap_command(const Sandbox& sandbox) {
  static const Command bare = bare_system();
  Command words = bare;
  show_tools(words, sandbox.tools);
  for (std::size_t index = 0, count = words.size(); index < count; ++index) {
    if (words[index] == "--ro-bind") cover_within(words, words[index + 1]);
  }
  for (const fs::path& path : sandbox.readable) show(words, path);
  if (!sandbox.writable.empty())
    words.insert(words.end(), {"--bind", sandbox.writable, sandbox.writable});
  if (!sandbox.temporary.empty()) give_space(words, sandbox.temporary, temporary_megabytes);
  if (sandbox.may_delay_new_processes && getuid() == 0)
    words.insert(words.end(), {"--setenv", supervisor::limit_tasks_variable, "1"});
  const std::string name(supervisor::name);
  return words + Command{"--ro-bind", own_executable(), name} +
         Command{"--remount-ro", "/dev", "--remount-ro", "/", name};
}

void hide_from_sandboxes(const fs::path& path) {
  std::error_code missing;
  const fs::path real = fs::canonical(path, missing);
  const std::scoped_lock lock(hiding);
  if (!missing) hidden_paths.insert(real);
}

const std::optional<Text>& sandbox_trouble() {
  static const std::optional<Text> found = try_to_start();
  return found;
}

}  // namespace bestplay
