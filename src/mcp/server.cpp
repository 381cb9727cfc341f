#include "mcp/server.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <chrono>
#include <list>
#include <mutex>
#include <thread>

#include <nlohmann/json.hpp>

#include "base/line_reader.hpp"
#include "os/files.hpp"
#include "os/interrupt.hpp"
#include "os/process.hpp"

namespace bestplay::mcp {
namespace {

/// The newest first. They differ in nothing that a server of tools alone must do.
constexpr auto protocol_versions =
    std::to_array<std::string_view>({"2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05"});

enum class ErrorCode : std::int16_t {
  parse_error = -32700,
  invalid_request = -32600,
  method_not_found = -32601,
  invalid_params = -32602,
  internal_error = -32603,
};

constexpr std::size_t most_calls = 16;
constexpr std::size_t largest_call = 16 * megabyte;
constexpr std::chrono::milliseconds between_polls{50};

Json opening(const Json& parameters) {
  const auto asked = std::ranges::find(protocol_versions, parameters.value("protocolVersion", ""));
  return {
      {"protocolVersion", asked != protocol_versions.end() ? *asked : protocol_versions.front()},
      {"capabilities", {{"tools", Json::object()}}},
      {"serverInfo", {{"name", "bestplay"}, {"version", BESTPLAY_VERSION}}}};
}

class Server {
 public:
  Server(Console& console, Command call_arguments)
      : console_(console), call_arguments_(std::move(call_arguments)) {}

  void take(std::string_view line);

  /// A script may write its requests and close its end at once.
  void finish_calls() {
    for (Call& call : calls_) call.thread.join();
  }

 private:
  struct Call {
    Json id;
    std::atomic<bool> has_ended = false;
    std::jthread thread{};
  };

  void send(Json message) {
    message["jsonrpc"] = "2.0";
    console_.print(json_line(message));
  }
  void refuse(const Json& id, ErrorCode code, const std::string& why) {
    send({{"id", id}, {"error", {{"code", static_cast<int>(code)}, {"message", why}}}});
  }
  void answer(const Json& id, const std::string& method, const Json& parameters);
  void start_call(const Json& id, const Json& parameters);
  void relay_call(const Json& id, const Json& parameters, const std::stop_token& cancelled);

  Console& console_;
  Command call_arguments_;
  /// Programs are judged one at a time, since each check takes all the cores and measures time.
  std::timed_mutex machine_;
  std::list<Call> calls_;  // Last, so that their threads end first.
};

void Server::take(std::string_view line) {
  const Json message = Json::parse(line, nullptr, /*allow_exceptions=*/false);
  if (message.is_discarded()) return refuse(nullptr, ErrorCode::parse_error, "not JSON");
  const Json id = message.contains("id") ? message["id"] : Json();
  try {
    const std::string method = message.at("method");
    const Json parameters = message.value("params", Json::object());
    if (!id.is_null()) return answer(id, method, parameters);
    if (method != "notifications/cancelled") return;
    for (Call& call : calls_) {
      if (call.id == parameters.value("requestId", Json())) call.thread.request_stop();
    }
  } catch (const Json::exception& error) {
    refuse(id, ErrorCode::invalid_request, error.what());
  }
}

void Server::answer(const Json& id, const std::string& method, const Json& parameters) {
  if (method == "initialize") return send({{"id", id}, {"result", opening(parameters)}});
  if (method == "ping") return send({{"id", id}, {"result", Json::object()}});
  if (method == "tools/list") return send({{"id", id}, {"result", describe_tools()}});
  if (method == "tools/call") return start_call(id, parameters);
  refuse(id, ErrorCode::method_not_found, "no such method");
}

void Server::start_call(const Json& id, const Json& parameters) {
  if (!runs_a_program(parameters.at("name")).has_value())
    return refuse(id, ErrorCode::invalid_params, "no such tool");
  if (json_line(parameters).size() > largest_call)
    return refuse(id, ErrorCode::invalid_params, "the call is too large: over 16 MB");
  calls_.remove_if([](const Call& call) { return call.has_ended.load(); });
  if (calls_.size() == most_calls)
    return refuse(id, ErrorCode::internal_error, "too many calls at once");
  Call& call = calls_.emplace_back();
  call.id = id;
  call.thread = std::jthread([this, &call, parameters](const std::stop_token& cancelled) {
    try {
      relay_call(call.id, parameters, cancelled);
    } catch (const Error& error) {
      console_.error(text_of(error));  // The client has gone, so it cannot be told.
    }
    call.has_ended = true;
  });
}

/// A cancelled call gets no answer, as the protocol asks.
void Server::relay_call(const Json& id, const Json& parameters, const std::stop_token& cancelled) {
  const auto is_wanted = [&] { return !cancelled.stop_requested() && !was_interrupted(); };
  std::unique_lock machine(machine_, std::defer_lock);
  while (runs_a_program(parameters.at("name")) == true && !machine.try_lock_for(between_polls)) {
    if (!is_wanted()) return;
  }
  const Json::json_pointer token("/_meta/progressToken");
  try {
    ChildProcess child(call_arguments_, json_line(parameters));
    for (int step = 0; const auto lines = child.next_lines(between_polls);) {
      if (!is_wanted()) return;
      for (const std::string& line : split(*lines, '\n')) {
        const Json told = line.empty() ? Json::object() : Json::parse(line);
        if (told.contains("result")) return send({{"id", id}, {"result", told["result"]}});
        if (!told.contains("status") || !parameters.contains(token)) continue;
        send({{"method", "notifications/progress"},
              {"params",
               {{"progressToken", parameters[token]},
                {"progress", ++step},
                {"message", told["status"]}}}});
      }
    }
    refuse(id, ErrorCode::internal_error, "the tool ended without a result");
  } catch (const std::exception& error) {
    refuse(id, ErrorCode::internal_error, error.what());
  }
}

}  // namespace

void serve(Console& console, const Command& call_arguments) {
  catch_interrupts();
  Server server(console, call_arguments);
  InputStream input;
  LineReader lines([&](char* into, std::size_t room) { return input.read(into, room); },
                   verbatim(input.name()));
  while (const std::optional<std::string_view> line = lines.next()) {
    if (!line->empty()) server.take(*line);
  }
  server.finish_calls();
}

void answer_call(const Policy& policy) {
  end_with_parent();
  const Json parameters = Json::parse(read_standard_input(largest_call));
  catch_interrupts();
  const auto tell = [](const Json& message) {
    if (!tell_parent(json_line(message))) throw Interrupted();
  };
  const auto listener = [&](const Finding& finding) {
    if (const auto* progress = std::get_if<ProgressFinding>(&finding))
      tell({{"status", progress->status.in(policy.language)}});
  };
  tell({{"result", call_tool(parameters.at("name"), parameters.value("arguments", Json::object()),
                             policy, listener)}});
}

}  // namespace bestplay::mcp
