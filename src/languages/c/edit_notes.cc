// What edited C and C++ programs call, whichever host runs them: that of a machine (edit_host.cc)
// or that of a browser (site/c/edit_host.cc). Each host includes this.
#include <array>
#include <charconv>
#include <cstdio>
#include <string_view>

__thread std::array<int, 1 << 15> bestplayOn;
__thread bool bestplayTest;
__thread long bestplaySteps;
void bestplayRun(long unit);

using Writer = void (*)(const void* value, int size);

// The host defines these two.

/// Calls `write`, and returns false if that crashed.
bool bestplay_survives(Writer write, const void* value, int size);
[[noreturn]] void bestplay_crash();

namespace {

constexpr std::size_t kilobyte = 1024;
constexpr std::size_t notes_bytes = 4 * kilobyte * kilobyte;

__thread char* notes;
__thread std::size_t notes_used;
__thread std::array<int, 1 << 13> visits;
__thread std::array<std::size_t, 1 << 10> state_hashes;  // Of each variable's latest value.
__thread std::size_t state_bytes;                        // Written so far, changed or not.

void add_note(const char* format, long long value) {
  constexpr std::size_t longest = 32;
  if (notes_used + longest < notes_bytes)
    notes_used += std::snprintf(notes + notes_used, longest, format, value);
}

void note_number(const void* value, int size) {
  add_note(" %lld", size == 1   ? *static_cast<const volatile signed char*>(value)
                    : size == 4 ? *static_cast<const volatile int*>(value)
                                : *static_cast<const volatile long long*>(value));
}

}  // namespace

bool bestplayVisit(int place, int most) {
  if (visits.at(place) >= most) return false;
  ++visits.at(place);
  add_note(";%lld", place);
  return true;
}

/// The value may lie outside its array, and even outside the program's memory.
void bestplayNoteAt(const void* value, int size) {
  if (size == 0 || !bestplay_survives(note_number, value, size)) add_note(" ?", 0);
}

void bestplayPut(char mark) {
  if (notes_used + kilobyte > notes_bytes) bestplay_crash();
  notes[notes_used++] = mark;
}

void bestplayPut(char mark, long long number) {
  if (mark != 0) bestplayPut(mark);
  notes_used = std::to_chars(notes + notes_used, notes + notes_bytes, number).ptr - notes;
}

/// As explain/steps/recorder.hpp has it. The program may have damaged the container.
void bestplayStateAt(int variable, int most, const void* value, Writer write) {
  constexpr std::size_t longest_value = 16 * kilobyte;
  constexpr std::size_t most_written = 8'000'000;
  constexpr std::size_t never_again = 1;
  std::size_t& latest = state_hashes.at(variable);
  if (latest == never_again || state_bytes > most_written) return;
  add_note(" %lld:", variable);
  const std::size_t begin = notes_used;
  bestplay_survives(write, value, most);
  const std::string_view written(notes + begin, notes_used - begin);
  const std::size_t hash = std::hash<std::string_view>()(written);
  if (hash == latest) notes_used = begin - 1;
  if (written.size() > longest_value) notes_used = begin;
  latest = written.size() > longest_value ? never_again : hash;
  state_bytes += notes_used > notes_bytes / 4 ? most_written : written.size();
  if (state_bytes > most_written) add_note(" !", 0);
}
