#include "runner/submission.hpp"

#include <nlohmann/json.hpp>

#include "base/encoding.hpp"
#include "base/printable.hpp"

namespace bestplay {
namespace {

/// Whether the line is a command such as %time or !pip. Inside brackets, or after a backslash, such
/// a line goes on with Python.
bool is_for_ipython(std::string_view line, const std::string& code_before) {
  if ((!line.starts_with('%') && !line.starts_with('!')) || code_before.ends_with("\\\n"))
    return false;
  int depth = 0;
  for (const Token& token : tokens_of(code_before, toolchain_called("python").grammar))
    depth += is_one_of(token, {"(", "[", "{"}) ? 1 : is_one_of(token, {")", "]", "}"}) ? -1 : 0;
  return depth == 0;
}

/// The code cells in order, with IPython's own commands as comments.
std::string code_of_notebook(const std::string& bytes, const std::string& path) {
  std::string code;
  try {
    const auto notebook = nlohmann::json::parse(decode_text(bytes, verbatim(printable(path))));
    for (const nlohmann::json& cell : notebook.at("cells")) {
      if (cell.at("cell_type") != "code") continue;
      const nlohmann::json& source = cell.at("source");
      const std::string whole = source.is_string()
                                    ? source.get<std::string>()
                                    : join(source.get<std::vector<std::string>>(), "");
      std::string lines;
      for (std::string line : split(whole, '\n')) {
        const std::size_t indent = std::min(line.find_first_not_of(" \t"), line.size());
        if (is_for_ipython(line.substr(indent), lines)) line.insert(indent, "pass  # ");
        lines += line + '\n';
      }
      code += lines;
    }
  } catch (const nlohmann::json::exception&) {
    fail("{} is not a notebook as Jupyter saves one", "{}: Jupyter 노트북 형식이 아닙니다",
         printable(path));
  }
  if (code.find_first_not_of(" \n") == std::string::npos)
    fail("the notebook {} has no code", "{} 노트북에 코드가 없습니다", printable(path));
  return code;
}

}  // namespace

std::string Submission::bytes() const {
  if (text) return *text;
  const std::string& place = stored_at.empty() ? path : stored_at;
  if (!lower_case(path).ends_with(".ipynb")) return read_file(place, largest_source);
  return code_of_notebook(read_file(place, largest_notebook), path);
}

Submission source_file(const std::string& path, const std::optional<std::string>& toolchain_id) {
  const Toolchain* toolchain =
      toolchain_id ? &toolchain_called(*toolchain_id) : toolchain_for(path);
  if (toolchain == nullptr) {
    require_readable(path);  // That it is missing would be the more useful news.
    fail("cannot tell the language of {}; name it with --toolchain {}, or give --cmd 'COMMAND'",
         "{} 파일의 언어를 알 수 없습니다. --toolchain {} 중에서 고르거나 --cmd '명령'을 쓰세요",
         printable(path), toolchain_ids());
  }
  return {path, toolchain};
}

std::string source_name(const Toolchain& toolchain) {
  return std::string(toolchain.usual_stem) + toolchain.extensions.front();
}

Submission source_text(std::string source, const Toolchain& toolchain) {
  if (source.size() > largest_source) {
    fail("The program is too large: over {} KB.", "프로그램이 너무 큽니다({} KB 초과).",
         largest_source / 1024);
  }
  return {.path = source_name(toolchain), .toolchain = &toolchain, .text = std::move(source)};
}

bool is_a_header(const std::string& name) {
  const std::string extension = lower_case(std::filesystem::path(name).extension());
  return extension == ".h" || extension == ".hpp" || extension == ".hh" || extension == ".hxx";
}

void add_headers_beside(Submission& submission) {
  if (submission.toolchain->imports != Imports::headers) return;
  std::error_code missing;
  const std::filesystem::path folder = std::filesystem::absolute(submission.path).parent_path();
  if (!std::filesystem::is_directory(folder, missing)) return;
  for (const std::filesystem::path& path : list_folder(folder)) {
    if (is_a_header(path) && std::filesystem::is_regular_file(path, missing))
      submission.rules.companions[path.filename()] = path;
  }
}

}  // namespace bestplay
