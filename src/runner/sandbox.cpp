#include "runner/sandbox.hpp"

#include <map>
#include <mutex>
#include <set>

#include <unistd.h>

#include "os/files.hpp"
#include "os/launcher.hpp"
#include "os/linux/supervisor/supervisor.hpp"
#include "os/linux/supervisor/system_calls.hpp"
#include "os/process.hpp"
#include "runner/cache.hpp"
#include "runner/machine_tools.hpp"

namespace bestplay::sandbox {
namespace {

namespace fs = std::filesystem;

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

/// The parts of a prefix that tools live in. Never all of it, for it may be the user's home.
void show_prefix(Command& words, const fs::path& prefix) {
  for (const char* part : {"bin", "lib", "lib64", "libexec", "include", "conf", "jre", "release",
                           "pyvenv.cfg", "build.txt", "x86_64-conda-linux-gnu"})
    show(words, prefix / part);
}

/// What a tool needs of this machine besides /usr.
struct Installation {
  fs::path tool{};
  fs::path base_prefix{};    ///< Of the Python that a virtual environment stands on.
  fs::path user_base{};      ///< Where `pip install --user` installs,
  fs::path user_packages{};  ///< and the folder in there that has the packages.
};

/// A version manager's wrapper would not work inside, so an interpreter is asked where it is.
Installation installation_of(const Toolchain& toolchain) {
  if (toolchain.ask_for_paths.empty()) return {find_tool(toolchain.tool).value_or("")};
  const Command question = Command{toolchain.tool} + toolchain.ask_for_paths;
  const Run run = Launcher().run({question, "/"}, {.cpu_seconds = 30, .idle_seconds = 30});
  if (!run.usage.succeeded()) return {};
  std::vector<std::string> lines = split(run.output.head, '\n');
  lines.resize(4);
  return {lines[0], lines[1], lines[2], lines[3]};
}

Command tools_of(const Toolchain& toolchain) {
  std::vector<Installation> installations{installation_of(toolchain)};
  if (!toolchain.runs_on.empty())
    installations.push_back(installation_of(toolchain_called(std::string(toolchain.runs_on))));
  Command words;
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
  return words;
}

/// The same for every program.
Command empty_machine() {
  Command words{"bwrap",
                "--unshare-all",
                "--unshare-user",
                "--disable-userns",
                "--as-pid-1",
                "--cap-drop",
                "ALL",
                "--clearenv",
                "--setenv",
                "HOME",
                "/tmp",
                "--chdir",
                "/",
                "--proc",
                "/proc",
                "--dev",
                "/dev"};
  // Root stays root to the kernel, which would let it change settings there.
  words.insert(words.end(), {"--remount-ro", "/proc"});
  give_space(words, "/tmp", 16);
  give_space(words, "/dev/shm", 16);
  for (const char* prefix : {"/usr", "/usr/local", "/"}) show_prefix(words, prefix);
  for (const char* path : {"/usr/share", "/etc/alternatives", "/etc/ld.so.cache"})
    show(words, path);
  std::error_code missing;
  for (const fs::path& path : std::vector<fs::path>(fs::directory_iterator("/etc", missing), {})) {
    const std::string name = path.filename();
    if (name.starts_with("java") || name.starts_with("python") || name.starts_with("pypy"))
      show(words, path);
  }
  for (const char* kind : {"headers", "open-hook", "java-worker"}) {
    if (const std::optional<fs::path> folder = cache_folder(kind)) show(words, *folder);
  }
  return words;
}

/// What all the sandboxes of this process share.
struct Plans {
  std::mutex mutex;
  std::map<std::string_view, Command> by_toolchain;
  std::set<fs::path> concealed;
};

Plans& plans() {
  static Plans shared;
  return shared;
}

/// Covers whatever is concealed inside the folder `shown`.
void cover_within(Command& words, const fs::path& shown, const std::set<fs::path>& concealed) {
  std::error_code missing;
  const fs::path real = fs::canonical(shown, missing);
  fs::path covered;
  for (const fs::path& path : concealed) {
    if (path == real || !is_within(path, real) || is_within(path, covered)) continue;
    covered = path;
    const fs::path place = shown / path.lexically_relative(real);
    words =
        words + (fs::is_directory(path, missing) ? Command{"--tmpfs", place, "--remount-ro", place}
                                                 : Command{"--ro-bind", "/dev/null", place});
  }
}

Command machine_with(const Toolchain& toolchain, const fs::path& shared) {
  const std::scoped_lock lock(plans().mutex);
  Command& machine = plans().by_toolchain[toolchain.id];
  if (machine.empty()) machine = empty_machine() + tools_of(toolchain);
  Command words = machine;
  for (std::size_t index = 0; index < machine.size(); ++index) {
    if (machine[index] == "--ro-bind") cover_within(words, machine[index + 1], plans().concealed);
  }
  show(words, shared);
  return words;
}

Command sealed(const Command& words) {
  const std::string name(supervisor::name);
  return words + Command{"--ro-bind", own_executable(), name, "--remount-ro",
                         "/dev",      "--remount-ro",   "/",  name};
}

std::optional<Text> try_to_start() {
  if (!find_tool("bwrap")) {
    return Text{"bubblewrap is not installed (sudo apt install bubblewrap)",
                "bubblewrap이 설치되어 있지 않습니다(sudo apt install bubblewrap)"};
  }
  try {
    Launcher(sealed(empty_machine())).open_folder("/tmp");
    return std::nullopt;
  } catch (const Error& error) {
    return text_of(error);
  }
}

}  // namespace

Command for_building(const Toolchain& toolchain, const fs::path& scratch, const fs::path& shared) {
  return sealed(machine_with(toolchain, shared) + Command{"--bind", scratch, scratch});
}

Command for_running(const Toolchain& toolchain, const fs::path& scratch, const fs::path& own_space,
                    const fs::path& shared) {
  Command words = machine_with(toolchain, shared) + Command{"--ro-bind", scratch, scratch};
  give_space(words, own_space, 80);  // The largest output fits, where it goes to a file.
  // A signal can interrupt a rationed fork, and /bin/sh would take that for a failure.
  if (getuid() == 0 && !toolchain.is_script)
    words.insert(words.end(), {"--setenv", limit_tasks_variable, "1"});
  return sealed(words);
}

void conceal(const fs::path& path) {
  std::error_code missing;
  const fs::path real = fs::canonical(path, missing);
  const std::scoped_lock lock(plans().mutex);
  if (!missing) plans().concealed.insert(real);
}

const std::optional<Text>& trouble() {
  static const std::optional<Text> found = try_to_start();
  return found;
}

}  // namespace bestplay::sandbox
