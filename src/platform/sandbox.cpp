#include "platform/sandbox.hpp"

#include <map>
#include <mutex>

#include "platform/cache.hpp"
#include "platform/launcher.hpp"
#include "platform/scratch.hpp"
#include "platform/supervisor.hpp"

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
  for (const char* part : {"bin", "lib", "lib64", "libexec", "include", "conf", "release",
                           "pyvenv.cfg", "build.txt", "x86_64-conda-linux-gnu"})
    show(words, prefix / part);
}

/// Where the tool really is, and then any more prefixes that it needs. A version manager's wrapper
/// would not work inside, so an interpreter is asked.
std::vector<std::string> whereabouts_of(const Toolchain& toolchain) {
  Command question;
  if (toolchain.syntax == Syntax::python) {
    question = {toolchain.tool, "-I", "-c",
                "import sys; print(sys.executable); print(sys.base_prefix)"};
  } else if (toolchain.id == "javascript") {
    question = {toolchain.tool, "--print", "process.execPath"};
  } else {
    const std::optional<fs::path> tool = find_tool(toolchain.tool);
    return tool ? std::vector{tool->string()} : std::vector<std::string>();
  }
  const Run run = Launcher().run({question, "/"}, {.cpu_seconds = 30, .idle_seconds = 30});
  return run.usage.succeeded() ? split(run.output.head, '\n') : std::vector<std::string>();
}

Command tools_of(const Toolchain& toolchain) {
  std::vector<std::vector<std::string>> tools{whereabouts_of(toolchain)};
  if (toolchain.id == "kotlin") tools.push_back(whereabouts_of(toolchain_called("java")));
  Command words;
  std::string path;
  for (std::vector<std::string>& prefixes : tools) {
    if (prefixes.empty()) continue;
    const fs::path folder = fs::path(prefixes.front()).parent_path();
    path += folder.string() + ':';
    prefixes.front() = folder.parent_path();
    for (const std::string& prefix : prefixes) {
      if (prefix != "/" && prefix != "/usr" && !prefix.starts_with("/usr/lib/"))
        show_prefix(words, prefix);
    }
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

Command machine_with(const Toolchain& toolchain) {
  static std::mutex mutex;
  static std::map<std::string_view, Command> known;
  const std::scoped_lock lock(mutex);
  if (!known.contains(toolchain.id)) known[toolchain.id] = empty_machine() + tools_of(toolchain);
  return known[toolchain.id];
}

Command sealed(const Command& words) {
  const std::string name(supervisor::name);
  return words + Command{"--ro-bind", fs::read_symlink("/proc/self/exe"),
                         name,        "--remount-ro",
                         "/dev",      "--remount-ro",
                         "/",         name};
}

}  // namespace

Command for_building(const Toolchain& toolchain, const fs::path& scratch) {
  return sealed(machine_with(toolchain) + Command{"--bind", scratch, scratch});
}

Command for_running(const Toolchain& toolchain, const fs::path& scratch,
                    const fs::path& own_space) {
  Command words = machine_with(toolchain) + Command{"--ro-bind", scratch, scratch};
  give_space(words, own_space, 80);  // The largest output fits, where it goes to a file.
  return sealed(words);
}

std::optional<Text> trouble() {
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

}  // namespace bestplay::sandbox
