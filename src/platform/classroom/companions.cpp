#include "platform/classroom/companions.hpp"

#include <algorithm>
#include <set>

#include "base/encoding.hpp"
#include "base/sorting.hpp"

namespace bestplay::classroom {
namespace {

namespace fs = std::filesystem;

struct Outline {
  HandIn* file;
  std::string name;  ///< By which another file would use it.
  std::set<std::string> used{};
  std::set<std::string> declared{};
  bool may_be_a_part = false;
};

Outline outline_of(HandIn& file) {
  constexpr std::string_view moodles_prefix = "_assignsubmission_file_";
  const Syntax syntax = file.submission.toolchain->syntax;
  Outline outline{&file, fs::path(file.shown).stem()};
  if (const std::size_t at = outline.name.find(moodles_prefix); at != std::string::npos)
    outline.name.erase(0, at + moodles_prefix.size());
  bool has_main = false;
  std::string previous;
  for (const Token& token : tokens_of(decode_text(file.submission.bytes()), syntax)) {
    if (token.kind != Token::Kind::word) continue;
    if (previous == "class" || previous == "enum" || previous == "interface" ||
        previous == "record") {
      outline.declared.insert(token.text);
    } else if (syntax == Syntax::java || previous == "import" || previous == "from") {
      outline.used.insert(token.text);
    }
    has_main = has_main || (previous == "void" && token.text == "main");
    previous = token.text;
  }
  // Among loose files, a Python one is some student's whole program.
  outline.may_be_a_part = syntax == Syntax::java
                              ? !has_main && outline.declared.contains(outline.name)
                              : !file.owner.empty() && outline.name != "main";
  return outline;
}

/// Only of one student. Java's may lie in other packages; the nearest comes first.
std::vector<const Outline*> parts_near(const Outline& whole, const std::vector<Outline>& outlines) {
  const HandIn& main = *whole.file;
  const bool has_packages =
      !main.owner.empty() && main.submission.toolchain->syntax == Syntax::java;
  std::vector<const Outline*> parts;
  for (const Outline& part : outlines) {
    const HandIn& other = *part.file;
    if (part.may_be_a_part && &other != &main && other.owner == main.owner &&
        other.submission.toolchain == main.submission.toolchain &&
        (has_packages || fs::path(other.shown).parent_path() == fs::path(main.shown).parent_path()))
      parts.push_back(&part);
  }
  sort_by(parts, [&](const Outline* part) {
    return main.shown.end() - std::ranges::mismatch(main.shown, part->file->shown).in1;
  });
  return parts;
}

void add_what_it_uses(Outline whole, const std::vector<Outline>& outlines,
                      std::set<std::string>& joined) {
  const std::vector<const Outline*> parts = parts_near(whole, outlines);
  whole.declared.insert(whole.name);
  for (bool has_grown = true; std::exchange(has_grown, false);) {
    for (const Outline* part : parts) {
      if (!whole.used.contains(part->name) || !whole.declared.insert(part->name).second) continue;
      const Submission& source = part->file->submission;
      whole.file->submission.rules.companions[part->name + source.toolchain->extensions.front()] =
          source.stored_at;
      whole.used.insert(part->used.begin(), part->used.end());
      joined.insert(part->file->shown);
      has_grown = true;
    }
  }
}

void index_folders(const File& folder, std::map<std::string, const File*>& folder_of) {
  for (const File& file : folder.inside) {
    folder_of[file.shown] = &folder;
    index_folders(file, folder_of);
  }
}

}  // namespace

void join_files_of_one_program(std::vector<HandIn>& hand_ins) {
  std::map<std::string, std::vector<HandIn*>> by_owner;
  for (HandIn& hand_in : hand_ins) {
    const Toolchain* toolchain = hand_in.submission.toolchain;
    if (toolchain != nullptr && (toolchain->id == "java" || toolchain->id == "python"))
      by_owner[hand_in.owner].push_back(&hand_in);
  }
  std::set<std::string> joined;
  for (const auto& [owner, files] : by_owner) {
    std::vector<Outline> outlines;
    for (HandIn* file : files) {
      try {
        outlines.push_back(outline_of(*file));
      } catch (const Error&) {
        continue;  // Judging it will tell what is wrong.
      }
    }
    for (const Outline& outline : outlines) {
      const bool is_python = outline.file->submission.toolchain->syntax == Syntax::python;
      if ((is_python || !outline.may_be_a_part) && !joined.contains(outline.file->shown))
        add_what_it_uses(outline, outlines, joined);
    }
  }
  std::erase_if(hand_ins, [&](const HandIn& hand_in) { return joined.contains(hand_in.shown); });
}

void add_headers(std::vector<HandIn>& hand_ins, const File& tree) {
  std::map<std::string, const File*> folder_of;
  index_folders(tree, folder_of);
  std::set<std::string> students;
  for (const HandIn& hand_in : hand_ins) students.insert(hand_in.student);
  for (HandIn& program : hand_ins) {
    if (!program.trouble.empty() || program.submission.toolchain->syntax != Syntax::c) continue;
    auto& headers = program.submission.rules.companions;
    for (const File& file : folder_of.at(program.shown)->inside) {
      if (!file.is_folder && !file.is_an_operand && file.trouble.empty() && is_a_header(file.name))
        headers[file.name] = file.stored_at;
    }
    std::erase_if(headers, [&](const auto& header) {
      const std::string name = fs::path(header.first).stem();
      return program.owner.empty() && name != program.student && students.contains(name);
    });
  }
}

}  // namespace bestplay::classroom
