#include "storage/test_folder.hpp"

#include <algorithm>
#include <set>

#include "base/printable.hpp"
#include "base/text.hpp"
#include "storage/zip_reader.hpp"

namespace bestplay {
namespace {

namespace fs = std::filesystem;

bool is_part_of_a_test(const ZipReader::Entry& entry) {
  if (entry.is_folder || entry.is_link || entry.steps.empty() ||
      std::ranges::any_of(entry.steps, is_clutter))
    return false;
  const std::string extension = lower_case(fs::path(entry.steps.back()).extension());
  return extension == ".in" || extension == ".out" || extension == ".ans";
}

/// How many folders all the tests share. Throws `Error` if they are too much to unpack.
std::size_t shared_depth_in(const std::string& path) {
  constexpr std::size_t most_files = 100'000;
  constexpr std::size_t most_megabytes = 1024;
  std::vector<std::string> shared;
  std::size_t files = 0;
  std::size_t bytes = 0;
  ZipReader zip(path, path);
  while (const std::optional<ZipReader::Entry> entry = zip.next()) {
    if (!is_part_of_a_test(*entry)) continue;
    if (entry->is_encrypted)
      fail("{} has a password", "{} 파일에 암호가 걸려 있습니다", printable(path));
    const std::vector<std::string> folders(entry->steps.begin(), entry->steps.end() - 1);
    if (files++ == 0) shared = folders;
    shared.erase(std::ranges::mismatch(shared, folders).in1, shared.end());
    bytes += std::min(entry->size, SIZE_MAX / 2);
    if (files <= most_files && bytes <= most_megabytes << 20) continue;
    fail("{} is too large: a zip of tests may hold {} files and {} MB",
         "{} 파일이 너무 큽니다. 테스트 압축 파일은 파일 {}개, {} MB까지 풀 수 있습니다",
         printable(path), most_files, most_megabytes);
  }
  return shared.size();
}

}  // namespace

// A zip's folders become parts of names, as in sample-1.in, so no name in it can lead elsewhere.
TestFolder::TestFolder(const std::string& given) : given_(given), path_(given) {
  std::error_code missing;
  if (!is_a_zip(given) || fs::is_directory(given, missing)) return;
  const std::size_t depth = shared_depth_in(given);
  path_ = unzipped_.emplace().path() / given_.filename();
  make_folder(path_);
  std::set<std::string> names;
  ZipReader zip(given, given);
  while (const std::optional<ZipReader::Entry> entry = zip.next()) {
    if (!is_part_of_a_test(*entry)) continue;
    const std::vector<std::string>& steps = entry->steps;
    const std::string name =
        join(std::vector(steps.data() + depth, steps.data() + steps.size()), "-");
    if (!names.insert(name).second) {
      fail("{} has two files named {}", "{} 파일에 이름이 같은 파일이 둘 있습니다: {}",
           printable(given), printable(name));
    }
    zip.extract(path_ / name, entry->size);
  }
}

std::optional<fs::path> answer_beside(fs::path input) {
  for (const char* extension : {".ans", ".ANS", ".out", ".OUT"}) {
    if (fs::exists(input.replace_extension(extension))) return input;
  }
  return std::nullopt;
}

}  // namespace bestplay
