// After sync_with_stdio(false), a judge's cout has a buffer of its own, so what it and printf write
// comes out of order. libc++ ignores that call.
#include <cstdio>
#include <iostream>

extern "C" void bestplay_write_all(int file, const char* bytes, unsigned long size);

static struct BestplayOutput : std::streambuf {
  char bytes[8191];

  BestplayOutput() {
    static char of_printf[4096 + 8];  // The library keeps 8 bytes of it for itself.
    std::setvbuf(stdout, of_printf, _IOFBF, sizeof of_printf);
    setp(bytes, bytes + sizeof bytes - 1);
    std::cout.rdbuf(this);
    std::cin.tie(&std::cout);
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
} bestplay_output;
