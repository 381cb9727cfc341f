// A batch of edits in C or C++: each unit in a namespace, and each group linked with the host.
#include "languages/c/c_edits.hpp"

#include <algorithm>

#include "languages/c/c.hpp"

namespace bestplay {
namespace {

// The host defines what this declares. With `main` made void, a unit may fall off its end as a
// real main may.
constexpr std::string_view batch_prologue = R"(
extern __thread int bestplayOn[];
extern __thread bool bestplayTest;
extern __thread long bestplaySteps;
bool bestplayStop();
bool bestplayVisit(int, int);
void bestplayNoteAt(const void*, int size);
#define bestplayStep() if (--bestplaySteps < 0) bestplayStop()
template <class Value> void bestplayNote(const Value&) { bestplayNoteAt(0, 0); }
#define bestplay_note_of(Type) inline void bestplayNote(const Type& at) { bestplayNoteAt(&at, sizeof at); }
bestplay_note_of(bool) bestplay_note_of(char) bestplay_note_of(int) bestplay_note_of(long)
bestplay_note_of(long long)
template <class... Arguments> void bestplay_call(void (*run)(Arguments...)) { run(Arguments()...); }
#define main bestplay_unused(); void bestplay_main
)";

// How a container is written down for explain/steps/recording.hpp, in C++11. Of two functions that
// fit a value, the one with the higher `Rank` is taken. A plain struct is read as its ints.
constexpr std::string_view state_prologue = R"(#include <utility>
void bestplayPut(char mark);
void bestplayPut(char mark, long long number);
void bestplayStateAt(int variable, int most, const void* value, void (*write)(const void*, int));
struct bestplay_writer {
  template <int N, class = void> struct Rank : Rank<N - 1> {};
  template <class Any> struct Rank<0, Any> {};
  template <class T> static void write(const T& value, int most) { put(value, most, Rank<3>()); }
  template <class At> static void list(At at, At end, int most) {
    bestplayPut('[');
    for (int left = most; at != end && left > 0; ++at, --left) write(*at, most), bestplayPut(',');
    if (at != end) bestplayPut('~');
    bestplayPut(']');
  }
  template <class T> static void put(const T&, int, Rank<0>) { bestplayPut('?'); }
  template <class T> static typename std::enable_if<std::is_class<T>::value &&
      std::is_trivially_copyable<T>::value && alignof(T) == 4 && sizeof(T) <= 48>::type
  put(const T& fields, int most, Rank<1>) { list((const int*)&fields, (const int*)(&fields + 1), most); }
  template <class T> static auto put(const T& value, int most, Rank<1>)
      -> decltype(void(sizeof(typename T::container_type))) {
    struct Open : T { static const typename T::container_type& of(const T& one) { return one.*&Open::c; } };
    write(Open::of(value), most);
  }
  template <class T> static auto put(const T& value, int most, Rank<2>)
      -> decltype(void(value.begin() != value.end())) { list(value.begin(), value.end(), most); }
  template <class T> static typename std::enable_if<std::is_integral<T>::value>::type
  put(const T& number, int, Rank<2>) { bestplayPut(std::is_same<T, char>::value ? 'c' : 0, number); }
  template <class T, unsigned long N> static void put(const T (&items)[N], int most, Rank<3>) {
    list(items, items + N, most);
  }
  template <class T, unsigned long N> static void put(T (*const& rows)[N], int most, Rank<2>) {
    list(rows, rows + N, most);
  }
  template <int I, class T> static void from(const T&, int, std::false_type) {}
  template <int I, class T> static void from(const T& fields, int most, std::true_type) {
    using std::get;
    write(get<I>(fields), most), bestplayPut(',');
    from<I + 1>(fields, most, std::integral_constant<bool, (I + 1 < std::tuple_size<T>::value)>());
  }
  template <template <class...> class Tuple, class First, class... Rest>
  static auto put(const Tuple<First, Rest...>& fields, int most, Rank<3>)
      -> decltype(void(std::tuple_size<Tuple<First, Rest...>>::value)) {
    bestplayPut('['), from<0>(fields, most, std::true_type()), bestplayPut(']');
  }
  template <class T> static void at(const void* value, int most) { write(*(const T*)value, most); }
};
template <class T> void bestplayState(int variable, int most, const T& value) {
  bestplayStateAt(variable, most, (const void*)&value, bestplay_writer::at<T>);
}
)";

constexpr std::string_view edit_notes =
#include "languages/c/edit_notes.cc.inc"
    ;

/// C has no namespaces, so it is compiled as C++. These keywords of C++ are mere names in C.
std::string as_if_c() {
  std::string lines = "#define _Bool bool\n#define restrict\n";
  for (const char* word : {"catch", "class", "delete", "friend", "new", "operator", "private",
                           "public", "template", "this", "throw", "try", "using", "virtual"})
    lines += fmt::format("#define {0} bestplay_{0}\n", word);
  return lines;
}

std::string includes_of(const SyntaxTree& tree) {
  std::string lines;
  for (const Node* part : tree.root().parts) {
    const Node* path = part->kind == "preproc_include" ? part->child("path") : nullptr;
    if (path != nullptr && path->text != "<bits/stdc++.h>")
      lines += fmt::format("#include {}\n", path->text);
  }
  return lines;
}

