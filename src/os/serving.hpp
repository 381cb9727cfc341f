#pragma once

#include <string>

// What a server on this machine needs of the system, besides HTTP.
namespace bestplay {

/// 128 bits that nobody can guess, in hexadecimal.
std::string new_secret();

/// Lets the socket take a port that a server has just left, but not one that is in use.
void allow_quick_restart(int socket);

/// Does nothing on a machine without a browser.
void open_in_browser(const std::string& address);

}  // namespace bestplay
