#include "languages/crashes.hpp"

#include <gtest/gtest.h>

namespace bestplay {
namespace {

Run ended_with(const std::string& errors, const TraceFormat* format, const std::string& file) {
  Run run{.usage = {Ending::exited, 1}, .errors = {errors, errors}};
  read_errors(run, format, file);
  return run;
}

TEST(Crashes, PythonsInnermostCallIsItsLast) {
  const std::string trace =
      "Traceback (most recent call last):\n  File \"a.py\", line 9, in <module>\n"
      "  File \"a.py\", line 4, in step\nIndexError: list index out of range";
  const Crash crash = ended_with(trace, &python_traces, "a.py").crash.value();
  EXPECT_EQ(crash.kind, Crash::Kind::index_out_of_range);
  EXPECT_EQ(crash.line, 4);
  EXPECT_EQ(crash.exception, "IndexError");
  EXPECT_EQ(crash.message, "IndexError: list index out of range");
}

TEST(Crashes, JavasTraceIsShownFromItsException) {
  const std::string trace =
      "Exception in thread \"main\" java.lang.ArithmeticException: / by zero\n"
      "\tat Main.step(Main.java:4)\n\tat Main.main(Main.java:9)";
  const bestplay::Run run = ended_with("debug\n" + trace, &jvm_traces, "Main.java");
  EXPECT_EQ(run.error_excerpt, trace);
  EXPECT_EQ(run.crash.value().kind, Crash::Kind::division_by_zero);
  EXPECT_EQ(run.crash.value().line, 4);
}

TEST(Crashes, NodeMayRunOutOfMemoryInItsNativePart) {
  EXPECT_EQ(ended_with("  what():  std::bad_alloc", &node_traces, "a.js").crash.value().kind,
            Crash::Kind::out_of_memory);
}

TEST(Crashes, ACommandsLanguageIsToldFromItsErrors) {
  for (const char* errors : {"MemoryError", "java.lang.OutOfMemoryError: Java heap space",
                             "JavaScript heap out of memory", "  what():  std::bad_alloc"})
    EXPECT_EQ(ended_with(errors, nullptr, "").crash.value().kind, Crash::Kind::out_of_memory);
  const bestplay::Run node = ended_with(
      "TypeError: x\n    at f (a.js:2:1)\n    at node:internal/main\n\nNode.js v18", nullptr, "");
  EXPECT_EQ(node.error_excerpt, "TypeError: x\n    at f (a.js:2:1)");
  EXPECT_EQ(node.crash.value().message, "TypeError: x");
  EXPECT_EQ(ended_with("no", nullptr, "").crash.value().kind, Crash::Kind::exit_status);
}

}  // namespace
}  // namespace bestplay
