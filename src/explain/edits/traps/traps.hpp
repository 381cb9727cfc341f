#pragma once

#include "explain/edits/proposals.hpp"

// Edits for the traps that each language sets. A language's `Grammar` names one of the first four.
namespace bestplay {

void propose_c_traps(Proposals& proposals);       ///< In c.cpp.
void propose_cpp_traps(Proposals& proposals);     ///< In c.cpp.
void propose_java_traps(Proposals& proposals);    ///< In java.cpp.
void propose_python_traps(Proposals& proposals);  ///< In python.cpp.

// These two are in shared.cpp.

/// What C, C++ and Java share, with `in_code` for the traps of one of them.
void propose_typed_traps(Proposals& proposals, void (*in_code)(Proposals&, const Node&));
/// What `a[:]`, `a.copy()`, `list(a)`, `copy(a)` or `a.clone()` copies.
const Node* shallowly_copied(const Node& node);

}  // namespace bestplay
