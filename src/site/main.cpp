// The workbench as WebAssembly. web/site/engine_worker.ts calls this once for each request.
#include <nlohmann/json.hpp>

#include "base/lasting_hash.hpp"
#include "base/printable.hpp"
#include "kit/naming.hpp"
#include "os/browser/page.hpp"
#include "report/render/json.hpp"
#include "site/import.hpp"
#include "site/toolchains.hpp"
#include "workbench/jobs.hpp"
#include "workbench/workbench.hpp"

namespace bestplay::site {
namespace {

constexpr std::size_t largest_request = 4 * megabyte;

/// Suites are stored as seeds, so a test holds this compiler's inputs to those of the others.
Json suite_checksums() {
  Json all;
  for (const Problem* problem : all_problems())
    all[std::string(problem->id())] =
        std::to_string(lasting_hash(join(problem->suite_inputs(), "")));
  return all;
}

/// Has the `answer`, or else the `order` of a job for another worker.
Json reply_to(const Json& asked) {
  static workbench::Workbench workbench(
      {{"language", "en"}, {"own", nullptr}, {"sandbox", false}, {"jobs", asked.at("jobs")}});
  const workbench::Request request{asked.at("method"), asked.at("path"),
                                   read_file(asked.at("body"), largest_request),
                                   asked.at("fileName")};
  if (request.path == "checksums") return {{"answer", suite_checksums()}};
  if (request.path == "import") {
    import_work(Json::parse(request.body).at("folder").get<std::string>(), workbench.store());
    return {{"answer", Json::object()}};
  }
  if (const std::optional<Json> order = workbench.order_for(request)) return {{"order", *order}};
  return {{"answer", workbench.answer(request).value()}};
}

Json serve(const Json& asked) {
  try {
    if (asked.contains("order")) return {{"answer", workbench::do_job(asked["order"])}};
    return reply_to(asked);
  } catch (const Error& error) {
    return {{"error", json_of(text_of(error))}};
  } catch (const std::exception& error) {
    return {{"error", json_of(verbatim(printable(error.what(), 300)))}};
  }
}

}  // namespace
}  // namespace bestplay::site

extern "C" void bestplay_serve() {
  using namespace bestplay;
  adapt_toolchains(site::adapt_to_browser);
  ask_page({{"kind", "reply"}, {"reply", site::serve(ask_page({{"kind", "request"}}))}});
}
