#include "server/guard.hpp"

#include <algorithm>

#include "base/printable.hpp"
#include "os/run.hpp"
#include "report/render/json.hpp"
#include "server/assets.hpp"

namespace bestplay::server {
namespace {

constexpr std::size_t largest_request = 4 * megabyte;

/// In a time that does not tell how much of it was right.
bool has_secret(const std::string& path, const std::string& secret) {
  const std::string wanted = '/' + secret + '/';
  if (path.size() < wanted.size()) return false;
  int differences = 0;
  for (std::size_t at = 0; at < wanted.size(); ++at) differences |= path[at] ^ wanted[at];
  return differences == 0;
}

/// Another site can point its own name at this machine, but the browser then sends that name.
bool is_from_own_page(const httplib::Request& request, int port) {
  const std::string host = request.get_header_value("Host");
  const std::string suffix = port == 80 ? "" : fmt::format(":{}", port);
  return (host == "127.0.0.1" + suffix || host == "localhost" + suffix) &&
         (!request.has_header("Origin") || request.get_header_value("Origin") == "http://" + host);
}

/// The library holds a body to its limit only if its length is stated and it is not compressed.
bool is_plain(const httplib::Request& request) {
  const auto has = [&](const char* header) { return request.has_header(header); };
  return std::ranges::none_of(std::array{"Transfer-Encoding", "Content-Encoding", "Range"}, has) &&
         (request.method == "GET" || request.method == "HEAD" || has("Content-Length"));
}

bool is_refused(const httplib::Request& request, httplib::Response& response,
                const Address& address) {
  const bool knows_secret = has_secret(request.path, address.secret);
  if (!is_from_own_page(request, address.port)) {
    refuse(response, 403,
           {"Only the workbench's own page may use this server.",
            "이 서버는 워크벤치 페이지에서만 쓸 수 있습니다."});
  } else if (!knows_secret && request.get_header_value("Accept").starts_with("text/html")) {
    // A browser is opening the address, as an old tab does when it is loaded again.
    response.status = 403;
    response.set_content(std::string(old_address_page), "text/html; charset=utf-8");
  } else if (!knows_secret) {
    refuse(
        response, 403,
        {"Open the whole address that `bestplay serve` printed. It changes at every start.",
         "`bestplay serve`가 출력한 주소를 끝까지 복사해 여세요. 주소는 시작할 때마다 바뀝니다."});
  } else if (!is_plain(request)) {
    refuse(response, 411,
           {"A request must state its length, and be neither compressed nor for a range.",
            "요청은 길이를 밝혀야 하며, 압축하거나 일부 범위만 요청할 수 없습니다."});
  } else {
    return false;
  }
  return true;
}

void explain_status(const httplib::Request& /*request*/, httplib::Response& response) {
  if (!response.body.empty()) return;
  refuse(response, response.status,
         response.status == 413
             ? text("That is too large: the limit is {} MB.",
                    "너무 큽니다. {} MB까지만 받을 수 있습니다.", largest_request / megabyte)
             : Text{"The server knows no such request.", "서버가 알 수 없는 요청입니다."});
}

void explain_exception(const httplib::Request& /*request*/, httplib::Response& response,
                       const std::exception_ptr& thrown) {
  try {
    std::rethrow_exception(thrown);
  } catch (const Error& error) {
    refuse(response, 400, text_of(error));
  } catch (const std::exception& error) {
    refuse(response, 400, verbatim(printable(error.what(), 300)));
  }
}

}  // namespace

void refuse(httplib::Response& response, int status, const Text& reason) {
  response.status = status;
  response.set_content(Json{{"error", json_of(reason)}}.dump(1), "application/json");
}

void guard(httplib::Server& server, const Address& address) {
  server.set_payload_max_length(largest_request);
  // The unread body of a refused request must not be taken for the next request.
  server.set_keep_alive_max_count(1);
  server.set_keep_alive_timeout(1);
  server.set_default_headers(
      {{"Content-Security-Policy",
        "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; connect-src "
        "'self'; "
        "img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
       {"Cache-Control", "no-store"},
       {"Cross-Origin-Resource-Policy", "same-origin"},
       {"Referrer-Policy", "same-origin"},
       {"X-Content-Type-Options", "nosniff"}});
  server.set_pre_routing_handler(
      [address](const httplib::Request& request, httplib::Response& response) {
        using Outcome = httplib::Server::HandlerResponse;
        return is_refused(request, response, address) ? Outcome::Handled : Outcome::Unhandled;
      });
  server.set_error_handler(httplib::Server::Handler(explain_status));
  server.set_exception_handler(explain_exception);
}

}  // namespace bestplay::server
