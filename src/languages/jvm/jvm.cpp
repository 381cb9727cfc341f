#include "languages/jvm/jvm.hpp"

#include <algorithm>

namespace bestplay {
namespace {

/// The JVM as a judge starts it, up to what it should run.
Command java_command(const std::string& java, const Limits& limits,
                     std::size_t stack_bytes = 512 * megabyte) {
  return {java,
          "-XX:+IgnoreUnrecognizedVMOptions",  // Java 8 lacks some of these.
          fmt::format("-Xss{}m", stack_bytes / megabyte),
          fmt::format("-Xmx{}m", limits.memory_bytes / megabyte), "-XX:+UseSerialGC",
          "-XX:-UsePerfData",  // Without this the JVM leaves a folder of its own in /tmp.
          // Without this an overflow walks the whole stack, which alone passes the memory limit.
          "-XX:StackReservedPages=0",
          // The JVM's own warnings are not the program's output.
          "-XX:+DisplayVMOutputToStderr", "-Xlog:disable", "-Dfile.encoding=UTF-8",
          "-DONLINE_JUDGE=1", "-DBOJ=1"};
}

}  // namespace

void set_jvm_commands(Executable& built, const std::string& java, const Limits& limits,
                      const Command& program) {
  built.fresh = java_command(java, limits) + program;
  built.with_short_stack = java_command(java, limits, short_stack_bytes) + program;
}

std::string_view worker_source() {
  return
#include "languages/jvm/Worker.java.inc"
      ;
}

Command jvm_worker(const std::string& java, const std::filesystem::path& classes,
                   const Limits& limits, Tools& tools) {
  const std::string source(worker_source());
  const std::string host =
#include "languages/jvm/EditHost.java.inc"
      ;
  const std::filesystem::path folder =
      tools.required_folder("java-worker", java + source + host, [&](const auto& into) {
        tools.write("Worker.java", source);
        tools.write("EditHost.java", host);
        return tools.run({"javac", "-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1", "-nowarn",
                          "-d", into, "Worker.java", "EditHost.java"});
      });
  tools.add_folder("edits");
  Limits with_compiler = limits;
  with_compiler.memory_bytes = std::max(limits.memory_bytes, 256 * megabyte);
  Command command = java_command(java, with_compiler);
  // Classes live for one run, too briefly for the second JIT; and garbage must not pass for a
  // program's memory. Methods that hold many edits are huge.
  command.insert(command.end(),
                 {"-XX:TieredStopAtLevel=1", "-Xmn32m", "-XX:-DontCompileHugeMethods", "-cp",
                  folder, "bestplay.Worker", classes, tools.scratch() / "Main.java"});
  return command;
}

}  // namespace bestplay
