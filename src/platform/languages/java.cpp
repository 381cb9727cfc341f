#include "base/printable.hpp"
#include "platform/files.hpp"
#include "platform/languages/jvm.hpp"

namespace bestplay {

Executable build_java(const Source& source, Tools& tools) {
  Executable built{"Main.java"};
  // The one beside javac, since another on the path may be older, or have no compiler in it.
  const std::filesystem::path beside = tools.located().replace_filename("java");
  const std::string java = std::filesystem::exists(beside) ? beside.string() : "java";
  const std::filesystem::path classes = tools.scratch() / "classes";
  write_file(tools.scratch() / built.source_name, source.text);
  make_folder(classes);
  built.worker = jvm_worker(java, "javac", classes, source.limits, tools);
  const auto compile = [&] { return tools.ask_worker(built.worker, "compile", source.limits); };
  const Run compiled =
      source.rules.is_helper ? tools.build_once(source.text, "classes", compile) : compile();
  if (!compiled.usage.succeeded()) {
    built.complaint = tools.complaint_of(compiled, built.warnings);
    return built;
  }
  const std::vector<std::string> names = split(compiled.output.head, ' ');
  const std::string& main_class = names.front();
  const std::string& public_class = names.back();
  built.fresh = java_command(java, source.limits);
  built.fresh.insert(built.fresh.end(), {"-cp", classes, main_class});
  if (main_class != "Main" || (public_class != "Main" && public_class != "null")) {
    built.warnings.push_back(
        {"java-main",
         text("The class is {}; a judge wants a class named Main, with no package line.",
              "클래스가 {}입니다. 채점기에 낼 때는 package 줄을 지우고 클래스 이름을 Main으로 "
              "하세요.",
              printable(main_class != "Main" ? main_class : public_class, 60))});
  }
  return built;
}

}  // namespace bestplay
