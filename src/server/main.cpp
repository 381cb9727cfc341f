// bestplay-serve, which `bestplay serve` starts in its own place. It starts itself again for every
// job.
#include <cerrno>
#include <thread>

#include <nlohmann/json.hpp>

#include "base/printable.hpp"
#include "os/console.hpp"
#include "os/interrupt.hpp"
#include "os/process.hpp"
#include "os/serving.hpp"
#include "server/guard.hpp"
#include "server/routes.hpp"
#include "workbench/jobs.hpp"

namespace bestplay::server {
namespace {

constexpr const char* loopback = "127.0.0.1";

int bind_port(httplib::Server& server, const Json& wanted) {
  // The browser keeps an unsaved draft by port, so the next start should have the same one.
  constexpr int usual_port = 17135;
  constexpr int usual_ports = 10;
  // The library's own choice, SO_REUSEPORT, would let two servers share a port.
  server.set_socket_options(allow_quick_restart);
  const int first = wanted.is_null() ? usual_port : wanted.get<int>();
  const int last = wanted.is_null() ? usual_port + usual_ports - 1 : first;
  for (int port = first; port != 0 && port <= last; ++port) {
    if (server.bind_to_port(loopback, port)) return port;
  }
  const int any = wanted.is_null() || first == 0 ? server.bind_to_any_port(loopback) : -1;
  if (any > 0) return any;
  fail("cannot listen on port {}: {}. --port 0 picks a free one",
       "{}번 포트를 쓸 수 없습니다: {}. --port 0을 붙이면 빈 포트를 고릅니다", first,
       system_reason(errno));
}

/// Serves the workbench until Ctrl-C. `options` has `port`, `open`, `language`, `own` and
/// `sandbox`.
void listen(const Json& options, Console& console) {
  constexpr int threads = 32;  // A browser opens connections that it may never use.
  workbench::Workbench workbench(options);
  httplib::Server server;
  server.new_task_queue = [] { return new httplib::ThreadPool(threads); };
  const Address address{bind_port(server, options.at("port")), new_secret()};
  guard(server, address);
  add_routes(server, '/' + address.secret, workbench);

  const std::stop_token interrupted = catch_interrupts();
  const std::string url = fmt::format("http://{}:{}/{}/", loopback, address.port, address.secret);
  console.print(url + '\n');
  const Text power = options.at("sandbox").get<bool>()
                         ? Text{"read your work, and run programs in the sandbox",
                                "내 작업을 읽고 샌드박스 안에서 프로그램을 실행할"}
                         : Text{"run programs as you", "내 권한으로 프로그램을 실행할"};
  console.note(
      text("the workbench is at that address until Ctrl-C. Whoever has it can {}. "
           "Your work is kept in {}",
           "Ctrl-C를 누를 때까지 위 주소에서 워크벤치가 열려 있습니다. 주소를 아는 사람은 {} "
           "수 있습니다. 작업은 {}에 저장됩니다",
           power, workbench.store().folder().string()));
  if (options.at("open").get<bool>()) open_in_browser(url);
  const std::jthread stopper([&](const std::stop_token& ended) {
    while (!ended.stop_requested() && !(interrupted.stop_requested() && server.is_running()))
      std::this_thread::sleep_for(std::chrono::milliseconds(50));
    server.stop();
  });
  server.listen_after_bind();
}

}  // namespace
}  // namespace bestplay::server

// NOLINTNEXTLINE(bugprone-exception-escape): only from reporting another.
int main(int argc, char** argv) {
  using namespace bestplay;
  survive_failed_writes();
  const std::vector<std::string> words(argv + 1, argv + argc);
  if (words == std::vector<std::string>{"job"}) {
    end_with_parent();
    return workbench::do_job(Json::parse(stdin, nullptr, /*allow_exceptions=*/false)) ? 0 : 1;
  }
  Language language = language_from_environment();
  Text trouble{"start it with `bestplay serve`", "`bestplay serve` 명령으로 시작하세요"};
  try {
    if (words.size() == 2 && words.front() == "serve") {
      const Json options = Json::parse(words.back());
      language =
          options.at("language").get<std::string>() == "ko" ? Language::korean : Language::english;
      Console console(language);
      server::listen(options, console);
      return 0;
    }
  } catch (const Error& error) {
    trouble = text_of(error);
  } catch (const std::exception& error) {
    trouble = verbatim(printable(error.what()));
  }
  Console(language).error(trouble);
  return 2;
}
