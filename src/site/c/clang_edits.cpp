#include "site/c/clang_edits.hpp"

#include "languages/c/c.hpp"
#include "languages/c/c_edits.hpp"
#include "site/c/clang.hpp"
#include "site/c/wide_long.hpp"

namespace bestplay::site {
namespace {

constexpr std::string_view host_source =
#include "site/c/edit_host.cc.inc"
    ;

/// C is compiled as C++, and every error is wanted, since each rules out an edit.
Command compiler_of_edits(const Source& source) {
  Command compiler =
      compiler_for(source, is_cpp(source) ? source.rules.standards.front() : "gnu++17");
  compiler.front() = "clang++";
  return compiler + Command{"-O0", "-w", "-fwrapv", "-ftrivial-auto-var-init=zero"} +
         Command{"-ferror-limit=0", "-fno-caret-diagnostics", "-Xclang", "-fno-pch-timestamp"};
}

/// The headers would take most of a build's time, so they are compiled once for all batches.
void build_headers_and_host(const Command& compiler, const Source& source, Tools& tools) {
  tools.write("edits.h", is_cpp(source)
                             ? "#include <bits/stdc++.h>\n"
                             : "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n");
  write_edit_host(host_source, tools);
  const Command headers =
      split("-c -x c++-header -fpch-instantiate-templates edits.h -o edits.pch", ' ');
  const Command host = split("-c -std=gnu++17 -flto edit_host.cc -o edit_host.o", ' ');
  for (const Run& run : tools.run_all({compiler + headers, compiler + host})) {
    if (!run.usage.succeeded()) tools.fail_for(run);
  }
}

}  // namespace

HostedEdits build_edits_with_clang(const EditBatch& batch, Tools& tools) {
  const Command compiler = compiler_of_edits(batch.source);
  if (!tools.exists("edits.pch")) build_headers_and_host(compiler, batch.source, tools);
  // With no object file, as clang.cpp explains, and a small stack, since every run gets a new one.
  const Command linking{"-flto", "-Wl,--lto-O0,--lto-CGO0,-z,stack-size=8388608", "edit_host.o",
                        "runtime.o"};
  const auto command_for = [&](UnitGroup group, const std::string& name) {
    for (Unit& unit : group.units)
      unit.text = with_wide_long(unit.text, tokens_of(unit.text, &batch.tree.grammar()));
    tools.write(name + ".cpp", program_of_edits(batch, group));
    return compiler + linking +
           Command{"-include-pch", "edits.pch", name + ".cpp", "-o", name + ".wasm"};
  };
  return build_in_groups(batch, tools, command_for, [&](const std::string& name) {
    return Host{{tools.scratch() / (name + ".wasm"), "--edits"}};
  });
}

}  // namespace bestplay::site
