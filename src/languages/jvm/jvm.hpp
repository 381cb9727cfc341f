#pragma once

#include "languages/language.hpp"

// What Java and Kotlin share.
namespace bestplay {

/// The fresh runs of `program`, which is the words after the JVM's own options.
void set_jvm_commands(Executable& built, const std::string& java, const Limits& limits,
                      const Command& program);

std::string_view worker_source();

/// A worker for the classes in a folder or a jar.
Command jvm_worker(const std::string& java, const std::string& javac,
                   const std::filesystem::path& classes, const Limits& limits, Tools& tools);

}  // namespace bestplay
