#include "classroom/roster/file_tree.hpp"

#include <algorithm>
#include <map>

#include "base/encoding.hpp"
#include "base/printable.hpp"
#include "base/unicode.hpp"
#include "os/files.hpp"
#include "os/interrupt.hpp"
#include "runner/submission.hpp"
#include "storage/zip_reader.hpp"

namespace bestplay::classroom {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_archived_files = 100'000;
constexpr std::size_t most_archived_megabytes = 1024;
constexpr int most_nested_archives = 3;

/// What systems, editors and build tools leave among a student's files.
bool is_left_by_a_tool(const std::string& name) {
  constexpr std::array names{"__pycache__",       "node_modules", "venv",
                             "site-packages",     "cmakefiles",   "module-info.java",
                             "package-info.java", "pch.cpp",      "pch.h",
                             "stdafx.cpp",        "stdafx.h"};
  const std::string lower = lower_case(name);
  return is_clutter(name) || lower.starts_with("cmake-build-") ||
         std::ranges::count(names, lower) > 0;
}

constexpr std::array marks_of_a_repository{".git", ".github"};

/// A Python environment may have any name, or be the student's folder itself.
void remove_tool_files(File& folder) {
  if (std::ranges::count(folder.inside, "pyvenv.cfg", &File::name) > 0) {
    std::erase_if(folder.inside, [](const File& file) {
      return std::ranges::count(
                 std::array{"pyvenv.cfg", "bin", "scripts", "lib", "lib64", "include", "share"},
                 lower_case(file.name)) > 0;
    });
    if (folder.inside.empty()) folder.name = "venv";
  }
  for (File& file : folder.inside) remove_tool_files(file);
  std::erase_if(folder.inside, [](const File& file) { return is_left_by_a_tool(file.name); });
  folder.inside.sort([](const File& one, const File& other) { return one.name < other.name; });
}

File& add_to(File& folder, const std::string& name) {
  const std::string readable = readable_name(name);
  const bool is_archived = folder.is_archived || !fs::is_directory(folder.stored_at);
  return folder.inside.emplace_back(
      File{.name = composed(readable),
           .shown = fs::path(folder.shown) / (is_archived ? composed(readable) : readable),
           .is_archived = is_archived});
}

/// The steps of an entry's name, up to any that a tool left.
struct Steps {
  std::vector<std::string> names;
  bool leads_to_a_file;
  bool ends_in_a_repository = false;
};

Steps steps_of(const ZipReader::Entry& entry) {
  constexpr std::size_t deepest = 64;
  std::vector<std::string> names;
  for (const std::string& step : entry.steps) {
    if (is_left_by_a_tool(step) || names.size() == deepest)
      return {names, false, std::ranges::count(marks_of_a_repository, step) > 0};
    names.push_back(step);
  }
  return {names, !entry.is_folder && !names.empty()};
}

/// The most bytes that are of use in a file of this name.
std::size_t size_limit_for(const std::string& name) {
  const std::string lower = lower_case(name);
  if (is_a_zip(name)) return SIZE_MAX;
  if (lower.ends_with(".ipynb")) return largest_notebook;
  return toolchain_for(name) != nullptr || is_a_header(name) || lower.ends_with(".txt")
             ? largest_source
             : 0;
}

Text link_trouble(const File& file) {
  return text("{} is a link, which is not followed", "{} 파일은 링크라서 열지 않습니다",
              printable(file.name));
}

Text trouble_with(const File& file, const ZipReader::Entry& entry) {
  const std::string name = printable(file.name);
  const std::size_t limit = size_limit_for(file.name);
  if (entry.is_link) return link_trouble(file);
  if (entry.is_encrypted && limit > 0)
    return text("{} has a password", "{} 파일에 암호가 걸려 있습니다", name);
  if (entry.size <= limit || limit == 0) return {};
  return text("{} is too large: over {} KB", "{} 파일이 너무 큽니다({} KB 초과)", name,
              limit / 1024);
}

}  // namespace

Files entries_in(const File& folder) {
  Files entries;
  for (const File& file : folder.inside) entries.push_back(&file);
  return entries;
}

bool is_a_program(const File& file) {
  return !file.is_folder && toolchain_for(file.name) != nullptr;
}

std::string stem_of(const File& file) {
  if (file.is_folder && !is_a_zip(file.name)) return file.name;
  const fs::path stem = fs::path(file.name).stem();
  return is_a_program(file) && lower_case(file.name).ends_with(".txt") ? stem.stem() : stem;
}

fs::path folder_of(const File& file) {
  return (fs::absolute(file.shown) / "").lexically_normal().parent_path().parent_path();
}

