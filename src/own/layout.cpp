#include "own/layout.hpp"

#include <algorithm>

#include "base/printable.hpp"
#include "os/files.hpp"
#include "own/formats/formats.hpp"
#include "own/samples.hpp"

namespace bestplay::own {
namespace {

namespace fs = std::filesystem;

std::string id_for(const std::string& name) {
  std::string id;
  for (const unsigned char byte : lower_case(name)) {
    if (std::isalnum(byte) != 0) {
      id += static_cast<char>(byte);
    } else if (!id.empty() && !id.ends_with('-')) {
      id += '-';
    }
  }
  id.erase(id.find_last_not_of('-') + 1);
  return id.empty() ? "problem" : id.substr(0, 40);
}

[[noreturn]] void refuse_language(const Program& program) {
  fail("{} is in {}, which bestplay cannot run; the languages are {}",
       "{} 파일의 언어({})는 실행할 수 없습니다. 쓸 수 있는 언어: {}",
       printable(program.path.string()), printable(program.language), toolchain_ids());
}

bool is_unsupported(const Program& program) {
  return program.toolchain == nullptr;
}

/// Drops, with a warning, each program that cannot run and that the problem can do without.
void leave_out_unsupported_programs(Layout& layout) {
  if (layout.checker && is_unsupported(*layout.checker)) refuse_language(*layout.checker);
  std::vector<Program> left_out;
  std::ranges::copy_if(layout.generators, std::back_inserter(left_out), is_unsupported);
  std::erase_if(layout.generators, is_unsupported);
  std::erase_if(layout.tests, [&](const TestFile& test) {
    if (!test.printer || !is_unsupported(*test.printer)) return false;
    left_out.push_back(*test.printer);
    return true;
  });
  if (!left_out.empty() && layout.tests.empty() && layout.generators.empty())
    refuse_language(left_out.front());
  // All validators go if one does, since the others would pass what that one is there to refuse.
  if (const auto one = std::ranges::find_if(layout.validators, is_unsupported);
      one != layout.validators.end()) {
    left_out.push_back(*one);
    layout.validators.clear();
  }
  if (!layout.references.empty() && std::ranges::all_of(layout.references, is_unsupported)) {
    if (!layout.generators.empty() || layout.has_no_input ||
        std::ranges::any_of(layout.tests, [](const TestFile& test) { return !test.answer; }))
      refuse_language(layout.references.front());
    left_out.push_back(layout.references.front());
  }
  std::erase_if(layout.references, is_unsupported);
  for (const Program& program : left_out) {
    layout.warnings.push_back(
        {WarningKind::foreign_helper_left_out,
         {verbatim(printable(program.path.string())), verbatim(printable(program.language))}});
  }
}

void require_complete(const Layout& layout, bool is_given_inputs) {
  if (layout.needs_checker && !layout.checker) {
    fail("this problem has several right answers, and no checker; give one with --checker FILE",
         "정답이 여러 가지인 문제인데 체커가 없습니다. --checker FILE로 지정하세요");
  }
  // A function's examples may be the calls in a program.
  if (!layout.has_inputs() && !is_given_inputs && layout.form != Form::function) refuse_no_inputs();
  if (!layout.references.empty()) return;
  if (!layout.generators.empty() || !layout.description.empty() || layout.has_no_input ||
      (layout.tests.empty() && layout.form != Form::function)) {
    fail("nothing tells the right answers; give --reference FILE",
         "정답을 알 방법이 없습니다. --reference FILE을 지정하세요");
  }
  for (const TestFile& test : layout.tests) {
    if (test.answer || layout.form == Form::function) continue;  // A table has its answers.
    fail("{} has no answer beside it; add that file, or give --reference FILE",
         "{} 파일의 정답 파일이 없습니다. 정답 파일을 넣거나 --reference FILE을 지정하세요",
         printable(layout.shown(test.input).string()));
  }
}

std::vector<Program*> programs_in(Layout& layout) {
  std::vector<Program*> programs;
  for (std::vector<Program>* some : {&layout.references, &layout.generators, &layout.validators}) {
    for (Program& program : *some) programs.push_back(&program);
  }
  if (layout.checker) programs.push_back(&*layout.checker);
  for (TestFile& test : layout.tests) {
    if (test.printer) programs.push_back(&*test.printer);
  }
  return programs;
}

/// Through a link, a stranger's problem could put any file of the user's in a report or a sandbox.
/// Links between problems of testcase.ac are allowed, since those share files.
void refuse_link_out(const Path& file, const Path& folder, Format format) {
  std::error_code missing;
  const Path real = fs::canonical(file, missing);
  if (missing || is_within(real, folder) ||
      (format == Format::testcase_ac && format_of(real.parent_path()) == format))
    return;
  fail("{} is a link that leads out of the problem's folder; put the file itself there",
       "{} 파일은 문제 폴더 밖을 가리키는 링크입니다. 링크 대신 파일을 직접 넣으세요",
       printable(file.string()));
}

void read_folder(const Path& folder, Layout& layout) {
  const Format format = format_of(folder);
  if (format == Format::none) {
    fail("{} is no problem's folder: it has no input.spec, problem.yaml, correct_* or NAME.in",
         "{}: 문제 폴더가 아닙니다. input.spec, problem.yaml, correct_*, NAME.in 중 어느 것도 "
         "없습니다",
         printable(folder.string()));
  }
  if (format == Format::pairs) {
    layout.tests = pairs_in(folder);
    return;
  }
  if (format == Format::kattis) read_kattis(folder, layout);
  if (format == Format::testcase_ac) read_testcase_ac(folder, layout);
  const Path real = fs::canonical(folder);
  if (format == Format::described) {
    for (const char* name : {"input.spec", "statement.md"})
      refuse_link_out(folder / name, real, format);
    read_described(folder, layout);
  }
  layout.has_stated_limits = format != Format::described;
  for (Program* program : programs_in(layout)) {
    program->problem_folder = real;
    refuse_link_out(program->path, real, format);
  }
  for (const TestFile& test : layout.tests) {
    refuse_link_out(test.input, real, format);
    if (test.answer) refuse_link_out(*test.answer, real, format);
  }
}

void take_option(const std::string& option, const std::vector<std::string>& paths, Layout& layout) {
  if (option == "--spec") return take_description(paths.back(), layout);
  std::vector<Program> programs;
  for (const std::string& path : paths) {
    if (option == "--tests") {
      const auto& folder = layout.test_folders.emplace_back(std::make_shared<TestFolder>(path));
      list_folder(folder->path());  // It says why there is no such folder.
      std::vector<TestFile> tests = pairs_in(folder->path());
      if (tests.empty()) tests = samples_in_folder(folder->path());
      if (tests.empty())
        fail("{} has no file named NAME.in", "{}에 NAME.in 형태의 파일이 없습니다",
             printable(path));
      layout.tests.insert(layout.tests.begin(), tests.begin(), tests.end());
      continue;
    }
    require_readable(path);
    if (is_unsupported(programs.emplace_back(program_at(path)))) refuse_language(programs.back());
  }
  if (option == "--reference" || option == "PEERS") layout.references = programs;
  if (option == "--generator") layout.generators = programs;
  if (option == "--validator") layout.validators = programs;
  if (option == "--checker") layout.checker = programs.back();
}

/// A program that has a function and also reads input may be either, and its samples then decide.
void settle_form(const Given& given, Layout& layout) {
  if (const auto asked = given.find("--form"); asked != given.end()) {
    const std::optional<Form> form = form_called(asked->second.back());
    if (!layout.description.empty() &&
        (form == Form::function) != (layout.form == Form::function)) {
      fail(
          "--form function goes with a description that has the line `function`, and only with one",
          "--form function은 `function` 줄이 있는 입력 설명과만 함께 쓸 수 있고, 그런 설명은 다른 "
          "형식으로 쓸 수 없습니다");
    }
    layout.form = form;
  }
  if (layout.form || layout.has_stated_limits || !layout.description.empty()) return;
  const auto is_only_a_function = [](const Program& program) {
    const SourceForm source = form_of_source(program);
    return source.is_a_function && !source.reads_input;
  };
  const auto is_a_table = [](const TestFile& test) {
    return test.input.filename() == "examples.txt";
  };
  if (std::ranges::any_of(layout.references, is_only_a_function) ||
      std::ranges::any_of(layout.tests, is_a_table))
    layout.form = Form::function;
}

}  // namespace

void refuse_no_inputs() {
  fail(
      "this problem has no inputs; give a sample with --input FILE, or else --spec FILE, "
      "--generator FILE or --tests DIR",
      "넣어 볼 입력이 없습니다. --input FILE로 예제를 주거나 --spec FILE, --generator FILE, "
      "--tests DIR 중 하나를 지정하세요");
}

Path Layout::shown(const Path& file) const {
  for (const std::shared_ptr<const TestFolder>& folder : test_folders) {
    if (is_within(file, folder->path())) return folder->shown(file);
  }
  return file;
}

bool Layout::has_programs() const {
  return !references.empty() || !generators.empty() || !validators.empty() || checker ||
         std::ranges::any_of(tests, [](const TestFile& test) { return test.printer.has_value(); });
}

std::string with_constants(std::string words, const Constants& constants) {
  for (std::size_t at = 0; (at = words.find("{{", at)) != std::string::npos;) {
    const auto found = std::ranges::find_if(constants, [&](const auto& constant) {
      return words.compare(at, constant.first.size(), constant.first) == 0;
    });
    if (found != constants.end()) words.replace(at, found->first.size(), found->second);
    at += found != constants.end() ? found->second.size() : 1;
  }
  return words;
}

std::vector<Path> entries_of(const Path& folder) {
  std::error_code missing;
  return fs::is_directory(folder, missing) ? list_folder(folder) : std::vector<Path>();
}

Program program_at(const Path& path) {
  static const std::map<std::string, std::string> names{
      {".go", "Go"},     {".rs", "Rust"}, {".cs", "C#"},      {".ctd", "checktestdata"},
      {".viva", "VIVA"}, {".rb", "Ruby"}, {".hs", "Haskell"}, {".sh", "shell"}};
  const std::string extension = lower_case(path.extension());
  const auto known = names.find(extension);
  return {.path = path,
          .toolchain = toolchain_for(path),
          .language = known != names.end() ? known->second : '"' + extension + '"',
          .name = path.stem()};
}

Format format_of(const Path& folder) {
  std::error_code missing;
  if (fs::exists(folder / "problem.yaml", missing)) return Format::kattis;
  if (fs::exists(folder / "input.spec", missing)) return Format::described;
  const auto is_of_testcase_ac = [](const Path& path) {
    return path.filename() == "metadata.yaml" || path.stem() == "correct" ||
           path.filename().string().starts_with("correct_");
  };
  if (std::ranges::any_of(entries_of(folder), is_of_testcase_ac)) return Format::testcase_ac;
  return pairs_in(folder).empty() ? Format::none : Format::pairs;
}

Layout layout_of(const Given& given) {
  Layout layout;
  const auto named_after = std::ranges::find_first_of(
      given, std::array{"--reference", "--tests"}, {}, [](const auto& one) { return one.first; });
  std::string name = named_after != given.end() ? named_after->second.front() : "";
  layout.needs_sandbox = given.contains("LIBRARY");
  if (const auto folder = given.find(layout.needs_sandbox ? "LIBRARY" : "DIR");
      folder != given.end())
    read_folder(name = folder->second.front(), layout);
  layout.home = fs::weakly_canonical(fs::absolute(name.empty() ? "." : name));
  name = fs::is_directory(layout.home) ? layout.home.filename() : layout.home.stem();
  layout.id = id_for(name);
  if (layout.title.empty()) layout.title = verbatim(printable(name, 80));
  for (const auto& [option, paths] : given) {
    if (option == "--input" || option == "--form") continue;
    layout.given_paths.insert(layout.given_paths.end(), paths.begin(), paths.end());
    if (option != "DIR" && option != "LIBRARY") take_option(option, paths, layout);
  }
  layout.is_sandboxed = !given.contains("--no-sandbox");
  leave_out_unsupported_programs(layout);
  // The reference in the quickest language gives the answers.
  std::ranges::stable_sort(layout.references, {},
                           [](const Program& program) { return program.toolchain->speed; });
  layout.are_references_peers = given.contains("PEERS");
  settle_form(given, layout);
  // A teacher's tests are meant to be all, and samples are not.
  layout.wants_draft =
      !layout.references.empty() && layout.generators.empty() && layout.description.empty() &&
      !layout.has_no_input &&
      (layout.needs_sandbox || layout.are_references_peers ||
       (!layout.has_stated_limits && std::ranges::all_of(layout.tests, &TestFile::is_example)));
  require_complete(layout, given.contains("--input"));
  return layout;
}

}  // namespace bestplay::own
