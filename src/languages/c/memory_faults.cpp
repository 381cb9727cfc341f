#include "languages/c/memory_faults.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "languages/scanning.hpp"

namespace bestplay {
namespace {

using FaultKind = MemoryFault::Kind;

/// The sanitizers reserve terabytes of addresses, which ulimit -v forbids.
bool sanitizers_could_not_start(const std::string& errors) {
  return std::ranges::any_of(
      std::array{"ReserveShadowMemoryRange", "AddressSanitizer failed to allocate",
                 "Shadow memory range", "ASan runtime does not come first",
                 "error while loading shared libraries"},
      [&](const char* sign) { return contains(errors, sign); });
}

/// The sanitized build fills unset variables with bytes of 254, which make the int -16843010.
bool may_come_from_unset_value(const MemoryFault& fault) {
  return fault.what == "SEGV" || contains(fault.what, "-1684") || contains(fault.what, "value 254");
}

bool picks_a_part_of(const Node& outer, const Node& whole) {
  if (outer.role != Role::index && outer.role != Role::member) return false;
  // An arrow reads the pointer before it.
  return outer.parts.front() == &whole && outer.children[1]->text != "->";
}

/// Whether the element that an index or a call gives may be left untouched: its address or an
/// iterator is taken, a reference is bound to it, or it is a row of an array that has more
/// `dimensions` than are indexed here.
bool only_forms_an_address(const Node& element, std::ptrdiff_t dimensions) {
  const Node* whole = &element;
  while (whole->parent->role == Role::group || picks_a_part_of(*whole->parent, *whole)) {
    whole = whole->parent;
    dimensions -= whole->role == Role::index ? 1 : 0;
  }
  const Node& user = *whole->parent;
  const Node* declared = user.child("declarator");
  const bool takes_an_iterator =
      whole->role == Role::member && is_among(whole->parts.back()->text, {"data", "begin", "end"});
  return dimensions > 1 || takes_an_iterator ||
         (user.is({"pointer_expression"}) && user.text.starts_with('&')) ||
         (declared != nullptr && declared->is({"reference_declarator"}));
}

/// gcc points at an index's opening bracket in C, and at its closing one in C++. Null in a macro.
const Node* index_at(const SyntaxTree& tree, int line, int column) {
  if (line > line_at(tree.source(), tree.source().size())) return nullptr;
  std::size_t offset = 0;
  for (int number = 1; number < line; ++number) offset = tree.source().find('\n', offset) + 1;
  offset += column - 1;
  for (const Node& node : tree.nodes()) {
    if (node.begin == offset && node.is({"[", "]"})) return node.enclosing(Role::index);
  }
  return nullptr;
}

/// The body of a macro is not parsed, so any lone & in it may take an address.
bool may_take_an_address(const Node& macro, std::ptrdiff_t dimensions) {
  const Node* body = macro.child("value");
  if (body == nullptr) return false;
  const std::vector<std::string> parts = split(body->text, '&');
  const auto ampersands = std::ssize(parts) - 1;
  return ampersands > 2 * std::count(parts.begin() + 1, parts.end(), "") ||
         (dimensions > 1 && contains(body->text, "["));
}

/// Whether anything on a line may only form an address, for a fault whose column is not known.
bool may_only_form_an_address_on(const SyntaxTree& tree, int line, std::ptrdiff_t dimensions) {
  const auto touches_the_line = [&](const Node& node) {
    return line_at(tree.source(), node.begin) <= line && line <= line_at(tree.source(), node.end);
  };
  std::set<std::string_view> macros;
  for (const Node& node : tree.nodes()) {
    const Node* name =
        node.is({"preproc_def", "preproc_function_def"}) ? node.child("name") : nullptr;
    if (name != nullptr && may_take_an_address(node, dimensions)) macros.insert(name->text);
  }
  return std::ranges::any_of(tree.nodes(), [&](const Node& node) {
    if (node.role == Role::name) return macros.contains(node.text) && touches_the_line(node);
    if (node.role == Role::call) return only_forms_an_address(node, 1) && touches_the_line(node);
    if (node.role != Role::index) return false;
    const bool is_first_index = node.parts.front()->role != Role::index;
    return only_forms_an_address(node, is_first_index ? dimensions : 1) && touches_the_line(node);
  });
}

}  // namespace

const SyntaxTree& MemoryFaultReader::tree() {
  return tree_ ? *tree_ : tree_.emplace(grammar_, source_);
}

/// UBSan reports an index whether or not the element is touched, so the source must tell.
MemoryFault MemoryFaultReader::of_ubsan_line(const std::string& line) {
  const std::string file = file_ + ':';
  MemoryFault fault{FaultKind::other, between(line, "runtime error: ", "\n"),
                    number_after(line, file)};
  if (!fault.line || !contains(fault.what, "out of bounds")) return fault;
  const std::optional<int> column = number_after(line, fmt::format("{}{}:", file, *fault.line));
  const Node* index = column ? index_at(tree(), *fault.line, *column) : nullptr;
  const auto dimensions = std::ranges::count(between(line, "for type '", "'"), '[');
  const bool is_address = index != nullptr
                              ? only_forms_an_address(*index, dimensions)
                              : may_only_form_an_address_on(tree(), *fault.line, dimensions);
  fault.kind = is_address ? FaultKind::only_an_address : FaultKind::bad_access;
  return fault;
}

std::optional<MemoryFault> MemoryFaultReader::of_asan_report(const std::string& all) {
  constexpr std::string_view heading = "ERROR: AddressSanitizer: ";
  if (!contains(all, heading)) return std::nullopt;
  // The first mention of the file in a stack trace is the innermost frame that the user wrote.
  const std::optional<int> line =
      number_after(std::string_view(all).substr(all.find(heading)), file_ + ':');
  const std::string kind = between(all, heading, " ");
  if (kind != "ABRT") {
    const bool is_access = contains(kind, "buffer") || contains(kind, "container") ||
                           contains(kind, "use-after") || kind == "SEGV";
    if (kind == "stack-overflow") return std::nullopt;  // Its frames are larger than a judge's.
    return MemoryFault{is_access ? FaultKind::bad_access : FaultKind::other, kind, line};
  }
  // Any other abort is an exception or an assert, which the program reports itself.
  const std::string broken = between(all, "Assertion '", "' failed");
  if (broken.empty() || !contains(all, "/c++/")) return std::nullopt;
  MemoryFault fault{FaultKind::other, "a container's check failed: " + broken, line};
  if (!contains(broken, "size()") && !contains(broken, "empty()")) return fault;
  // &v[n] breaks the same check as v[n].
  const bool is_certain = line && !may_only_form_an_address_on(tree(), *line, 1);
  fault.kind = is_certain ? FaultKind::bad_access : FaultKind::only_an_address;
  return fault;
}

std::optional<MemoryFault> MemoryFaultReader::of_sanitizers(const std::string& errors) {
  std::vector<MemoryFault> faults;
  for (const std::string& line : split(errors, '\n')) {
    if (contains(line, ": runtime error: ") && contains(line, file_))
      faults.push_back(of_ubsan_line(line));
  }
  if (std::optional<MemoryFault> fatal = of_asan_report(errors))
    faults.push_back(std::move(*fatal));
  if (faults.empty()) return std::nullopt;
  return *std::ranges::min_element(faults, {}, &MemoryFault::kind);
}

std::optional<MemoryFault> MemoryFaultReader::of_valgrind(const std::string& errors) const {
  const std::size_t first = std::min(errors.find("depends on uninitialised value"),
                                     errors.find("Use of uninitialised value"));
  if (first == std::string::npos) return std::nullopt;
  const std::string_view report = std::string_view(errors).substr(first);
  // A blank line ends each stack trace.
  const std::optional<int> line = number_after(report.substr(0, report.find("== \n")), file_ + ':');
  return MemoryFault{FaultKind::unset_value, "", line};
}

MemoryCheck MemoryFaultReader::read(const Run& run, Way way) {
  const std::string& start = run.errors.head;
  const std::string errors = run.errors.is_whole ? start : start + '\n' + run.errors.tail;
  if (way == Way::valgrind) return {of_valgrind(errors), !contains(start, "valgrind: ")};
  const std::optional<MemoryFault> fault = of_sanitizers(errors);
  return {.fault = fault,
          .could_start = !sanitizers_could_not_start(start),
          .ended_by_container = contains(errors, "Assertion '") && contains(errors, "/c++/"),
          .may_come_from_unset_value = fault && may_come_from_unset_value(*fault)};
}

}  // namespace bestplay
