// What compilers, sanitizers and hosts print is read beside whatever the program itself printed.
#include <cstdint>
#include <cstdlib>
#include <string>

#include "explain/batch/host.hpp"
#include "explain/watch/notes.hpp"
#include "languages/c/memory_faults.hpp"
#include "languages/compile_errors.hpp"
#include "languages/crashes.hpp"
#include "languages/toolchain.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace bestplay;
  const std::string bytes(data, data + size);
  for (const CompileError& error : compile_errors_in("a.c:" + bytes, "/home")) {
    if (error.line < 0 || error.column < 0) std::abort();
  }
  const std::string source = "int g[2][2];\nint main() { return &g[2][0] - g[1]; }\n";
  static const SyntaxTree tree(*c_toolchain().grammar, source);
  Watch watch(tree);
  for (const EditOutcome& outcome : outcomes_in("\036bestplay " + bytes))
    watch.add_run(true, outcome.notes);
  MemoryFaultReader reader("a.c", *c_toolchain().grammar, source);
  for (const std::string& said :
       {"a.c:" + bytes + ": runtime error: index 2 out of bounds for type 'int [2][2]'",
        "ERROR: AddressSanitizer: " + bytes, "Use of uninitialised value a.c:" + bytes}) {
    Run run{.usage = {}, .errors = {said, said}};
    for (const auto& fault :
         {reader.read(run, Way::sanitized).fault, reader.read(run, Way::valgrind).fault}) {
      if (fault && fault->line.value_or(1) < 1) std::abort();
    }
    read_errors(run, nullptr, "a.c");
    if (run.crash.value().line.value_or(1) < 1) std::abort();
  }
  return 0;
}
