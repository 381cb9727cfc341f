#include "platform/classroom/companions.hpp"

#include <algorithm>
#include <set>

#include "base/encoding.hpp"

namespace bestplay::classroom {
namespace {

struct JavaFile {
  HandIn* program;
  std::set<std::string> mentioned{};
  std::set<std::string> declared{};
  bool has_main = false;
};

JavaFile read_java(HandIn& program) {
  JavaFile file{&program};
  try {
    std::string previous;
    for (const Token& token : tokens_of(decode_text(program.submission.bytes()), Syntax::java)) {
      if (token.kind != Token::Kind::word) continue;
      const bool declares = previous == "class" || previous == "enum" || previous == "interface" ||
                            previous == "record";
      (declares ? file.declared : file.mentioned).insert(token.text);
      file.has_main = file.has_main || (previous == "void" && token.text == "main");
      previous = token.text;
    }
  } catch (const Error&) {
    file.has_main = true;  // Judging it will tell what is wrong.
  }
  return file;
}

/// Java names a file after its class, so the name tells who needs it.
void add_what_it_uses(JavaFile whole, const std::vector<JavaFile>& files,
                      std::set<std::string>& used) {
  for (bool has_grown = true; std::exchange(has_grown, false);) {
    for (const JavaFile& part : files) {
      const Submission& submission = part.program->submission;
      const std::string name = std::filesystem::path(submission.path).stem();
      if (part.has_main || !part.declared.contains(name) || !whole.mentioned.contains(name) ||
          whole.declared.contains(name))
        continue;
      whole.program->submission.rules.companions[name + ".java"] = submission.stored_at;
      whole.mentioned.insert(part.mentioned.begin(), part.mentioned.end());
      whole.declared.insert(part.declared.begin(), part.declared.end());
      used.insert(part.program->shown);
      has_grown = true;
    }
  }
}

}  // namespace

void join_java_files(std::vector<HandIn>& programs) {
  std::vector<JavaFile> parts;
  std::vector<HandIn*> wholes;
  for (HandIn& program : programs) {
    const Toolchain* toolchain = program.submission.toolchain;
    if (toolchain == nullptr || toolchain->id != "java") continue;
    JavaFile file = read_java(program);
    if (file.has_main) {
      wholes.push_back(&program);
    } else {
      parts.push_back(std::move(file));
    }
  }
  if (parts.empty()) return;
  std::set<std::string> used;
  for (HandIn* whole : wholes) add_what_it_uses(read_java(*whole), parts, used);
  std::erase_if(programs, [&](const HandIn& program) { return used.contains(program.shown); });
}

void add_headers(HandIn& program, const File& source, std::span<const File> files) {
  if (program.submission.toolchain->syntax != Syntax::c) return;
  const auto folder_of = [](const File& file) {
    return std::span(file.steps).first(file.steps.size() - 1);
  };
  for (const File& file : files) {
    if (!file.is_folder && file.trouble.empty() && is_a_header(file.steps.back()) &&
        std::ranges::equal(folder_of(file), folder_of(source)))
      program.submission.rules.companions[file.steps.back()] = file.stored_at;
  }
}

}  // namespace bestplay::classroom
