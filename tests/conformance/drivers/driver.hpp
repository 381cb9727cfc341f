// Runs C++ programs that were compiled into one executable. batch.hpp has the protocol.
#pragma once

#include <cstdio>
#include <cstdlib>

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

using Main = int (*)();

inline int run_each(const Main* programs, int count, char** words) {
  constexpr rlimit cpu_seconds{3, 3};
  for (int at = 1; at + 1 < count; at += 2) {
    if (fork() == 0) {  // A new process has the program's globals as they start.
      setrlimit(RLIMIT_CPU, &cpu_seconds);
      if (std::freopen(words[at + 1], "r", stdin) == nullptr) return 1;
      return programs[std::atoi(words[at])]();
    }
    int status = 0;
    wait(&status);
    if (status != 0) std::puts(WTERMSIG(status) == SIGKILL ? "never ends" : "fails");
    std::putchar('\f');
    std::fflush(stdout);
  }
  return 0;
}