std::string in_namespace(const SyntaxTree& tree, const Unit& unit, const std::string& caller) {
  std::string code = fmt::format("namespace unit{0} {{\n#line 1 \"unit{0}\"\n", unit.number);
  for (const std::string& line : split(unit.text + caller, '\n')) {
    const std::size_t word = line.find_first_not_of("# \t");
    const bool is_directive = word != std::string::npos && line.find('#') < word;
    const std::string rest = is_directive ? line.substr(word) : "";
    const bool is_dropped =
        rest.starts_with("include") || rest.starts_with("pragma") || rest.starts_with("line");
    code += is_dropped ? "\n" : line + '\n';
  }
  code += "}\n";
  for (const Node& node : tree.nodes()) {
    const Node* name = node.child("name");
    if (name != nullptr && node.is({"preproc_def", "preproc_function_def"}))
      code += fmt::format("#undef {}\n", name->text);
  }
  return code;
}

std::filesystem::path host_object(Tools& tools) {
  const std::string host =
#include "languages/c/edit_host.cc.inc"
      ;
  const std::string key = host + std::string(edit_notes);
  return tools.required_folder("edit-host", key, [&](const std::filesystem::path& into) {
    write_edit_host(host, tools);
    return tools.run({"g++", "-std=gnu++17", "-O1", "-U_FORTIFY_SOURCE", "-c", "edit_host.cc", "-o",
                      into / "host.o"});
  }) / "host.o";
}

/// The same few headers serve every program, so they are compiled only once on a machine. Inside
/// its namespace a program's own names hide those of the library.
std::filesystem::path precompiled(const Command& compiler, const Source& source, Tools& tools) {
  const std::string_view headers = !is_cpp(source) ? "stdio.h stdlib.h string.h"
                                   : contains(source.text, "stdc++.h")
                                       ? "bits/stdc++.h"
                                       : "algorithm climits cmath cstdio cstring iostream list map "
                                         "queue set stack string tuple vector";
  std::string includes;
  for (const std::string& name : split(headers, ' '))
    includes += fmt::format("#include <{}>\n", name);
  const auto make = [&](const std::filesystem::path& into) {
    tools.write(into / "edits.h", includes);
    return tools.run(compiler + Command{"-x", "c++-header", into / "edits.h"});
  };
  return tools.required_folder("edit-headers", join(compiler, " ") + includes, make) / "edits.h";
}

}  // namespace

std::string program_of_edits(const EditBatch& batch, const UnitGroup& group) {
  const auto records = [](const Unit& unit) { return contains(unit.text, "bestplayState"); };
  std::string code = includes_of(batch.tree);
  if (std::ranges::any_of(group.units, records)) code += state_prologue;
  code += batch_prologue;
  if (!is_cpp(batch.source)) code += as_if_c();
  std::string calls;
  for (const Unit& unit : group.units) {
    code += in_namespace(batch.tree, unit, batch.source.caller);
    calls += fmt::format("if (unit == {0}) bestplay_call(unit{0}::bestplay_main);\n", unit.number);
  }
  return fmt::format("{}#line 1 \"caller\"\nvoid bestplayRun(long unit) {{\n{}}}\n", code, calls);
}

void write_edit_host(std::string_view host, Tools& tools) {
  tools.add_folder("languages/c");
  tools.write("languages/c/edit_notes.cc", edit_notes);
  tools.write("edit_host.cc", host);
}

HostedEdits build_in_groups(const EditBatch& batch, Tools& tools, const GroupCommand& command_for,
                            const std::function<Host(const std::string& name)>& host_of) {
  const auto name_of = [&](int group) { return fmt::format("edits{}-{}", batch.number, group); };
  const auto compile = [&](const std::vector<UnitGroup>& groups) {
    std::vector<Command> commands;
    commands.reserve(groups.size());
    for (const UnitGroup& group : groups)
      commands.push_back(command_for(group, name_of(group.number)));
    std::vector<std::optional<std::string>> messages;
    for (const Run& run : tools.run_all(commands))
      messages.push_back(run.usage.succeeded() ? std::nullopt : std::optional(run.errors.head));
    return messages;
  };
  return build_in_units(batch.tree, batch.wanted, batch.effort.room,
                        {.adapt = [](const Node&, const std::string& code) { return code; },
                         .room_in_a_function = batch.effort.room,
                         .compile = compile,
                         .host_of = [&](int group) { return host_of(name_of(group)); }});
}

HostedEdits build_c_edits(const EditBatch& batch, Tools& tools) {
  const Source& source = batch.source;
  const bool is_c = !is_cpp(source);
  // Unset locals are zero, or a run would depend on what the run before it left on the stack.
  const Command compiler =
      Command{"g++", "-std=" + (is_c ? "gnu++17" : source.rules.standards.front())} +
      judges_macros() + Command{batch.effort.optimises ? "-O1" : "-O0"} +
      split(
          "-w -fpermissive -Wno-narrowing -fwrapv -ftrivial-auto-var-init=zero "
          "-ftls-model=local-exec -ftrack-macro-expansion=0 -fno-diagnostics-show-caret -pipe "
          "-iquote .",
          ' ');
  const Command before_source = compiler + Command{"-include", precompiled(compiler, source, tools),
                                                   host_object(tools), open_hook(source, tools)};
  const auto command_for = [&](const UnitGroup& group, const std::string& name) {
    const std::string program = tools.scratch() / name;
    tools.write(program + ".cpp", program_of_edits(batch, group));
    return before_source + Command{program + ".cpp", "-ldl", "-o", program};
  };
  return build_in_groups(batch, tools, command_for,
                         [&](const std::string& name) { return Host{{tools.scratch() / name}}; });
}

}  // namespace bestplay
