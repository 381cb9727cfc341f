#include "cli/checking/confinement.hpp"
#include "mcp/server.hpp"

namespace bestplay::cli {
namespace {

/// The operand with which the server starts itself again for one call.
constexpr const char* one_call = "one-call";

Exit run_mcp(const Invocation& invocation) {
  Console& console = invocation.console;
  if (invocation.operands.empty()) {
    Command again(invocation.words.begin(), invocation.words.end());
    mcp::serve(console, again + Command{one_call});
  } else if (invocation.first_operand() == one_call) {
    mcp::answer_call({console.language(),
                      hint_called(invocation.settings.word("--hint").value_or("fix")),
                      [&] { return uses_sandbox(invocation, /*by_default=*/true); }});
  } else {
    fail("mcp takes only options", "mcp 명령에는 옵션만 쓸 수 있습니다");
  }
  return Exit::done;
}

}  // namespace

Subcommand mcp_command() {
  return {
      .name = "mcp",
      .most_operands = 1,
      .summary = {"Serve an AI assistant over the Model Context Protocol, on standard input and "
                  "output, so that it can check and run programs.",
                  "AI 어시스턴트가 프로그램을 채점하고 실행할 수 있도록, 표준 입출력으로 Model "
                  "Context Protocol 서버를 엽니다."},
      .options = {{"--hint",
                   "rule|line|fix",
                   {"the most that the assistant may be told (default fix)",
                    "어시스턴트에게 어디까지 알려 줄지 정합니다(기본값 fix)"}},
                  {"--no-sandbox",
                   "",
                   {"run its programs as you, with your files and network",
                    "어시스턴트가 보낸 프로그램을 샌드박스 없이 내 권한으로 실행합니다"}}},
      .naming = Naming::none,
      .example = "bestplay mcp --hint line",
      .run = run_mcp,
  };
}

}  // namespace bestplay::cli
