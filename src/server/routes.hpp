#pragma once

#include <httplib.h>

#include "server/offered_problems.hpp"
#include "server/store.hpp"

namespace bestplay::server {

/// The page and all that it asks for, under the path `root`. The arguments must outlive the server.
void add_routes(httplib::Server& server, const std::string& root, OfferedProblems& offered,
                const Store& store, const Json& options);

}  // namespace bestplay::server
