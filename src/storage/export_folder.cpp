#include "storage/export_folder.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "base/lasting_hash.hpp"
#include "base/printable.hpp"
#include "os/files.hpp"
#include "os/run.hpp"

namespace bestplay {
namespace {

namespace fs = std::filesystem;

/// This file has a line, made by `record_of`, for each file that was exported.
constexpr std::string_view name_of_record = ".bestplay-export";

/// Early releases wrote no record. These are the hashes of the records that they would have
/// written, for each problem and format, so that a user's old export can still be replaced.
constexpr auto unrecorded_exports = std::to_array<std::uint32_t>(
    {0xfe75aa7a, 0x2078a1cc, 0x76c9388e, 0xa9ca4ba0, 0xec18e052, 0x2d166b66, 0xb54f3bca, 0x05f932b0,
     0x7e9bb0a9, 0x05c473a4, 0x671d3b87, 0x1a1fa65f, 0x6062590c, 0x721beedf, 0x3a3f401e, 0x7f970735,
     0xd8d08773, 0xa98814e0, 0x814eaccb, 0xbea1c666, 0xb80479f4, 0x7fadc903, 0x9405cb80, 0x74f0d134,
     0x3f7492a9, 0x42a9cea8, 0xedb4b9be, 0x62bf8672, 0x3c922c6f, 0xc1ad1f91, 0x1b50dfce, 0xbe21c0a9,
     0x8a34258b, 0x3f0c7519, 0xaaab6a34, 0x7c4d58af, 0x8fc5706a, 0xd5d95b8d, 0xcc7a5095, 0x7ca7e5dc,
     0x86517417, 0xe7ffe796, 0x9c2a40e2, 0xd7683b18, 0x5a8dadbe, 0x62786805, 0xe7ecb92d, 0x4a095061,
     0xf5a0819e, 0x11997c2e});

std::string record_of(const std::string& name, std::string_view contents) {
  return fmt::format("{:08x} {}", lasting_hash(contents), name);
}

/// The record that each file below the folder would have, by its name.
void add_files_below(const fs::path& root, const fs::path& folder,
                     std::map<std::string, std::string>& records) {
  constexpr std::size_t largest_exported = 16 * megabyte;
  for (const fs::path& path : list_folder(folder)) {
    const std::string name = path.lexically_relative(root);
    const fs::file_status status = fs::symlink_status(path);
    if (fs::is_directory(status)) {
      add_files_below(root, path, records);
    } else {
      const bool may_be_ours =
          fs::is_regular_file(status) && fs::file_size(path) <= largest_exported;
      records[name] = may_be_ours ? record_of(name, read_file(path, largest_exported)) : name;
    }
  }
}

bool is_named_as_a_test(const std::string& name) {
  return name.find_first_not_of("0123456789") == 3 &&
         (name.ends_with(".in") || name.ends_with(".out"));
}

bool is_named_as_in_a_package(const std::string& name) {
  return std::ranges::any_of(std::array{"problem.yaml", "problem_statement/", "data/",
                                        "input_validators/", "submissions/"},
                             [&](const char* start) { return name.starts_with(start); });
}

std::set<std::string> records_of_earlier_exports(
    const fs::path& folder, const std::map<std::string, std::string>& present) {
  std::set<std::string> records;
  if (fs::exists(folder / name_of_record)) {
    for (const std::string& line : split(read_file(folder / name_of_record, megabyte), '\n'))
      records.insert(line);
  }
  for (const auto& is_in_format : {is_named_as_a_test, is_named_as_in_a_package}) {
    std::vector<std::string> lines;
    for (const auto& [name, record] : present) {
      if (is_in_format(name)) lines.push_back(record);
    }
    if (std::ranges::count(unrecorded_exports, lasting_hash(join(lines, "\n"))) > 0)
      records.insert(lines.begin(), lines.end());
  }
  return records;
}

}  // namespace

std::size_t write_package(const fs::path& folder, const Package& package) {
  std::map<std::string, std::string> present;
  add_files_below(folder, folder, present);
  std::set<std::string> ours = records_of_earlier_exports(folder, present);
  std::vector<std::string> written;
  for (const auto& [name, contents] : package)
    ours.insert(written.emplace_back(record_of(name, contents)));
  std::vector<std::string> outdated;
  std::size_t others = 0;
  for (const auto& [name, record] : present) {
    if (ours.contains(record)) {
      if (!package.contains(name)) outdated.push_back(name);
    } else if (package.contains(name)) {
      fail(
          "will not overwrite {}: bestplay did not write it, or it has been edited since; move "
          "it, or name a new folder",
          "{} 파일은 bestplay가 만들지 않았거나 그 뒤에 수정되어 덮어쓰지 않습니다. 파일을 "
          "옮기거나 새 폴더를 지정하세요",
          printable((folder / name).string()));
    } else {
      ++others;
    }
  }
  // Old and new alike are on record meanwhile, so that a stopped export can be run again.
  write_file(folder / name_of_record, join(std::vector(ours.begin(), ours.end()), "\n"));
  write_files(folder, package);
  for (const std::string& name : outdated) fs::remove(folder / name);
  write_file(folder / name_of_record, join(written, "\n"));
  return others;
}

}  // namespace bestplay
