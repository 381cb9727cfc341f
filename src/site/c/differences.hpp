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

bool renames_size_t(const Source& source);

/// Whether `cin` may read ahead, as a judge's does, without taking input away from scanf.
bool may_buffer_cin(const Source& source);

/// Whether it would notice that libc++ ignores sync_with_stdio.
bool may_unsync_mixed_streams(const Source& source);

}  // namespace bestplay::site
