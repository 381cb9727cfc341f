#include "workbench/workbench.hpp"

#include <algorithm>

#include "base/encoding.hpp"
#include "base/printable.hpp"
#include "kit/naming.hpp"
#include "workbench/history.hpp"
#include "workbench/input_cells.hpp"
#include "workbench/kept_problems.hpp"
#include "workbench/page_parts.hpp"
#include "workbench/versions.hpp"

namespace bestplay::workbench {
namespace {

/// The steps of a path such as problems/ID/drafts/KIND/aside. Nothing for any other path, or if a
/// step has a character that could lead out of the user's data.
std::optional<std::vector<std::string>> steps_to_a_problem(const std::string& path) {
  std::vector<std::string> steps = split(path, '/');
  const bool is_plain =
      path.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-/") == std::string::npos;
  if (!is_plain || steps.size() < 2 || steps.front() != "problems") return std::nullopt;
  return steps;
}

bool has_work_on_other_versions(const Store& store, const std::string& id) {
  return std::ranges::any_of(other_versions(store.folder(), id), [&](const std::string& other) {
    return !store.drafts(other).empty() || !store.attempts(other).empty();
  });
}

/// A dropped file, however Windows saved it.
Json decoded(const Request& request) {
  const std::string name = printable(request.file_name, 80);
  const std::string words = decode_text(request.body, verbatim(name));
  if (words.find('\0') != std::string::npos)
    fail("{} is not a text file.", "{}: 텍스트 파일이 아닙니다.", name);
  const Toolchain* toolchain = toolchain_for(request.file_name);
  return {{"text", words}, {"toolchain", toolchain != nullptr ? Json(toolchain->id) : Json()}};
}

Json cells(const std::optional<InputCells>& form, const Json& asked) {
  std::string input = asked.at("input");
  if (form && asked.contains("edit")) input = with_cell_changed(*form, input, asked["edit"]);
  return {{"input", input}, {"tables", form ? cells_of(*form, input) : Json::array()}};
}

std::optional<Json> answer_on_draft(const Store& store, const std::vector<std::string>& steps,
                                    const Request& request) {
  // The browser may hold text for a problem of the user's own that another server was given.
  const std::string& id = steps[1];
  const DraftName name{id.starts_with("own-") ? id : std::string(problem_meant(id).id()), steps[3]};
  const std::string action = request.method + ' ' + (steps.size() > 4 ? steps[4] : "draft");
  if (action == "GET draft") {
    const Draft kept = store.draft(name);
    return Json{{"text", kept.text}, {"revision", kept.revision}};
  }
  if (action == "PUT draft") {
    const Json sent = Json::parse(request.body);
    const Saved saved = store.save_draft(name, {sent.at("text"), sent.at("revision")});
    return Json{{"revision", saved.revision}, {"displaced", saved.displaced_another}};
  }
  if (action != "POST aside") return std::nullopt;
  store.set_aside(name, Json::parse(request.body).at("text"));
  return Json::object();
}

}  // namespace

Workbench::Workbench(Json options)
    : options_(std::move(options)), offered_(options_.at("own"), store_) {}

std::optional<Json> Workbench::order_for(const Request& request) const {
  if (request.method != "POST") return std::nullopt;
  Json order{{"kind", "propose"}};
  if (request.path != "pasted/propose") {
    const auto steps = steps_to_a_problem(request.path);
    if (!steps || steps->size() != 3 ||
        !is_among(steps->back(), {"check", "run", "play", "generate", "judge"}))
      return std::nullopt;
    const std::string id(offered_.called(steps->at(1)).id());
    order = {{"kind", steps->back()}, {"problem", id}, {"own", offered_.order_for(id)}};
  }
  order["sandbox"] = options_.at("sandbox");
  order["jobs"] = options_.value("jobs", Json());
  order["request"] = Json::parse(request.body);
  return order;
}

std::optional<Json> Workbench::answer(const Request& request) {
  if (const auto steps = steps_to_a_problem(request.path)) {
    const bool is_on_draft = steps->size() > 3 && steps->at(2) == "drafts";
    return is_on_draft ? answer_on_draft(store_, *steps, request)
                       : answer_on_problem(*steps, request);
  }
  const std::string action = request.method + ' ' + request.path;
  if (action == "GET overview") return overview();
  if (action == "GET alive") return Json::object();
  if (action == "PUT settings") return store_.update_settings(Json::parse(request.body));
  if (action == "POST decode") return decoded(request);
  if (action == "POST pasted")
    return Json{{"keptAs", keep_problem(store_, Json::parse(request.body))}};
  return std::nullopt;
}

Json Workbench::overview() {
  const OfferedProblems::Offers offers = offered_.read_all();
  Json problems = Json::array();
  for (const auto& [problem, kept_as] : offers.problems) {
    const std::string id(problem->id());
    const Toolchain* latest = store_.latest_toolchain(id);
    Json listing = listing_of(*problem);
    listing["progress"] = progress_of(store_.attempts(id));
    listing["toolchain"] = latest != nullptr ? Json(latest->id) : Json();
    listing["hasOtherVersions"] = has_work_on_other_versions(store_, id);
    listing["keptAs"] = kept_as ? Json(*kept_as) : Json();
    problems.push_back(listing);
  }
  Json languages = Json::array();
  for (const Toolchain& toolchain : toolchains()) {
    languages.push_back({{"id", toolchain.id},
                         {"file", source_name(toolchain)},
                         {"whyItCannotRun", json_of(toolchain.why_it_cannot_run)}});
  }
  return {{"problems", problems},          {"troubles", json_of(offers.troubles)},
          {"toolchains", languages},       {"language", options_.at("language")},
          {"settings", store_.settings()}, {"folder", store_.folder().string()}};
}

std::optional<Json> Workbench::answer_on_problem(const std::vector<std::string>& steps,
                                                 const Request& request) const {
  const std::string& id = steps[1];
  const own::OwnProblem* own = offered_.own_called(id);
  const std::string action =
      request.method + " /" + join(std::vector(steps.begin() + 2, steps.end()), "/");
  if (action == "GET /")
    return own != nullptr ? statement_of(own->layout()) : statement_of(problem_meant(id));
  if (action == "GET /history") return history_of(store_, offered_.called(id));
  if (action.starts_with("GET /solutions/"))
    return Json{{"text", problem_meant(id).model_solution(steps.back())}};
  if (action == "GET /description") {
    if (own == nullptr) fail("This problem has no description.", "입력 설명이 없는 문제입니다.");
    return Json{{"text", own->layout().description}, {"folder", own->layout().home.string()}};
  }
  if (action == "POST /cells") {
    return cells(own != nullptr ? cells_for(own->layout()) : cells_for(problem_meant(id)),
                 Json::parse(request.body));
  }
  if (action != "POST /failing/remove") return std::nullopt;
  const Json sent = Json::parse(request.body);
  std::optional<std::string> input;
  if (sent.contains("input")) input = sent["input"].get<std::string>();
  remove_failing(store_, offered_.called(id), input);
  return Json::object();
}

}  // namespace bestplay::workbench
