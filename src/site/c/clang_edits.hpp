#pragma once

#include "languages/toolchain.hpp"

namespace bestplay::site {

/// A batch of edits of a program that `build_with_clang` has built in the same scratch folder.
HostedEdits build_edits_with_clang(const EditBatch& batch, Tools& tools);

}  // namespace bestplay::site
