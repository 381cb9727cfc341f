#pragma once

#include <filesystem>
#include <string>

#include "os/scratch.hpp"

namespace bestplay::testing_support {

struct Outcome {
  int status = 0;
  std::string out;
  std::string err;
};

/// A new folder in which to run commands as a user would. Removed with this object.
class Shell {
 public:
  Shell();

  /// Runs a bash script there, in English, with `bestplay` on the path and $SOURCE the checkout.
  Outcome run(const std::string& script, const std::string& input = "") const;

  [[nodiscard]] std::filesystem::path path(const std::string& name) const;
  void write(const std::string& name, const std::string& bytes) const;
  [[nodiscard]] std::string read(const std::string& name) const;

 private:
  Scratch root_;
};

}  // namespace bestplay::testing_support
