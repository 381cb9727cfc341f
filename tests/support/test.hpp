#pragma once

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

}  // namespace bestplay
