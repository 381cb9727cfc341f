#pragma once

#include <memory>
#include <stdexcept>
#include <string>
#include <utility>

namespace bestplay {

/// A game, board or plan that cannot be played. `what()` names the cause in English.
class Error : public std::invalid_argument {
 public:
  Error(const std::string& english, std::string korean)
      : std::invalid_argument(english),
        korean_(std::make_shared<const std::string>(std::move(korean))) {}

  /// The same message in Korean.
  [[nodiscard]] const std::string& korean() const noexcept { return *korean_; }

 private:
  std::shared_ptr<const std::string> korean_;  // Shared, so that copying never throws.
};

}  // namespace bestplay
