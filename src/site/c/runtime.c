// Linked into a C or C++ program in a browser, in place of what only a judge's system has.
// web/site/wasi_worker.ts supplies the two imports.
#include <fcntl.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define IMPORTED(name) __attribute__((import_module("bestplay"), import_name(name)))
IMPORTED("copyDescriptor") int bestplay_copy_descriptor(int from, int to);
IMPORTED("noteWrappedSize") void bestplay_note_wrapped_size(void);

// As the judge's own is, for system("pause").
__attribute__((weak)) int system(const char* command) {
  return command == NULL ? 0 : 127;
}

// The caller of a function (languages/functions/caller.cc) uses glibc's names.
int __open(const char* path, int flags, ...) {
  return open(path, flags == 0 ? O_RDONLY : O_WRONLY);
}
int __dup2(int from, int to) {
  return bestplay_copy_descriptor(from, to);
}
int __close(int file) {
  return close(file);
}
long __write(int file, const char* bytes, unsigned long size) {
  return write(file, bytes, size);
}

// What clang's checks pass to their handlers, as compiler-rt's ubsan_value.h has it.
struct Place {
  const char* file;
  uint32_t line;
  uint32_t column;
};
struct Type {
  uint16_t kind;
  uint16_t bits;  // Twice the logarithm of the width, plus 1 if it is signed.
  char name[];
};
struct Index {
  struct Place place;
  const struct Type* array;
  const struct Type* index;
};
struct Arithmetic {
  struct Place place;
  const struct Type* type;
};

// In the words of gcc's sanitizer, and like that only once for each place.
void __ubsan_handle_out_of_bounds(struct Index* check, uintptr_t value) {
  if (check->place.column == 0) return;
  check->place.column = 0;
  const int is_wide = check->index->bits / 2 > 5;
  // NOLINTNEXTLINE(performance-no-int-to-ptr): a value wider than a pointer comes by its address.
  const long long index = is_wide ? *(const long long*)value : (int32_t)value;
  fprintf(stderr, "%s:%u: runtime error: index %lld out of bounds for type %s\n", check->place.file,
          check->place.line, index, check->array->name);
}

// The program's own `long` has been widened, so an `unsigned long` is the library's size_t.
static void note_overflow(const struct Arithmetic* check, int matters) {
  if (matters && strstr(check->type->name, "unsigned long'") != NULL) bestplay_note_wrapped_size();
}
#define OVERFLOW_HANDLER(name, matters)                                             \
  void name(const struct Arithmetic* check, __attribute__((unused)) uintptr_t left, \
            __attribute__((unused)) uintptr_t right) {                              \
    note_overflow(check, matters);                                                  \
  }
OVERFLOW_HANDLER(__ubsan_handle_add_overflow, HAS_WIDE_NUMBERS)
OVERFLOW_HANDLER(__ubsan_handle_sub_overflow, HAS_WIDE_NUMBERS)
OVERFLOW_HANDLER(__ubsan_handle_mul_overflow, 1)
void __ubsan_handle_negate_overflow(const struct Arithmetic* check,
                                    __attribute__((unused)) uintptr_t value) {
  note_overflow(check, HAS_WIDE_NUMBERS);
}
