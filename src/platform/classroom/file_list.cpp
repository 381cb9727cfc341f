#include "platform/classroom/file_list.hpp"

#include <algorithm>

#include "base/encoding.hpp"
#include "base/printable.hpp"
#include "base/unicode.hpp"
#include "platform/classroom/zip_reader.hpp"
#include "platform/interrupt.hpp"
#include "platform/submission.hpp"

namespace bestplay::classroom {
namespace {

namespace fs = std::filesystem;

/// What systems, editors and build tools leave among a student's files.
bool is_left_by_a_tool(const std::string& name) {
  constexpr std::array names{
      "__macosx",      "__pycache__", "node_modules",     "venv",
      "site-packages", "cmakefiles",  "module-info.java", "package-info.java",
      "pch.cpp",       "stdafx.cpp",  "thumbs.db",        "desktop.ini"};
  const std::string lower = lower_case(name);
  return lower.starts_with('.') || lower.starts_with("cmake-build-") ||
         std::ranges::count(names, lower) > 0;
}

/// A Python environment may have any name.
void drop_environments(std::vector<File>& files) {
  std::vector<std::vector<std::string>> homes;
  for (const File& file : files) {
    if (file.steps.size() > 2 && file.steps.back() == "pyvenv.cfg")
      homes.emplace_back(file.steps.begin(), file.steps.end() - 1);
  }
  std::erase_if(files, [&](const File& file) {
    return std::ranges::any_of(homes, [&](const auto& home) {
      return std::ranges::mismatch(home, file.steps).in1 == home.end();
    });
  });
}

File below(const File& folder, const std::string& name) {
  const std::string readable = utf8_or_legacy(name);
  File file{folder.steps,
            fs::path(folder.shown) / (folder.is_archived ? composed(readable) : readable)};
  file.steps.push_back(composed(readable));
  file.is_archived = folder.is_archived;
  return file;
}

/// Nothing for what a tool left. Old Windows tools write backslashes.
std::optional<File> entry_in(File archive, const std::string& name) {
  std::string path = utf8_or_legacy(name);
  std::ranges::replace(path, '\\', '/');
  const std::size_t depth = archive.steps.size();
  constexpr std::size_t deepest = 64;
  archive.is_archived = true;
  for (const std::string& step : split(path, '/')) {
    if (step.empty() || step == "." || step == "..") continue;
    if (is_left_by_a_tool(step) || archive.steps.size() > deepest) return std::nullopt;
    archive = below(archive, step);
  }
  return archive.steps.size() > depth ? std::optional(archive) : std::nullopt;
}

/// The most bytes that are of use in a file of this name.
std::size_t room_for(const std::string& name) {
  const std::string lower = lower_case(name);
  if (is_a_zip(name)) return SIZE_MAX;
  if (lower.ends_with(".ipynb")) return largest_notebook;
  return toolchain_for(name) != nullptr || is_a_header(name) || lower.ends_with(".txt")
             ? largest_source
             : 0;
}

Text link_trouble(const File& file) {
  return text("{} is a link, which is not followed", "{} 파일은 링크라서 열지 않습니다",
              printable(file.steps.back()));
}

Text trouble_with(const File& file, const ZipReader::Entry& entry) {
  const std::string name = printable(file.steps.back());
  const std::size_t room = room_for(file.steps.back());
  if (entry.is_link) return link_trouble(file);
  if (entry.is_encrypted && room > 0)
    return text("{} has a password", "{} 파일에 암호가 걸려 있습니다", name);
  if (entry.size <= room || room == 0) return {};
  return text("{} is too large: over {} KB", "{} 파일이 너무 큽니다({} KB 초과)", name,
              room / 1024);
}

}  // namespace

bool is_a_zip(const std::string& name) {
  return lower_case(name).ends_with(".zip");
}

void FileList::require_room_for(const File& archive) {
  constexpr std::size_t most_bytes = most_archived_megabytes * megabyte;
  std::size_t files = archived_files_;
  std::size_t bytes = archived_bytes_;
  ZipReader zip(archive.stored_at, archive.shown);
  while (const std::optional<ZipReader::Entry> entry = zip.next()) {
    bytes += std::min(entry->size, most_bytes + 1);
    if (++files <= most_archived_files && bytes <= most_bytes) continue;
    fail("{} is too large: the zip files of a class may hold {} files and {} MB in all",
         "{} 파일이 너무 큽니다. 압축 파일은 모두 합쳐 파일 {}개, {} MB까지 풀 수 있습니다",
         printable(archive.shown), most_archived_files, most_archived_megabytes);
  }
  archived_files_ = files;
  archived_bytes_ = bytes;
}

void FileList::add_archive(const File& archive, int depth, std::vector<File>& files) {
  if (depth > most_nested_archives) {
    fail("{} is too deep: zip files may be nested {} deep",
         "{}: 압축 파일은 {}겹까지만 풀 수 있습니다", printable(archive.shown),
         most_nested_archives);
  }
  require_room_for(archive);
  ZipReader zip(archive.stored_at, archive.shown);
  while (const std::optional<ZipReader::Entry> entry = zip.next()) {
    throw_if_interrupted();
    std::optional<File> file = entry_in(archive, entry->name);
    if (!file) continue;
    file->is_folder = entry->is_folder || entry->name.ends_with('\\');
    file->trouble = trouble_with(*file, *entry);
    if (!file->is_folder && file->trouble.empty() && room_for(file->steps.back()) > 0) {
      try {
        zip.extract(file->stored_at = spool_.path() / std::to_string(spooled_++), entry->size);
      } catch (const Error& error) {
        file->trouble = text_of(error);
      }
    }
    add_file(std::move(*file), depth, files);
  }
}

void FileList::add_file(File file, int depth, std::vector<File>& files) {
  if (!file.is_folder && file.trouble.empty() && is_a_zip(file.steps.back())) {
    try {
      add_archive(file, depth + 1, files);
      file.is_folder = true;
    } catch (const Error& error) {
      file.trouble = text_of(error);
    }
  }
  files.push_back(std::move(file));
}

void FileList::add_folder(const File& folder, std::vector<File>& files) {
  throw_if_interrupted();
  std::error_code problem;
  const std::vector<fs::path> paths(fs::directory_iterator(folder.stored_at, problem), {});
  if (problem) {
    fail("cannot read {}: {}", "{} 폴더를 읽을 수 없습니다: {}", printable(folder.shown),
         system_reason(problem.value()));
  }
  for (const fs::path& path : paths) {
    if (is_left_by_a_tool(path.filename())) continue;
    File file = below(folder, path.filename());
    file.stored_at = path;
    file.is_folder = fs::is_directory(fs::symlink_status(path, problem));
    // A link among a student's own files could bring any file of the teacher's onto their page.
    if (!file.is_folder && (!fs::is_regular_file(path, problem) ||
                            (fs::is_symlink(path, problem) && file.steps.size() > 1)))
      file.trouble = link_trouble(file);
    try {
      if (file.is_folder) add_folder(file, files);
    } catch (const Error& error) {
      file.is_folder = false;
      file.trouble = text_of(error);
    }
    add_file(std::move(file), 0, files);
  }
}

std::vector<File> FileList::files_in(const std::string& path) {
  std::vector<File> files;
  const File root{{}, utf8_or_legacy(path), path};
  if (fs::is_directory(path)) {
    add_folder(root, files);
  } else {
    add_archive(root, 1, files);
  }
  drop_environments(files);
  std::ranges::stable_sort(files, {}, &File::steps);
  return files;
}

}  // namespace bestplay::classroom
