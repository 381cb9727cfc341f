#pragma once

#include "languages/toolchain.hpp"

// What Java and Kotlin share.
namespace bestplay {

/// Sets the commands of fresh runs. `program` is the words after the JVM's own options.
void set_jvm_commands(Executable& built, const std::string& java, const Limits& limits,
                      const Command& program);

std::string_view worker_source();

/// A worker for the classes in a folder or a jar.
Command jvm_worker(const std::string& java, const std::filesystem::path& classes,
                   const Limits& limits, Tools& tools);

/// In java_edits.cpp.
HostedEdits build_java_edits(const EditBatch& batch, Tools& tools);

}  // namespace bestplay
