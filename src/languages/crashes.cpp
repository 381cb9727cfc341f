#include "languages/crashes.hpp"

#include <algorithm>
#include <vector>

#include "base/text.hpp"
#include "languages/scanning.hpp"

namespace bestplay {
namespace {

bool is_about_node_itself(std::string_view line) {
  return line.starts_with("Node.js v") ||
         (line.starts_with(node_traces.sign.substr(1)) && contains(line, "node:"));
}

const TraceFormat& format_shown_by(const std::string& errors) {
  // The JVM comes before Python, whose MemoryError is a part of OutOfMemoryError.
  for (const TraceFormat* format : {&jvm_traces, &python_traces, &node_traces}) {
    if (contains(errors, format->sign) || contains(errors, format->out_of_memory)) return *format;
  }
  return native_traces;
}

std::string excerpt_of(const Capture& errors, const TraceFormat& format) {
  constexpr std::ptrdiff_t most_lines = 5;
  const bool shows_start = format.leads_with_exception && contains(errors.head, format.sign);
  std::vector<std::string> lines = split(shows_start ? errors.head : errors.tail, '\n');
  std::erase_if(lines, [&](const std::string& line) {
    return line.empty() || line == "\r" || (format.is_noise != nullptr && format.is_noise(line));
  });
  auto first = std::ranges::find_if(lines, [&](const std::string& line) {
    return format.leads_with_exception && line.starts_with(format.sign);
  });
  if (first == lines.end()) first -= std::min(most_lines, std::ssize(lines));
  return join(std::vector(first, first + std::min(most_lines, lines.end() - first)), "\n");
}

/// The last word before a colon that is spelt like the name of an exception.
std::string exception_in(const std::string& errors) {
  std::string exception;
  for (const std::string& line : split(errors, '\n')) {
    for (const std::string& word : split(line.substr(0, line.find(':')), ' ')) {
      if (word.ends_with("Error") || (word.ends_with("Exception") && word != "Exception"))
        exception = word;
    }
  }
  return exception;
}

Crash::Kind kind_of_crash(const std::string& errors, const std::string& exception,
                          const TraceFormat& format) {
  using Kind = Crash::Kind;
  // Node and Python may run out of memory in their native parts, which report it as C++ does.
  if (contains(errors, format.out_of_memory) || contains(errors, native_traces.out_of_memory))
    return Kind::out_of_memory;
  if (contains(exception, "Index")) return Kind::index_out_of_range;
  if (!contains(errors, format.sign)) return Kind::exit_status;
  if (contains(errors, "AssertionError")) return Kind::failed_assertion;
  const bool divides = exception == "ZeroDivisionError" || contains(errors, "/ by zero");
  return divides ? Kind::division_by_zero : Kind::exception;
}

std::optional<int> innermost_line(const Capture& errors, const TraceFormat& format,
                                  const std::string& file) {
  const std::string mark = file + std::string(format.before_line);
  if (file.empty()) return std::nullopt;
  if (!format.innermost_call_is_last) return number_after(errors.head, mark);
  const std::size_t last = std::min(errors.tail.rfind(mark), errors.tail.size());
  return number_after(errors.tail.substr(last), mark);
}

/// Distributions split the first few off, and Python 3.12 and 3.13 dropped the rest. An editor
/// often adds an import of one unasked.
std::string lacking_standard_module(const Capture& errors) {
  const std::string name = between(last_words_of(errors), "No module named '", "'");
  return is_among(name, {"tkinter",   "_tkinter", "turtle",  "turtledemo",  "idlelib",  "ensurepip",
                         "distutils", "lib2to3",  "aifc",    "asynchat",    "asyncore", "audioop",
                         "cgi",       "cgitb",    "chunk",   "crypt",       "imghdr",   "imp",
                         "mailcap",   "nis",      "nntplib", "ossaudiodev", "pipes",    "smtpd",
                         "sndhdr",    "spwd",     "sunau",   "telnetlib",   "uu",       "xdrlib"})
             ? name
             : "";
}

}  // namespace

const TraceFormat native_traces{.sign = "terminate called", .out_of_memory = "std::bad_alloc"};
const TraceFormat jvm_traces{.sign = "Exception in thread",
                             .out_of_memory = "OutOfMemoryError",
                             .stack_overflow = "java.lang.StackOverflowError",
                             .leads_with_exception = true};
const TraceFormat python_traces{.sign = "Traceback (most recent call last)",
                                .out_of_memory = "MemoryError",
                                .before_line = "\", line ",
                                .innermost_call_is_last = true};
const TraceFormat node_traces{
    .sign = "\n    at ", .out_of_memory = "heap out of memory", .is_noise = is_about_node_itself};

void read_errors(Run& run, const TraceFormat* format, const std::string& file) {
  // A long Java trace pushes the exception out of the tail, and a long Python one out of the head.
  const std::string errors = run.errors.head + '\n' + run.errors.tail;
  if (format == nullptr) format = &format_shown_by(errors);
  run.error_excerpt = excerpt_of(run.errors, *format);
  if (run.usage.succeeded() || run.usage.passed_a_limit()) return;
  const std::string exception = exception_in(errors);
  run.crash = {.kind = kind_of_crash(errors, exception, *format),
               .code = run.usage.code,
               .exception = exception,
               .message = last_words_of(run.errors),
               .line = innermost_line(run.errors, *format, file),
               .lacking_module = lacking_standard_module(run.errors)};
}

std::string last_words_of(const Capture& stream) {
  constexpr std::string_view of_java = "Exception in thread \"main\" ";
  for (const std::string& line : split(stream.head.substr(0, Capture::most), '\n')) {
    if (line.starts_with(of_java)) return line.substr(of_java.size());
  }
  std::string last;
  for (const std::string& line : split(stream.tail, '\n')) {
    if (line.starts_with(node_traces.sign.substr(1)) && !last.empty()) break;
    if (line.find_first_not_of(" \t\r") != std::string::npos) last = line;
  }
  return last;
}

}  // namespace bestplay
