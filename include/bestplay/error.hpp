#pragma once

#include <memory>
#include <stdexcept>
#include <string>
#include <utility>

namespace bestplay {

/// A game, board or plan that cannot be played. `what()` names the cause in English.
class Error : public std::invalid_argument {
 public:
  /// Where in a file the fault lies.
  struct Location {
    std::string file;    ///< As the English message names it.
    long long line = 0;  ///< Counted from 1.
  };

  Error(const std::string& english, std::string korean)
      : std::invalid_argument(english),
        korean_(std::make_shared<const std::string>(std::move(korean))) {}

  /// An error whose messages give `location`, and then the messages of `cause`.
  Error(const std::string& english, std::string korean, Location location, const Error& cause)
      : std::invalid_argument(english),
        korean_(std::make_shared<const std::string>(std::move(korean))),
        location_(std::make_shared<const Location>(std::move(location))),
        cause_(std::make_shared<const Error>(cause)) {}

  /// The same message in Korean.
  [[nodiscard]] const std::string& korean() const noexcept { return *korean_; }

  /// Null if no line of a file is to blame.
  [[nodiscard]] const Location* location() const noexcept { return location_.get(); }

  /// The same error without its location, for a caller that shows the line in its own way.
  [[nodiscard]] const Error& cause() const noexcept { return cause_ ? *cause_ : *this; }

 private:
  // The members are shared so that copying an error never throws.
  std::shared_ptr<const std::string> korean_;
  std::shared_ptr<const Location> location_;
  std::shared_ptr<const Error> cause_;
};

}  // namespace bestplay
