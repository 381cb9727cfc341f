#pragma once

#include <stop_token>
#include <string>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "support/games.hpp"
#include "support/shell.hpp"

// What every test file starts with.
namespace bestplay {

using namespace testing_support;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

/// The message of the `Error` that `action` throws.
template <class Action>
std::string refusal_of(const Action& action) {
  try {
    action();
  } catch (const Error& error) {
    EXPECT_NE(error.korean(), error.what());
    return error.what();
  }
  return "nothing was refused";
}

/// Options that check each progress report against the optimum, and stop the search at the first
/// one after `reports`.
inline Options stopping_after(int reports, int optimum) {
  std::stop_source stop;
  return {.stop = stop.get_token(), .on_progress = [=](Progress progress) mutable {
            EXPECT_LE(progress.score, optimum);
            EXPECT_GE(progress.upper_bound, optimum);
            if (--reports < 0) stop.request_stop();
          }};
}

}  // namespace bestplay
