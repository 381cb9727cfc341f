// The host of edited C and C++ programs (explain/batch/host.hpp). It is linked before them, takes
// over before their globals are made, and puts their memory back as it was after each run.
//
// Its own state is thread-local or on the stack, away from the arrays that an edit may overrun.
#include <array>
#include <chrono>
#include <csetjmp>
#include <csignal>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <iostream>
#include <new>

#include <alloca.h>
#include <stdio_ext.h>
#include <sys/mman.h>
#include <sys/time.h>
#include <unistd.h>

#include "languages/c/edit_notes.cc"

using Constructor = void (*)();
// The linker's names for the ends of the writable memory, and of the list of constructors.
extern "C" char __data_start[], _end[];
extern "C" Constructor __init_array_start[], __init_array_end[];

namespace {

constexpr std::size_t heap_bytes = 256 * kilobyte * kilobyte;

/// The program's zeroed globals follow this, so that a negative index lands here.
std::array<char, 16 * kilobyte> margin;

__thread std::jmp_buf end_of_run;
__thread std::jmp_buf* after_a_crash;
__thread int kept_output;
__thread char* heap;
__thread std::size_t heap_used;
__thread std::array<void*, 64> free_blocks;  // By the logarithm of their size.

char* new_pages(std::size_t size) {
  return static_cast<char*>(mmap(nullptr, size, PROT_READ | PROT_WRITE,
                                 MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0));
}

/// A long stretch is given back to the kernel, which costs only for the pages that were touched.
void make_zero(char* begin, char* end) {
  const std::uintptr_t page = getpagesize();
  if (end - begin > static_cast<long>(512 * kilobyte)) {
    char* first = begin + (-reinterpret_cast<std::uintptr_t>(begin) & (page - 1));
    madvise(first, end - first, MADV_DONTNEED);
    end = first;
  }
  std::memset(begin, 0, end - begin);
}

void catch_crashes() {
  const stack_t stack{new_pages(64 * kilobyte), 0, 64 * kilobyte};
  sigaltstack(&stack, nullptr);
  struct sigaction action{};
  action.sa_handler = [](int) { _longjmp(*after_a_crash, 'c'); };
  action.sa_flags = SA_ONSTACK | SA_NODEFER;
  // An abort ends the host, since it may tell of damage to the C library's heap.
  for (const int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL}) sigaction(signal, &action, nullptr);
  action.sa_handler = [](int) { _longjmp(end_of_run, 's'); };
  sigaction(SIGPROF, &action, nullptr);
}

/// Zero stops the timer.
void set_timer(long microseconds) {
  const itimerval timer{{0, 0}, {microseconds / 1'000'000, microseconds % 1'000'000}};
  setitimer(ITIMER_PROF, &timer, nullptr);
}

void give_input(int file, const char* input, long size) {
  if (ftruncate(file, size) != 0 || pwrite(file, input, size, 0) != size) _exit(1);
  __fpurge(stdin);
  lseek(fileno(stdin), 0, SEEK_SET);
  clearerr(stdin);
  std::cin.clear();
}

/// Returns the letter for how the run ended.
[[gnu::noinline]] int run_unit(long unit, long microseconds) {
  // A local array that is overrun spills into this gap, and not into the frames above.
  *static_cast<volatile char*>(alloca(256 * kilobyte)) = 0;
  if (const int end = _setjmp(end_of_run); end != 0) return end;
  after_a_crash = &end_of_run;
  set_timer(microseconds);
  try {
    // The first constructor is `serve` itself.
    for (Constructor* one = __init_array_start + 1; one != __init_array_end; ++one) (*one)();
    bestplayRun(unit);
  } catch (...) {
    return 'c';
  }
  return 'f';
}

