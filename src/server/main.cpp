// bestplay-serve, which `bestplay serve` starts in its own place. It starts itself again for every
// job.
#include <nlohmann/json.hpp>

#include "base/printable.hpp"
#include "os/console.hpp"
#include "os/interrupt.hpp"
#include "server/jobs.hpp"
#include "server/listen.hpp"

// NOLINTNEXTLINE(bugprone-exception-escape): only from reporting another.
int main(int argc, char** argv) {
  using namespace bestplay;
  survive_failed_writes();
  const std::vector<std::string> words(argv + 1, argv + argc);
  if (words == std::vector<std::string>{"job"}) return server::do_job();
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
