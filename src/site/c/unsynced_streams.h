// After sync_with_stdio(false), a judge's cin and cout have buffers of their own. So cin takes input
// away from scanf, and what cout and printf write comes out of order. libc++ ignores that call.
#include <cstdio>

#include "buffered_cin.h"

extern "C" void bestplay_write_all(int file, const char* bytes, unsigned long size);

struct BestplayOutput : std::streambuf {
  char bytes[8191];

  BestplayOutput() {
    static char of_printf[4096 + 8];  // The library keeps 8 bytes of it for itself.
    std::fflush(stdout);
    std::setvbuf(stdout, of_printf, _IOFBF, sizeof of_printf);
    setp(bytes, bytes + sizeof bytes - 1);
    std::cout.rdbuf(this);
  }
  ~BestplayOutput() override { sync(); }

  int sync() override {
    bestplay_write_all(1, bytes, pptr() - bytes);
    setp(bytes, epptr());
    return 0;
  }

  int_type overflow(int_type next) override {
    *pptr() = traits_type::to_char_type(next);
    pbump(1);
    return sync();
  }
};

inline bool bestplay_sync(bool stays_in_sync = true) {
  if (stays_in_sync) return true;
  bestplay_buffer_cin();
  static BestplayOutput output;
  return false;
}

#define sync_with_stdio(...) sync_with_stdio(bestplay_sync(__VA_ARGS__))
