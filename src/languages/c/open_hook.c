// Linked into a C or C++ program, so that the files which it opens in place of its standard
// streams are known without guessing from its source. C++ streams come here too.
//
// Each is noted in a log as a letter and a name: I stood for the input, O for the output, and i and
// o could not be supplied.
#define _GNU_SOURCE  // NOLINT(bugprone-reserved-identifier)
#include <dlfcn.h>
#include <errno.h>
#include <stdio.h>

typedef FILE* Open(const char*, const char*);
typedef FILE* Reopen(const char*, const char*, FILE*);

static Open* real_fopen(void) {
  return (Open*)dlsym(RTLD_NEXT, "fopen64");
}

static void note(char letter, const char* name) {
  const int cause = errno;
  FILE* log = real_fopen()(".opened", "a");
  if (log != NULL) {
    fprintf(log, "%c%s\n", letter, name);
    fclose(log);
  }
  errno = cause;
}

// The name to open in its place, or null.
static const char* stand_in_for(const char* name, const char* mode) {
  if (errno != ENOENT || name == NULL) return NULL;
  const int reads = mode[0] == 'r';
  const int is_supplied = reads && name[0] != '/';
  note(is_supplied ? 'I' : reads ? 'i' : 'o', name);
  return is_supplied ? "/dev/stdin" : NULL;
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
__attribute__((weak)) FILE* fopen(const char* name, const char* mode) {
  FILE* file = real_fopen()(name, mode);
  const char* other = file == NULL ? stand_in_for(name, mode) : NULL;
  return other == NULL ? file : real_fopen()(other, mode);
}

__attribute__((weak)) FILE* fopen64(const char* name, const char* mode) {
  return fopen(name, mode);
}

__attribute__((weak)) FILE* freopen(const char* name, const char* mode, FILE* stream) {
  Reopen* real_freopen = (Reopen*)dlsym(RTLD_NEXT, "freopen64");
  if (name != NULL && name[0] != '/' && stream == stdout) {
    note('O', name);
    return stream;
  }
  // A failed freopen closes the stream, so the name is tried first.
  if (name != NULL && mode[0] == 'r') {
    FILE* trial = real_fopen()(name, mode);
    const char* other = trial == NULL ? stand_in_for(name, mode) : NULL;
    if (trial != NULL) fclose(trial);
    if (other != NULL) name = other;
  }
  return real_freopen(name, mode, stream);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
