#include "server/routes.hpp"

#include <memory>

#include "base/encoding.hpp"
#include "base/printable.hpp"
#include "engine/listings.hpp"
#include "kit/naming.hpp"
#include "server/assets.hpp"
#include "server/guard.hpp"
#include "server/input_cells.hpp"
#include "server/job_process.hpp"
#include "server/parts.hpp"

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

template <class Answer>
httplib::Server::Handler as_json(Answer answer) {
  return [answer](const Request& request, httplib::Response& response) {
    send_bytes(response, json_line(answer(request)), "application/json");
  };
}

const Problem& modelled_in(const Request& request) {
  return problem_meant(request.matches[1]);
}

Json overview(const Shelf& shelf, const Store& store, const Json& wishes) {
  Json problems = Json::array();
  for (const AnyProblem* problem : shelf.all()) {
    problems.push_back(listing_of(*problem));
    problems.back()["progress"] = progress_of(store.attempts(*problem));
  }
  Json languages = Json::array();
  for (const Toolchain& toolchain : toolchains())
    languages.push_back({{"id", toolchain.id}, {"file", source_name(toolchain)}});
  return {{"problems", problems},
          {"toolchains", languages},
          {"language", wishes.at("language")},
          {"settings", store.settings()},
          {"folder", store.folder().string()}};
}

Json history(const Store& store, const AnyProblem& problem) {
  constexpr std::size_t most = 50;
  Json attempts = Json::array();
  for (const Attempt& attempt : store.attempts(problem)) {
    if (attempts.size() == most) break;
    attempts.push_back({{"time", attempt.time},
                        {"toolchain", attempt.toolchain->id},
                        {"verdict", attempt.verdict ? Json(id_of(*attempt.verdict)) : Json()},
                        {"name", attempt.verdict ? json_of(name_of(*attempt.verdict)) : Json()},
                        {"source", attempt.source()}});
  }
  Json failing = Json::array();
  for (const std::string& input : store.failing_inputs(problem)) {
    if (!engine::is_huge(input)) failing.push_back(input);
  }
  return {{"attempts", attempts}, {"failing", failing}};
}

/// A dropped file, however Windows saved it.
Json decoded(const Request& request) {
  const std::string name = request.get_param_value("name");
  const std::string words = decode_text(request.body);
  if (words.find('\0') != std::string::npos)
    fail("{} is not a text file.", "{}: 텍스트 파일이 아닙니다.", printable(name, 80));
  const Toolchain* toolchain = toolchain_for(name);
  return {{"text", words}, {"toolchain", toolchain != nullptr ? Json(toolchain->id) : Json()}};
}

Json cells(const Request& request) {
  const Json asked = Json::parse(request.body);
  std::string input = asked.at("input");
  if (asked.contains("edit")) input = with_cell_changed(modelled_in(request), input, asked["edit"]);
  return {{"input", input}, {"tables", cells_of(modelled_in(request), input)}};
}

/// Answers with a line of JSON for each thing that the job finds. Closing the connection ends it.
void start_job(const AnyProblem& problem, const Json& own, const Request& request,
               httplib::Response& response) {
  const std::string kind = request.matches[2];
  const std::string order = json_line({{"kind", kind},
                                       {"problem", problem.id()},
                                       {"own", problem.modelled() == nullptr ? own : Json()},
                                       {"request", Json::parse(request.body)}});
  std::shared_ptr<JobProcess> job;
  try {
    job = std::make_shared<JobProcess>(kind == "play" ? Load::light : Load::heavy, order);
  } catch (const TooManyJobs& full) {
    return refuse(
        response, 429,
        text("The server does {} such jobs at a time. Wait for one to end, or cancel it.",
             "서버는 이런 작업을 한 번에 {}개까지만 합니다. 끝나기를 기다리거나 하나를 취소하세요.",
             full.most));
  }
  response.set_chunked_content_provider(
      "application/x-ndjson", [job](std::size_t, httplib::DataSink& sink) {
        const std::optional<std::string> lines = job->next_lines();
        if (!lines) sink.done();
        return !lines || sink.write(lines->data(), lines->size());
      });
}

}  // namespace

void add_routes(httplib::Server& server, const std::string& root, const Shelf& shelf,
                const Store& store, const Json& wishes) {
  for (const Asset& asset : assets) {
    server.Get(root + asset.path, [&asset](const Request&, httplib::Response& response) {
      send_bytes(response, std::string(asset.contents), asset.type);
    });
  }
  const std::string api = root + "/api";
  server.Get(api + "/overview",
             as_json([&](const Request&) { return overview(shelf, store, wishes); }));
  server.Get(api + "/alive", as_json([](const Request&) { return Json::object(); }));
  server.Put(api + "/settings", as_json([&](const Request& request) {
               return store.update_settings(Json::parse(request.body));
             }));
  server.Post(api + "/decode", as_json(decoded));

  const std::string problem = api + "/problems/([a-z0-9-]+)";
  const auto problem_in = [&shelf](const Request& request) -> const AnyProblem& {
    return shelf.called(request.matches[1]);
  };
  server.Get(problem, as_json([&shelf, problem_in](const Request& request) {
               const own::OwnProblem* own = shelf.as_own(problem_in(request));
               return own != nullptr ? statement_of(own->layout())
                                     : statement_of(modelled_in(request));
             }));
  server.Get(problem + "/history", as_json([&store, problem_in](const Request& request) {
               return history(store, problem_in(request));
             }));
  server.Get(problem + "/solutions/([a-z]+)", as_json([](const Request& request) {
               return Json{{"text", engine::model_solution(modelled_in(request),
                                                           request.matches[2].str())}};
             }));
  server.Get(problem + "/drafts/([a-z]+)", as_json([&store, problem_in](const Request& request) {
               const Draft draft = store.draft(problem_in(request), request.matches[2]);
               return Json{{"text", draft.text}, {"revision", draft.revision}};
             }));
  server.Put(problem + "/drafts/([a-z]+)", as_json([&store, problem_in](const Request& request) {
               const Json sent = Json::parse(request.body);
               const Saved saved = store.save_draft(problem_in(request), request.matches[2],
                                                    {sent.at("text"), sent.at("revision")});
               return Json{{"revision", saved.revision}, {"displaced", saved.displaced_another}};
             }));
  server.Post(problem + "/cells", as_json(cells));
  server.Post(problem + "/(check|run|play)",
              [&wishes, problem_in](const Request& request, httplib::Response& response) {
                start_job(problem_in(request), wishes.at("own"), request, response);
              });
}

}  // namespace bestplay::server
