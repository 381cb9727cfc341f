#include "os/files.hpp"

#include <array>
#include <cctype>
#include <cerrno>

#include <fcntl.h>
#include <poll.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/encoding.hpp"
#include "base/printable.hpp"
#include "base/text.hpp"
#include "os/interrupt.hpp"
#include "os/posix/descriptor.hpp"
#include "os/posix/signals_held.hpp"

namespace bestplay {
namespace {

[[noreturn]] void fail_to_read(const std::string& name, int error_number) {
  fail("cannot read {}: {}", "{} 파일을 읽을 수 없습니다: {}", printable(name),
       system_reason(error_number));
}

/// Returns 0, or the `errno` value that stopped it.
int replace_file(const std::string& path, std::string_view bytes, const struct stat* existing) {
  const std::string draft =
      std::filesystem::path(path).replace_filename(fmt::format(".bestplay-{}.part", getpid()));
  const SignalsHeld until_it_has_its_name;
  const Descriptor file(open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
  if (!file.is_open()) return errno;
  if (existing != nullptr) fchmod(file.get(), existing->st_mode & 0777);
  int problem = write_all(file.get(), bytes);
  if (problem == 0 && rename(draft.c_str(), path.c_str()) != 0) problem = errno;
  if (problem != 0) unlink(draft.c_str());
  return problem;
}

std::string read_whole(InputStream stream, std::size_t limit) {
  std::string bytes;
  std::array<char, 16384> block{};
  while (const std::size_t count = stream.read(block.data(), block.size())) {
    bytes.append(block.data(), count);
    if (bytes.size() > limit) {
      fail("{} is too large: over {} KB", "{} 파일이 너무 큽니다({} KB 초과)",
           printable(stream.name()), limit / 1024);
    }
  }
  return bytes;
}

}  // namespace

void fail_to_write(const std::string& name, int error_number) {
  fail("cannot write {}: {}", "{}에 쓸 수 없습니다: {}", printable(name),
       system_reason(error_number));
}

std::string native_path(const std::string& path) {
  const bool has_drive =
      path.size() > 2 && std::isalpha(static_cast<unsigned char>(path[0])) != 0 && path[1] == ':';
  if (!has_drive || access(path.c_str(), F_OK) == 0) return path;
  const std::string drive = fmt::format("/mnt/{:c}", std::tolower(path[0]));
  if (path[2] != '\\' && path[2] != '/') {
    fail(
        "{0} looks like a Windows path whose backslashes the shell removed; put it in single "
        "quotes, or write {1}/...",
        "{0}: 셸이 역슬래시를 지운 Windows 경로 같습니다. 작은따옴표로 감싸거나 {1}/... 형태로 "
        "쓰세요",
        printable(path), drive);
  }
  std::string translated = drive + path.substr(2);
  std::ranges::replace(translated, '\\', '/');
  if (access(drive.c_str(), F_OK) != 0) {
    fail("{} is a Windows path, and that drive is not mounted here; under WSL it would be {}",
         "{}: Windows 경로인데 그 드라이브가 연결되어 있지 않습니다. WSL에서의 경로는 {}입니다",
         printable(path), printable(translated));
  }
  return translated;
}

InputStream::InputStream(std::string path) : name_(std::move(path)) {
  handle_ = open(name_.c_str(), O_RDONLY | O_CLOEXEC);
  if (handle_ < 0) fail_to_read(name_, errno);
  owner_ = std::make_shared<Descriptor>(handle_);
}

std::size_t InputStream::read(char* into, std::size_t room) {
  // Ctrl-C may reach another thread, so a silent pipe is looked at again every tenth of a second.
  for (pollfd waiting{handle_, POLLIN, 0}; poll(&waiting, 1, 100) <= 0;) throw_if_interrupted();
  while (true) {
    const ssize_t count = ::read(handle_, into, room);
    if (count >= 0) return count;
    if (!should_retry(handle_, POLLIN)) fail_to_read(name_, errno);
  }
}

bool InputStream::is_keyboard() const {
  return !owner_ && isatty(handle_) != 0;
}

std::optional<double> InputStream::fraction_read() const {
  struct stat file{};
  if (fstat(handle_, &file) != 0 || !S_ISREG(file.st_mode) || file.st_size == 0) return {};
  return static_cast<double>(lseek(handle_, 0, SEEK_CUR)) / static_cast<double>(file.st_size);
}

void require_readable(const std::string& path) {
  const InputStream opened(path);
}

std::string read_file(const std::string& path, std::size_t limit) {
  return read_whole(InputStream(path), limit);
}

std::string read_text_file(const std::string& path, std::size_t limit) {
  return decode_text(read_file(path, limit), verbatim(printable(path)));
}

std::string read_standard_input(std::size_t limit) {
  return read_whole(InputStream(), limit);
}

bool is_clutter(const std::string& name) {
  constexpr std::array names{"__macosx",    "thumbs.db",    "ehthumbs.db",
                             "desktop.ini", "$recycle.bin", "system volume information",
                             "icon\r"};
  // Explorer copies a file's NTFS streams into WSL as NAME:STREAM. WSL may store that colon, which
  // Windows forbids in a name, as U+F03A.
  constexpr std::array streams{"zone.identifier", "smartscreen",  "mshield",
                               "sec.endpointdlp", "com.dropbox.", "com.apple.",
                               "afp_resource",    "afp_afpinfo",  "encryptable"};
  const std::string lower = lower_case(name);
  const auto is_its_stream = [&](const char* stream) {
    return lower.find(std::string(":") + stream) != std::string::npos ||
           lower.find(std::string("\uF03A") + stream) != std::string::npos;
  };
  return lower.starts_with('.') || lower.starts_with("~$") || lower.ends_with('~') ||
         std::ranges::count(names, lower) > 0 || std::ranges::any_of(streams, is_its_stream);
}

std::vector<std::filesystem::path> list_folder(const std::filesystem::path& folder) {
  std::error_code problem;
  std::vector<std::filesystem::path> paths(std::filesystem::directory_iterator(folder, problem),
                                           {});
  if (problem) {
    fail("cannot read {}: {}", "{} 폴더를 읽을 수 없습니다: {}", printable(folder.string()),
         system_reason(problem.value()));
  }
  std::erase_if(paths,
                [](const std::filesystem::path& path) { return is_clutter(path.filename()); });
  std::ranges::sort(paths);
  return paths;
}

void write_file(const std::string& path, std::string_view bytes) {
  struct stat existing{};
  int problem = 0;
  if (stat(path.c_str(), &existing) != 0) {
    problem = path.empty() ? ENOENT : replace_file(path, bytes, nullptr);
  } else if (!S_ISREG(existing.st_mode)) {  // Such as /dev/stdout, which must not be replaced.
    const Descriptor device(open(path.c_str(), O_WRONLY | O_CLOEXEC));
    problem = device.get() < 0 ? errno : write_all(device.get(), bytes);
  } else if (access(path.c_str(), W_OK) != 0) {
    problem = errno;
  } else {
    problem = replace_file(std::filesystem::canonical(path), bytes, &existing);
  }
  if (problem != 0) fail_to_write(path, problem);
}

void require_writable(const std::string& path, bool may_make_folders) {
  namespace fs = std::filesystem;
  std::error_code missing;
  if (fs::is_directory(path, missing)) fail_to_write(path, EISDIR);
  if (fs::exists(path, missing)) {
    if (access(path.c_str(), W_OK) != 0) fail_to_write(path, errno);
    if (!fs::is_regular_file(path, missing)) return;
  }
  fs::path folder = fs::weakly_canonical(fs::absolute(path), missing).parent_path();
  while (may_make_folders && folder.has_relative_path() && !fs::exists(folder, missing))
    folder = folder.parent_path();
  // Only trying tells: root passes every test of permissions.
  std::string draft = folder / ".bestplay-XXXXXX";
  const Descriptor file(folder.empty() ? -1 : mkstemp(draft.data()));
  if (!file.is_open())
    fail_to_write(may_make_folders ? fs::path(path).parent_path().string() : path,
                  folder.empty() ? missing.value() : errno);
  unlink(draft.c_str());
}

void write_files(const std::string& folder, const std::map<std::string, std::string>& files) {
  for (const auto& [name, contents] : files) {
    const std::filesystem::path path = std::filesystem::path(folder) / name;
    make_folder(path.parent_path());
    write_file(path, contents);
  }
}

void make_folder(const std::string& path) {
  std::error_code problem;
  std::filesystem::create_directories(path, problem);
  if (problem) fail_to_write(path, problem.value());
}

std::optional<std::filesystem::path> make_unique_folder(const std::string& prefix) {
  std::string name = prefix + "XXXXXX";
  if (mkdtemp(name.data()) == nullptr) return std::nullopt;
  return name;
}

bool may_write_in(const std::filesystem::path& folder) {
  return access(folder.c_str(), W_OK) == 0;
}

FileLock lock_file(const std::filesystem::path& path) {
  auto file = std::make_shared<Descriptor>(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600));
  if (!file->is_open() || flock(file->get(), LOCK_EX) != 0)
    fail_to_write(path.parent_path(), errno);
  return file;
}

FileLock lock_folder(const std::filesystem::path& path) {
  auto folder = std::make_shared<Descriptor>(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  return flock(folder->get(), LOCK_EX) == 0 ? folder : nullptr;
}

}  // namespace bestplay
