#include "server/routes.hpp"

#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>

#include <nlohmann/json.hpp>

#include "os/process.hpp"
#include "server/assets.hpp"
#include "server/guard.hpp"

namespace bestplay::server {
namespace {

using httplib::Request;

/// By a provider, since the library would compress a body, which on loopback only costs time.
void send_bytes(httplib::Response& response, std::string bytes, const char* type) {
  const std::size_t size = bytes.size();
  response.set_content_provider(
      size, type,
      [bytes = std::move(bytes)](std::size_t from, std::size_t count, httplib::DataSink& sink) {
        return sink.write(bytes.data() + from, count);
      });
}

/// Limits how many jobs of one kind run at a time.
struct Places {
  int most;
  int taken = 0;
  std::mutex mutex{};
  std::condition_variable freed{};

  /// Waits a second for a place, since a job that was just cancelled takes a moment to free its
  /// own.
  bool take() {
    std::unique_lock lock(mutex);
    if (!freed.wait_for(lock, std::chrono::seconds(1), [&] { return taken < most; })) return false;
    ++taken;
    return true;
  }
  void give_back() {
    const std::scoped_lock lock(mutex);
    --taken;
    freed.notify_all();
  }
};

/// A job (workbench/jobs.hpp) in a process of its own, which is ended with this object or with the
/// thread that made it. The judge needs one: it forks, and is stopped by a signal.
struct RunningJob {
  RunningJob(Places& taken_from, const std::string& order)
      : place(&taken_from, std::mem_fn(&Places::give_back)), process({"job"}, order) {}

  std::shared_ptr<Places> place;  ///< Given back once the process has ended.
  ChildProcess process;
};

/// Answers with a line of JSON for each thing that the job finds. Closing the connection ends it.
void start_job(const Json& order, httplib::Response& response) {
  static Places for_replays{4};
  static Places for_programs{2};
  Places& places = order.at("kind").get<std::string>() == "play" ? for_replays : for_programs;
  if (!places.take()) {
    return refuse(
        response, 429,
        text("The server does {} such jobs at a time. Wait for one to end, or cancel it.",
             "서버는 이런 작업을 한 번에 {}개까지만 합니다. 끝나기를 기다리거나 하나를 취소하세요.",
             places.most));
  }
  const auto job = std::make_shared<RunningJob>(places, json_line(order));
  response.set_chunked_content_provider(
      "application/x-ndjson", [job](std::size_t, httplib::DataSink& sink) {
        std::optional<std::string> lines = job->process.next_lines(std::chrono::milliseconds(100));
        if (lines == "") lines = "\n";  // Only a write shows that the browser has gone.
        if (!lines) sink.done();
        return !lines || sink.write(lines->data(), lines->size());
      });
}

void respond(workbench::Workbench& workbench, const Request& request, httplib::Response& response) {
  const workbench::Request asked{request.method, request.matches[1], request.body,
                                 request.get_param_value("name")};
  if (const std::optional<Json> order = workbench.order_for(asked)) {
    start_job(*order, response);
  } else if (const std::optional<Json> answer = workbench.answer(asked)) {
    send_bytes(response, json_line(*answer), "application/json");
  } else {
    response.status = 404;
  }
}

}  // namespace

void add_routes(httplib::Server& server, const std::string& root, workbench::Workbench& workbench) {
  for (const Asset& asset : assets) {
    server.Get(root + asset.path, [&asset](const Request&, httplib::Response& response) {
      send_bytes(response, std::string(asset.contents), asset.type);
    });
  }
  const auto handler = [&workbench](const Request& request, httplib::Response& response) {
    respond(workbench, request, response);
  };
  const std::string api = root + "/api/(.+)";
  server.Get(api, handler).Put(api, handler).Post(api, handler);
}

}  // namespace bestplay::server
