#pragma once

#include <string>

#include <httplib.h>

#include "base/text.hpp"

// Who may ask the server for something, and how it says no.
namespace bestplay::server {

struct Address {
  int port;
  std::string secret;  ///< The first part of every path.
};

/// Lets only the workbench's own page reach a route, and turns what a route throws into a refusal.
void guard(httplib::Server& server, const Address& address);

/// Answers {"error": {"en": ..., "ko": ...}}.
void refuse(httplib::Response& response, int status, const Text& reason);

}  // namespace bestplay::server
