// The values that one place of an input may hold.
#include <algorithm>
#include <climits>

#include "kit/schema/schema.hpp"

namespace bestplay {
namespace {

std::string bracketed(const std::string& written) {
  return written.find(' ') == std::string::npos ? written : '(' + written + ')';
}

}  // namespace

Amount::Amount(int constant)
    : written_(std::to_string(constant)), value_([=](const Values&) { return constant; }) {}

Amount::Amount(const char* name)
    : written_(name), value_([name = written_](const Values& values) { return values[name]; }) {}

Amount::Amount(const Amount& left, char sign, const Amount& right,
               long long (*combine)(long long, long long))
    : written_(fmt::format("{} {} {}", bracketed(left.written_), sign, bracketed(right.written_))),
      value_([=](const Values& values) { return combine(left.in(values), right.in(values)); }) {}

Amount operator+(const Amount& left, const Amount& right) {
  return {left, '+', right, [](long long a, long long b) { return a + b; }};
}

Amount operator-(const Amount& left, const Amount& right) {
  return {left, '-', right, [](long long a, long long b) { return a - b; }};
}

Amount operator*(const Amount& left, const Amount& right) {
  return {left, '*', right, [](long long a, long long b) { return a * b; }};
}

Allowed between(const Amount& low, const Amount& high) {
  return {low, high};
}

Allowed one_of(std::vector<int> choices) {
  std::ranges::sort(choices);
  return {choices.front(), choices.back(), choices};
}

Allowed letters(std::string_view characters) {
  Allowed allowed = one_of({characters.begin(), characters.end()});
  allowed.is_letter = true;
  return allowed;
}

Allowed index_along(const char* size, int first) {
  return {.low = first, .high = first == 1 ? size : Amount(size) - (1 - first), .along = size};
}

std::string Allowed::written(int value) const {
  return is_letter ? std::string(1, static_cast<char>(value)) : std::to_string(value);
}

Text Allowed::words(const Values* values) const {
  if (choices.empty()) {
    const auto told = [&](const Amount& bound) {
      return values != nullptr ? std::to_string(bound.in(*values)) : bound.written();
    };
    return text("from {} to {}", "{} 이상 {} 이하", told(low), told(high));
  }
  std::vector<std::string> all(choices.size());
  std::ranges::transform(choices, all.begin(), [&](int choice) { return written(choice); });
  if (all.size() == 2) return text("{} or {}", "{} 또는 {}", all[0], all[1]);
  return text("one of {}", "{} 중 하나", join(all, is_letter ? " " : ", "));
}

Range::Range(const Allowed& allowed, const Values& values)
    : low(static_cast<int>(std::max<long long>(allowed.low.in(values), INT_MIN))),
      high(static_cast<int>(std::min<long long>(allowed.high.in(values), INT_MAX))),
      choices(allowed.choices) {}

bool Range::contains(int value) const {
  return value >= low && value <= high &&
         (choices.empty() || std::ranges::binary_search(choices, value));
}

int Range::pick(Random& random) const {
  return choices.empty() ? random.between(low, std::max(low, high)) : random.pick(choices);
}

}  // namespace bestplay
