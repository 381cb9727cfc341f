#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "judge/report.hpp"
#include "judge/tokens.hpp"

// What learners' files do that works on their own machine and not on a judge.
namespace bestplay::judge {

/// The file as UTF-8 that a compiler takes, line for line.
std::string cleaned_source(std::string_view bytes, Family family, std::vector<Warning>& warnings);

struct JavaNames {
  std::string file_class = "Main";  ///< The public class, which the file must be named after.
  std::string main_class = "Main";  ///< With its package.
};
JavaNames java_names(const std::vector<Token>& tokens, std::vector<Warning>& warnings);

/// A file that the program opens in place of its standard input or output.
struct NamedFile {
  std::string name;  ///< Empty when it is not written out in the source.
  bool written;
  int line;
};
std::vector<NamedFile> named_files(const std::vector<Token>& tokens);

void warn_of_visual_cpp(const std::vector<Token>& tokens, std::vector<Warning>& warnings);

/// The headers that would mend the undeclared names in a compiler's message.
void suggest_headers(std::string_view compiler_message, std::vector<Warning>& warnings);

}  // namespace bestplay::judge