/// The settings are the unit's number, and then pairs of an entry of `bestplayOn` and its value.
void run_with(char* settings, long most_steps, long microseconds) {
  const long unit = std::strtol(settings, &settings, 10);
  const auto set_switches = [&](bool on) {
    for (char* at = settings; *at == ' ';) {
      const long entry = std::strtol(at, &at, 10);
      const long value = std::strtol(at, &at, 10);
      bestplayOn.at(entry) = on ? static_cast<int>(value) : 0;
    }
  };
  set_switches(true);
  bestplaySteps = most_steps;
  const auto started = std::chrono::steady_clock::now();
  const int letter = run_unit(unit, microseconds);
  set_timer(0);
  const long taken = (std::chrono::steady_clock::now() - started) / std::chrono::microseconds(1);
  set_switches(false);
  // A function's caller sends its prints elsewhere.
  std::fflush(stdout);
  dup2(kept_output, STDOUT_FILENO);
  std::printf("\036bestplay %c %ld %ld%.*s\n", letter, most_steps - bestplaySteps, taken,
              static_cast<int>(notes_used), notes);
  std::fflush(stdout);
}

[[gnu::constructor(101)]] void serve() {
  const auto until = std::chrono::steady_clock::now() + std::chrono::milliseconds(50);
  heap = new_pages(heap_bytes);
  notes = new_pages(notes_bytes);
  const std::ios_base::Init streams;
  catch_crashes();
  kept_output = dup(STDOUT_FILENO);
  const int file = dup(STDIN_FILENO);
  const long size = lseek(file, 0, SEEK_END);
  char* request = new_pages(size + 1);
  if (pread(file, request, size, 0) != size) _exit(1);

  const std::size_t data_size = margin.data() - __data_start;
  void* data = std::memcpy(new_pages(data_size), __data_start, data_size);
  const std::size_t heap_kept = heap_used;
  for (char* at = request; *at != '\0' && std::chrono::steady_clock::now() < until;) {
    const long most_steps = std::strtol(at, &at, 10);
    const long microseconds = std::strtol(at, &at, 10);
    const long input_size = std::strtol(at, &at, 10);
    const long settings_size = std::strtol(at, &at, 10);
    give_input(file, at + 1, input_size);
    char* settings = at + 1 + input_size;
    at = settings + settings_size + 1;
    run_with(settings, most_steps, microseconds);

    std::memcpy(__data_start, data, data_size);
    make_zero(margin.data(), _end);
    make_zero(heap + heap_kept, heap + heap_used);
    heap_used = heap_kept;
    free_blocks = {};
    if (notes_used > 0) visits = {}, state_hashes = {};
    notes_used = state_bytes = 0;
  }
  _exit(0);
}

}  // namespace

bool bestplayStop() {
  _longjmp(end_of_run, 's');
}

bool bestplay_survives(Writer write, const void* value, int size) {
  std::jmp_buf here;
  after_a_crash = &here;
  if (_setjmp(here) != 0) {
    after_a_crash = &end_of_run;
    return false;
  }
  write(value, size);
  after_a_crash = &end_of_run;
  return true;
}

void bestplay_crash() {
  _longjmp(*after_a_crash, 'c');
}

// These take the place of the libraries' own, whose effects would outlast a run.

void* operator new(std::size_t size) {
  constexpr std::size_t header = 16;  // It holds the block's order.
  if (size > heap_bytes) throw std::bad_alloc();
  bestplaySteps -= 8 + static_cast<long>(size / 16);  // For the work that goes with it.
  const int order = 64 - __builtin_clzl(size + header);
  if (void* block = free_blocks.at(order)) {
    free_blocks.at(order) = *static_cast<void**>(block);
    return block;
  }
  if (heap_used + (std::size_t{1} << order) > heap_bytes) throw std::bad_alloc();
  char* block = heap + heap_used + header;
  heap_used += std::size_t{1} << order;
  block[-1] = static_cast<char>(order);
  return block;
}

void operator delete(void* block) noexcept {
  if (block == nullptr) return;
  void*& first = free_blocks.at(static_cast<char*>(block)[-1] & 63);
  *static_cast<void**>(block) = first;
  first = block;
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
bool std::ios_base::sync_with_stdio(bool /*sync*/) {
  return true;
}

extern "C" void exit(int status) noexcept {
  _longjmp(end_of_run, status == 0 ? 'f' : 'c');
}

extern "C" int fclose(FILE* stream) {
  return std::fflush(stream);
}

extern "C" int __cxa_atexit(void (* /*function*/)(void*), void* /*object*/, void* /*library*/) {
  return 0;
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

int main() {}