/// The limits apply to each zip, and to the total that is extracted from them all.
void FileTrees::require_within_limits(const File& archive) {
  constexpr std::size_t most_bytes = most_archived_megabytes * megabyte;
  Totals whole;
  Totals taken = taken_;
  ZipReader zip(archive.stored_at, archive.shown);
  while (const std::optional<ZipReader::Entry> entry = zip.next()) {
    const std::size_t bytes = std::min(entry->size, most_bytes + 1);
    const Steps steps = steps_of(*entry);
    whole = {whole.files + 1, whole.bytes + bytes};
    if (steps.leads_to_a_file)
      taken = {taken.files + 1,
               taken.bytes + (bytes <= size_limit_for(steps.names.back()) ? bytes : 0)};
    if (std::max(whole.files, taken.files) <= most_archived_files &&
        std::max(whole.bytes, taken.bytes) <= most_bytes)
      continue;
    fail("{} is too large: the zip files of a class may hold {} files and {} MB",
         "{} 파일이 너무 큽니다. 압축 파일은 파일 {}개, {} MB까지 풀 수 있습니다",
         printable(archive.shown), most_archived_files, most_archived_megabytes);
  }
  taken_ = taken;
}

void FileTrees::read_archive(File& archive, int depth) {
  if (depth > most_nested_archives) {
    fail("{} is too deep: zip files may be nested {} deep",
         "{}: 압축 파일은 {}겹까지만 풀 수 있습니다", printable(archive.shown),
         most_nested_archives);
  }
  require_within_limits(archive);
  std::map<std::pair<File*, std::string>, File*> folders;
  ZipReader zip(archive.stored_at, archive.shown);
  while (const std::optional<ZipReader::Entry> entry = zip.next()) {
    throw_if_interrupted();
    const Steps steps = steps_of(*entry);
    File* folder = &archive;
    for (const std::string& name :
         std::span(steps.names).first(steps.names.size() - (steps.leads_to_a_file ? 1 : 0))) {
      File*& known = folders[{folder, name}];
      if (known == nullptr) known = &add_to(*folder, name);
      (folder = known)->is_folder = true;
    }
    folder->is_repository |= steps.ends_in_a_repository;
    if (!steps.leads_to_a_file) continue;
    File& file = add_to(*folder, steps.names.back());
    file.trouble = trouble_with(file, *entry);
    if (!file.trouble.empty() || size_limit_for(file.name) == 0) continue;
    try {
      zip.extract(file.stored_at = extracted_.path() / std::to_string(extracted_count_++),
                  entry->size);
      open(file, depth, /*follows_links=*/false);
    } catch (const Error& error) {
      file.trouble = text_of(error);
    }
  }
}

void FileTrees::read_folder(File& folder, bool follows_links) {
  throw_if_interrupted();
  std::error_code problem;
  for (const char* mark : marks_of_a_repository)
    folder.is_repository |= fs::exists(fs::path(folder.stored_at) / mark, problem);
  for (const fs::path& path : list_folder(folder.stored_at)) {
    if (is_left_by_a_tool(path.filename())) continue;
    File& file = add_to(folder, path.filename());
    file.stored_at = path;
    const fs::file_status status = fs::symlink_status(path, problem);
    if (fs::is_directory(status) ||
        fs::is_regular_file(follows_links ? fs::status(path, problem) : status)) {
      open(file, 0, /*follows_links=*/false);
    } else {
      file.trouble = link_trouble(file);
    }
  }
}

/// An error is recorded in the file's `trouble`, so that the other files are still read.
void FileTrees::open(File& file, int depth, bool follows_links) {
  try {
    std::error_code missing;
    if (fs::is_directory(file.stored_at, missing)) {
      read_folder(file, follows_links);
    } else if (is_a_zip(file.name)) {
      read_archive(file, depth + 1);
    } else {
      if (file.is_an_operand) require_readable(file.stored_at);
      return;
    }
    file.is_folder = true;
  } catch (const Error& error) {
    file.inside.clear();
    file.trouble = text_of(error);
  }
}

File FileTrees::tree_at(const std::string& path, bool is_a_whole_class) {
  const std::string shown = readable_name(path);
  const fs::path whole = (fs::absolute(shown) / "").lexically_normal().parent_path();
  File root{.name = composed(whole.filename().string()),
            .shown = shown,
            .stored_at = path,
            .is_an_operand = true};
  // Without its last slash, it is the start of every path inside it.
  root.shown.erase(std::max<std::size_t>(shown.find_last_not_of('/') + 1, 1));
  open(root, 0, is_a_whole_class);
  remove_tool_files(root);
  return root;
}

}  // namespace bestplay::classroom
