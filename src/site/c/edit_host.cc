// The part of a browser's host that is linked with edited C and C++ programs. The other part,
// web/site/wasi_edit_host.ts, makes a new instance for each run, so nothing has to be put back.
#include <cstdlib>

#include "languages/c/edit_notes.cc"

#define EXPORTED(name) extern "C" __attribute__((export_name(name)))

extern "C" __attribute__((import_module("bestplay"), import_name("stop"), noreturn)) void stop();

namespace {

long chosen_unit;
std::array<char, notes_bytes> room_for_notes;

}  // namespace

EXPORTED("choose") void bestplay_choose(long unit, long most_steps) {
  chosen_unit = unit;
  bestplaySteps = most_steps;
  notes = room_for_notes.data();
}

EXPORTED("setSwitch") void bestplay_set_switch(int entry, int value) {
  bestplayOn.at(entry) = value;
}

EXPORTED("stepsLeft") long bestplay_steps_left() {
  return bestplaySteps;
}

EXPORTED("notes") const char* bestplay_notes() {
  return room_for_notes.data();
}

EXPORTED("notesSize") std::size_t bestplay_notes_size() {
  return notes_used;
}

bool bestplayStop() {
  stop();
}

/// WebAssembly cannot catch a trap, so one ends the run.
bool bestplay_survives(Writer write, const void* value, int size) {
  write(value, size);
  return true;
}

void bestplay_crash() {
  __builtin_trap();
}

/// Nothing can interrupt a run here, so the steps must also end one that only takes memory.
void* operator new(std::size_t size) {
  bestplaySteps -= 8 + static_cast<long>(size / 16);
  if (bestplaySteps < 0) stop();
  void* block = std::malloc(size);
  if (block == nullptr) bestplay_crash();
  return block;
}

int main() {
  bestplayRun(chosen_unit);
}
