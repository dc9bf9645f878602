#include "gui/server/server.h"

#include <algorithm>

#include "gui/requests/limits.h"
#include "gui/server/engines.h"
#include "gui/server/library.h"
#include "gui/server/page_files.h"
#include "match/live_games.h"
#include "platform/text.h"

namespace ringside::gui {
namespace {

enum class HttpStatus : std::uint16_t {
  kOk = 200,
  kSeeOther = 303,
  kForbidden = 403,
  kNotFound = 404,
  kBadMethod = 405,
  kBusy = 503
};

constexpr std::string_view kIndex = "index.html";
constexpr std::string_view kTokenPlaceholder = "{token}";
constexpr std::string_view kEnginePrefix = "engine/";

// The page loads only its own files, no other page can frame it, and no string can become markup or code.
constexpr std::string_view kContentPolicy =
    "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'";

std::string_view content_type_of(std::string_view path) {
  if (path.ends_with(".js")) return "text/javascript";
  if (path.ends_with(".css")) return "text/css";
  return path.ends_with(".svg") ? "image/svg+xml" : "text/html";
}

HttpResponse make_response(HttpStatus status, std::string body, std::string_view type = "text/plain",
                           std::string_view caching = "no-store") {
  return {static_cast<int>(status),
          {{"Content-Type", std::string(type) + "; charset=utf-8"},
           {"Content-Security-Policy", std::string(kContentPolicy)},
           {"Cache-Control", std::string(caching)},
           {"Referrer-Policy", "no-referrer"},
           {"X-Content-Type-Options", "nosniff"}},
          std::move(body)};
}

HttpResponse refuse(HttpStatus status, const std::string& reason) {
  return make_response(status, reason + '\n');
}

void serve(const Service& service, Link& link, const std::stop_token& shutdown) try {
  const std::stop_callback close_at_shutdown(shutdown, [&link] { link.close(); });
  service(link);
} catch (const std::exception&) {  // NOLINT(bugprone-empty-catch)
  // Memory, threads or descriptors have run out. The page learns of it by losing this one socket.
}

// Null unless a match is running in the tournament's folder.
nlohmann::json answer_live(const nlohmann::json& /*request*/, const Context& context) {
  const auto& folder = context.options.tournament;
  return nlohmann::json::parse((folder ? read_live_games(*folder) : std::nullopt).value_or("null"));
}

constexpr Request kLiveRequest{"live", answer_live};

}  // namespace

HttpResponse Server::respond(const HttpRequest& request) {
  if (gate_.take_ticket(request)) {
    HttpResponse response = make_response(HttpStatus::kSeeOther, "");
    response.headers.emplace_back("Location", gate_.address());
    return response;
  }
  const Result<std::string> path = gate_.admit(request);
  if (!path) return refuse(HttpStatus::kForbidden, path.error().message);
  if (request.method != "GET") return refuse(HttpStatus::kBadMethod, "Only GET is served.");
  return request.wants_socket ? open_socket(*path) : send_file(path->empty() ? kIndex : *path);
}

HttpResponse Server::send_file(std::string_view path) const {
  const std::span<const PageFile> files = page_files();
  const auto file = std::ranges::find(files, path, &PageFile::path);
  if (file == files.end()) return refuse(HttpStatus::kNotFound, "There is no such file.");
  std::string body(file->content);
  // These have the token in their addresses, so a cached one can never be from another start.
  if (path != kIndex)
    return make_response(HttpStatus::kOk, std::move(body), content_type_of(path), "max-age=86400");
  for (std::size_t at = 0; (at = body.find(kTokenPlaceholder, at)) != std::string::npos;) {
    body.replace(at, kTokenPlaceholder.size(), gate_.token());
  }
  return make_response(HttpStatus::kOk, std::move(body), content_type_of(path));
}

HttpResponse Server::open_socket(std::string_view path) {
  Service service = find_service(path);
  if (!service) return refuse(HttpStatus::kNotFound, "There is no such socket.");
  workers_.remove_if([](const Worker& worker) { return worker.is_done.load(); });
  if (workers_.size() >= kMaxSockets) return refuse(HttpStatus::kBusy, "Too many sockets are open.");

  auto link = std::make_shared<Link>();
  Worker& worker = workers_.emplace_back();
  worker.thread =
      std::jthread([service = std::move(service), link, &worker](const std::stop_token& shutdown) {
        serve(service, *link, shutdown);
        worker.is_done = true;
        link->finish();
      });
  return {.link = link,
          .max_message_bytes = path == kLibraryRequest.name ? kMaxLibraryMessageBytes : kMaxMessageBytes};
}

// A socket's requests are answered in order, and closing it cancels them.
Service Server::request_service(const Request* request) const {
  if (request == nullptr) return {};
  return [request, this](Link& link) {
    while (const std::optional<std::string> message = link.receive()) {
      serve_request(*request, *message, options_, link.closing(),
                    [&link](const std::string& reply) { link.send(reply); });
    }
  };
}

Service Server::find_service(std::string_view path) const {
  if (path == kLibraryRequest.name) return request_service(&kLibraryRequest);
  if (path == kLiveRequest.name) return request_service(&kLiveRequest);
  if (!path.starts_with(kEnginePrefix)) return request_service(find_request(path));
  const auto number =
      parse_integer(path.substr(kEnginePrefix.size()), "engine", 0, std::ssize(options_.engines));
  if (!number) return {};
  if (*number == 0) return serve_built_in_engine;
  return [&settings = options_.engines[*number - 1].settings](Link& link) {
    serve_outside_engine(link, settings);
  };
}

}  // namespace ringside::gui
