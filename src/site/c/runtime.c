// Linked into a C or C++ program in a browser, in place of what only a judge's system has.
// web/site/wasi_worker.ts supplies the two imports.
#include <fcntl.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define IMPORTED(name) __attribute__((import_module("bestplay"), import_name(name)))
IMPORTED("copyDescriptor") int bestplay_copy_descriptor(int from, int to);
IMPORTED("noteWrappedSize") void bestplay_note_wrapped_size(void);

// As the judge's own is, for system("pause").
__attribute__((weak)) int system(const char* command) {
  return command == NULL ? 0 : 127;
}

#if IS_C  // g++ refuses it.
__attribute__((weak)) char* gets(char* line) {
  if (fgets(line, INT32_MAX, stdin) == NULL) return NULL;
  line[strcspn(line, "\n")] = '\0';
  return line;
}
#endif

typedef int (*Comparison)(const void*, const void*);

static void merge_sort(char* items, size_t count, size_t size, Comparison compare, char* spare) {
  if (count < 2) return;
  char* const middle = items + count / 2 * size;
  char* const end = items + count * size;
  merge_sort(items, count / 2, size, compare, spare);
  merge_sort(middle, count - count / 2, size, compare, spare);
  char* merged = spare;
  for (char *left = items, *right = middle; left < middle; merged += size) {
    char** taken = right == end || compare(left, right) <= 0 ? &left : &right;
    memcpy(merged, *taken, size);
    *taken += size;
  }
  memcpy(items, spare, merged - spare);  // What is left of the right half is in its place.
}

// A judge's merges. It thus keeps equal items in order, and works with a comparison such as `a >
// b`.
__attribute__((weak)) void qsort(void* items, size_t count, size_t size, Comparison compare) {
  char* spare = malloc(count * size);
  merge_sort(items, count, size, compare, spare);
  free(spare);
}

// For buffered_cin.h and unsynced_streams.h. They use WASI's own calls, since a program may have a
// variable named `read` or `write`.
struct Bytes {
  const char* start;
  size_t size;
};
#define OF_WASI(name) __attribute__((import_module("wasi_snapshot_preview1"), import_name(name)))
OF_WASI("fd_read") int wasi_read(int file, const struct Bytes* parts, size_t count, size_t* done);
OF_WASI("fd_write") int wasi_write(int file, const struct Bytes* parts, size_t count, size_t* done);

size_t bestplay_read(int file, char* bytes, size_t size) {
  return wasi_read(file, &(struct Bytes){bytes, size}, 1, &size) == 0 ? size : 0;
}
void bestplay_write_all(int file, const char* bytes, size_t size) {
  wasi_write(file, &(struct Bytes){bytes, size}, 1, &size);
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

// Only the arithmetic of size_t is checked, as clang.cpp lists it.
#define OVERFLOW_HANDLER(name, matters)                                                        \
  void name(__attribute__((unused)) const void* check, __attribute__((unused)) uintptr_t left, \
            __attribute__((unused)) uintptr_t right) {                                         \
    if (matters) bestplay_note_wrapped_size();                                                 \
  }
OVERFLOW_HANDLER(__ubsan_handle_add_overflow, HAS_WIDE_NUMBERS)
OVERFLOW_HANDLER(__ubsan_handle_sub_overflow, HAS_WIDE_NUMBERS)
OVERFLOW_HANDLER(__ubsan_handle_mul_overflow, 1)
void __ubsan_handle_negate_overflow(__attribute__((unused)) const void* check,
                                    __attribute__((unused)) uintptr_t value) {
  if (HAS_WIDE_NUMBERS) bestplay_note_wrapped_size();
}
