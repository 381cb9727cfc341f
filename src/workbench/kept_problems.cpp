#include "workbench/kept_problems.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "base/printable.hpp"
#include "base/unicode.hpp"
#include "kit/described/literals.hpp"
#include "os/scratch.hpp"
#include "own/described_tests.hpp"
#include "own/samples.hpp"

namespace bestplay::workbench {
namespace {

using FileTexts = std::map<std::string, std::string>;

bool is_only_blanks(const std::string& words) {
  return words_of(words).empty();
}

/// The folder may be shared with people on Windows.
std::string folder_name_for(const std::string& title) {
  constexpr std::size_t longest = 200;
  std::string name = composed(title);
  std::ranges::replace_if(
      name,
      [](unsigned char byte) {
        return byte < ' ' || contains("/\\:*?\"<>|", std::string(1, static_cast<char>(byte)));
      },
      ' ');
  name = join(words_of(name), " ");
  name.erase(0, name.find_first_not_of(". "));
  name.erase(name.find_last_not_of(". ") + 1);
  if (name.empty()) fail("Give the problem a title.", "문제 제목을 적어 주세요.");
  if (name.size() > longest) fail("The title is too long.", "제목이 너무 깁니다.");
  return name;
}

FileTexts samples_and_references_of(const Json& pasted) {
  FileTexts files;
  for (int count = 0; const Json& sample : pasted.at("samples")) {
    const std::string input = own::as_a_test(sample.at("input").get<std::string>());
    const std::string output = own::as_a_test(sample.at("output").get<std::string>());
    if (is_only_blanks(input)) continue;
    if (own::looks_like_arguments(input) && !files.contains("examples.txt") &&
        example_table_in(input, {"the table", "표"})) {
      files["examples.txt"] = input;
      continue;
    }
    files[fmt::format("sample-{}.in", ++count)] = input;
    if (!is_only_blanks(output)) files[fmt::format("sample-{}.out", count)] = output;
  }
  if (files.empty()) fail("Paste a sample's input.", "예제 입력을 붙여 넣어 주세요.");
  int count = 0;
  for (const Json& program : pasted.at("references")) {
    if (is_only_blanks(program.at("source"))) continue;
    const Toolchain& toolchain = toolchain_called(program.at("toolchain"));
    files[fmt::format("reference-{}{}", ++count, toolchain.extensions.front())] =
        program.at("source");
  }
  if (count == 0) fail("Paste a right solution.", "정답 코드를 붙여 넣어 주세요.");
  return files;
}

void require_description_to_fit(const own::Layout& layout) {
  own::DescribedTests tests(read_description(layout.description, {"the description", "입력 설명"}),
                            {});
  for (const own::TestFile& test : layout.tests) {
    for (const own::Sample& sample :
         own::samples_of(test, layout.form.value_or(Form::standard_input)))
      tests.add_sample(sample.input, test.input.filename());
  }
}

}  // namespace

std::vector<own::Path> kept_folders(const Store& store) {
  const own::Path all = store.folder() / "problems";
  std::vector<own::Path> folders =
      std::filesystem::exists(all) ? list_folder(all) : std::vector<own::Path>();
  std::erase_if(folders, [](const own::Path& folder) {
    return own::format_of(folder) != own::Format::described;
  });
  return folders;
}

own::Path kept_folder(const Store& store, const std::string& name) {
  for (const own::Path& folder : kept_folders(store)) {
    if (folder.filename() == name) return folder;
  }
  fail("There is no problem called {}.", "{} 문제를 찾을 수 없습니다.", printable(name, 80));
}

own::Given parts_of_pasted(const Store& store, const Json& pasted, const own::Path& scratch) {
  own::Given given;
  FileTexts files;
  if (const std::string description = pasted.at("description"); !is_only_blanks(description)) {
    read_description(description,
                     {"the description", "입력 설명"});  // For its own words on a mistake.
    files["input.spec"] = description;
    given["--spec"] = {scratch / "input.spec"};
  }
  if (pasted.contains("keptAs")) {
    given["DIR"] = {kept_folder(store, pasted["keptAs"])};
  } else {
    files.merge(samples_and_references_of(pasted));
    given["--tests"] = {scratch};
    for (const auto& [name, words] : files) {
      if (name.starts_with("reference")) given["--reference"].push_back(scratch / name);
    }
  }
  write_files(scratch, files);
  return given;
}

std::string keep_problem(const Store& store, const Json& pasted) {
  const std::string description = pasted.at("description");
  if (is_only_blanks(description)) fail("The description is empty.", "입력 설명이 비어 있습니다.");
  const Scratch scratch;
  require_description_to_fit(own::layout_of(parts_of_pasted(store, pasted, scratch.path())));
  const FileLock held = store.lock();
  if (pasted.contains("keptAs")) {
    const own::Path file = kept_folder(store, pasted["keptAs"]) / "input.spec";
    if (read_text_file(file, largest_description) != pasted.at("before").get<std::string>()) {
      fail("{} was changed elsewhere meanwhile. Copy your text, and open this page again.",
           "그사이 {} 파일이 다른 곳에서 바뀌었습니다. 쓴 내용을 복사해 두고 이 페이지를 다시 "
           "여세요.",
           printable(file.string()));
    }
    write_file(file, description);
    return pasted["keptAs"];
  }
  std::string name = folder_name_for(pasted.at("title"));
  const own::Path folder = store.folder() / "problems" / name;
  if (std::filesystem::exists(std::filesystem::symlink_status(folder)))
    fail("There is already a problem called {}.", "{} 문제가 이미 있습니다.", printable(name));
  write_files(folder, samples_and_references_of(pasted));
  write_file(folder / "input.spec", description);  // Last, since it makes the folder a problem.
  return name;
}

}  // namespace bestplay::workbench
