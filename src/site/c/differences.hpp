#pragma once

#include <string>

#include "languages/build.hpp"

// What a source shows of whether clang for WebAssembly may treat it otherwise than a judge's gcc.
namespace bestplay::site {

bool has_word(const Source& source, Kinds words);

/// libc++'s headers bring along far more than a judge's do. Throws `Error` if the source uses a
/// name whose header it leaves out.
void require_headers_that_gcc_needs(const Source& source);

/// Whether its 64-bit numbers meet 32-bit ones where a judge has 64 bits for both: in a format of
/// printf that the compiler `said` does not fit, or in a search of a string that finds nothing.
bool relies_on_wide_words(const Source& source, const std::string& said);

/// WebAssembly has to work that type out in software.
bool has_long_double(const Source& source);

/// Whether `cin` may read ahead: a judge's does too, or no scanf would miss the input.
bool may_buffer_cin(const Source& source);

/// Whether what `cout` and printf write would come out of order on a judge.
bool mixes_unsynced_output(const Source& source);

}  // namespace bestplay::site
