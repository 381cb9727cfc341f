// libc++'s cin reads a character at a time, and takes each number through a string and the locale.
// It would be many times slower than a judge's.
#pragma once
#include <iostream>

extern "C" unsigned long bestplay_read(int file, char* bytes, unsigned long size);

struct BestplayNumbers : std::num_get<char> {
  template <class Number>
  iter_type read(iter_type at, iter_type end, std::ios_base& stream, std::ios_base::iostate& state,
                 Number& value) const {
    if ((stream.flags() & std::ios_base::basefield) != std::ios_base::dec)
      return std::num_get<char>::do_get(at, end, stream, state, value);
    const int sign = at != end && *at == '-' ? -1 : 1;
    if (at != end && (*at == '-' || *at == '+')) ++at;
    bool has_digits = false;
    bool overflows = false;
    for (value = 0; at != end && *at >= '0' && *at <= '9'; ++at) {
      has_digits = true;
      overflows |= __builtin_mul_overflow(value, 10, &value) ||
                   __builtin_add_overflow(value, sign * (*at - '0'), &value);
    }
    if (overflows) value = sign < 0 ? std::numeric_limits<Number>::min() : std::numeric_limits<Number>::max();
    if (overflows || !has_digits) state |= std::ios_base::failbit;
    if (at == end) state |= std::ios_base::eofbit;
    return at;
  }

  // An int is read as a long.
  iter_type do_get(iter_type at, iter_type end, std::ios_base& stream, std::ios_base::iostate& state,
                   long& value) const override {
    return read(at, end, stream, state, value);
  }
  iter_type do_get(iter_type at, iter_type end, std::ios_base& stream, std::ios_base::iostate& state,
                   long long& value) const override {
    return read(at, end, stream, state, value);
  }
};

struct BestplayInput : std::streambuf {
  char bytes[8191];  // As many as a judge's takes away from scanf.

  BestplayInput() {
    std::cin.rdbuf(this);
    std::cin.imbue(std::locale(std::cin.getloc(), new BestplayNumbers));
  }

  int_type underflow() override {
    setg(bytes, bytes, bytes + bestplay_read(0, bytes, sizeof bytes));
    return gptr() == egptr() ? traits_type::eof() : traits_type::to_int_type(*gptr());
  }
};

inline void bestplay_buffer_cin() {
  static BestplayInput input;
}

#ifdef BESTPLAY_ONLY_CIN_READS
static const bool bestplay_is_buffered = (bestplay_buffer_cin(), true);
#endif
