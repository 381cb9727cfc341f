#pragma once

#include <httplib.h>

#include "workbench/workbench.hpp"

namespace bestplay::server {

/// The page and all that it asks for, under the path `root`. The workbench must outlive the server.
void add_routes(httplib::Server& server, const std::string& root, workbench::Workbench& workbench);

}  // namespace bestplay::server
