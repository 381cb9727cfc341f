#pragma once

#include "os/linux/descriptor.hpp"
#include "os/untrusted_folder.hpp"

namespace bestplay {

struct UntrustedFolder::Handle : Descriptor {};

}  // namespace bestplay
