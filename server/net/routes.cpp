#include "server/net/routes.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "protocol/records/json_record.hpp"
#include "protocol/records/write.hpp"
#include "server/host/host.hpp"
#include "server/net/page.hpp"

namespace inarow::net {
namespace {

struct RecordFormat {
  std::string_view extension;
  std::string_view content_type;
  std::optional<records::Format> converted;
};

constexpr RecordFormat sgf{".sgf", "application/x-go-sgf; charset=utf-8", records::Format::sgf};

constexpr std::array record_formats{
    RecordFormat{".json", "application/json"},
    sgf,
    RecordFormat{".psq", "text/plain; charset=utf-8", records::Format::psq},
};

constexpr std::array tournament_formats{
    RecordFormat{".csv", "text/csv; charset=utf-8"},
    sgf,
    RecordFormat{".rif", "application/xml; charset=utf-8", records::Format::rif},
};

// The id between a prefix and a suffix. Only letters and digits, so it is safe in a header.
std::optional<std::string> id_in(std::string_view path, std::string_view prefix,
                                 std::string_view suffix) {
  if (!path.starts_with(prefix)) return std::nullopt;
  path.remove_prefix(prefix.size());
  if (!path.ends_with(suffix)) return std::nullopt;
  path.remove_suffix(suffix.size());
  const bool plain =
      std::ranges::all_of(path, [](unsigned char c) { return std::isalnum(c) != 0; });
  if (!plain || path.empty() || path.size() > wire::max_word_bytes) return std::nullopt;
  return std::string(path);
}

std::optional<match::Conversion> conversion_to(const RecordFormat& format) {
  if (!format.converted) return std::nullopt;
  const auto render = [to = *format.converted](const Json& record) -> OrRefusal<std::string> {
    auto text = records::write_game(records::game_from_json(record), to);
    if (!text) return refuse(Code::bad_request, std::move(text.error()));
    return std::move(*text);
  };
  return match::Conversion{"gomoku", render};
}

MoreBody rest_after(host::RecordPiece& first) {
  if (!first.next) return nullptr;
  return [next = std::move(first.next)](std::function<void(std::optional<BodyPiece>)> done) {
    next([done = std::move(done)](OrRefusal<host::RecordPiece> piece) {
      done(piece ? std::optional(BodyPiece{std::move(piece->text), !piece->next}) : std::nullopt);
    });
  };
}

HttpResponse refused(const Refusal& refusal) {
  HttpResponse response{422, refusal.message + "\n"};
  if (refusal.code == Code::unauthorized) {
    response.status = 401;
    response.headers.emplace_back("WWW-Authenticate", "Bearer");
  }
  if (refusal.code == Code::forbidden) response.status = 403;
  if (refusal.code == Code::not_found) response.status = 404;
  if (refusal.code == Code::not_playing) response.status = 409;
  if (refusal.code == Code::rate_limited) response.status = 429;
  if (refusal.code == Code::unavailable) response.status = 503;
  if (refusal.retry_after) {
    const auto seconds = std::chrono::ceil<std::chrono::seconds>(*refusal.retry_after);
    response.headers.emplace_back("Retry-After", std::to_string(seconds.count()));
  }
  return response;
}

// Relative, so that it holds under a proxy's path prefix.
HttpResponse link_to(const std::string& topic, std::string_view command) {
  return {302,
          fmt::format("Open this link in a browser, or run: inarow {} LINK\n", command),
          "text/plain",
          {{"Location", "../#" + topic}}};
}

// Answers with a file to save.
auto attachment(const std::string& id, const RecordFormat& format, const Respond& respond) {
  return [id, &format, respond](OrRefusal<std::string> text) {
    if (!text) return respond(refused(text.error()));
    respond({200,
             std::move(*text),
             std::string(format.content_type),
             {{"Content-Disposition",
               fmt::format("attachment; filename={}{}", id, format.extension)}}});
  };
}

// For tournaments and studies. False for other paths.
bool route_room(const HttpRequest& request, const Site& site, host::Executor& home,
                const Respond& respond) {
  const host::requests::Caller caller{site.host.services(), home, request.address};
  const auto id_of = [&request](std::string_view kind, const std::string& folder,
                                std::string_view end) {
    const auto rest = id_in(request.path, folder + std::string(kind), end);
    return rest ? std::string(kind) + *rest : "";
  };
  if (const auto id = id_of(wire::tournament_prefix, "/t/", ""); !id.empty()) {
    respond(link_to(id, "tournament show"));
    return true;
  }
  if (const auto id = id_of(wire::study_prefix, "/s/", ""); !id.empty()) {
    respond({302, "Open this link in a browser.\n", "text/plain", {{"Location", "../#" + id}}});
    return true;
  }
  if (const auto id = id_of(wire::study_prefix, "/studies/", sgf.extension); !id.empty()) {
    host::requests::export_study(caller, id, attachment(id, sgf, respond));
    return true;
  }
  return std::ranges::any_of(tournament_formats, [&](const RecordFormat& format) {
    const auto id = id_of(wire::tournament_prefix, "/tournaments/", format.extension);
    if (id.empty()) return false;
    host::requests::export_tournament(caller, site.host.exports(), id, format.converted,
                                      attachment(id, format, respond));
    return true;
  });
}

}  // namespace

void route(HttpRequest request, const Site& site, host::Executor& home, const Respond& respond) {
  const std::string& prefix = site.settings.prefix;
  std::string& path = request.path;
  // The page's links are relative, and so need the slash.
  if (path == prefix) return respond({302, "", "text/plain", {{"Location", prefix + "/"}}});
  if (!path.starts_with(prefix + "/")) {
    return respond(
        {404, fmt::format("There is nothing here. This server is under {}/.\n", prefix)});
  }
  path.erase(0, prefix.size());
  if (path == "/ws")
    return respond({426, "This is a WebSocket.\n", "text/plain", {{"Upgrade", "websocket"}}});
  if (auto file = site.page.serve(request)) return respond(std::move(*file));
  if (const auto id = id_in(path, "/m/", "")) return respond(link_to(*id, "join"));
  if (route_room(request, site, home, respond)) return;
  if (auto cookie = route_guest_cookie(request)) return respond(std::move(*cookie));
  if (path == "/me.json") {
    return host::requests::download_player(
        {site.host.services(), home, request.address, "", sha256(request.bearer_token)},
        site.host.exports(), [respond](OrRefusal<host::RecordPiece> first) {
          if (!first) return respond(refused(first.error()));
          respond({200,
                   std::move(first->text),
                   "application/json",
                   {{"Cache-Control", "no-store"}},
                   rest_after(*first)});
        });
  }
  if (path == "/record-key") {
    return site.host.exports().read_key(home, [respond](const OrRefusal<std::string>& key) {
      respond(key ? HttpResponse{200, *key + "\n"} : refused(key.error()));
    });
  }
  for (const RecordFormat& format : record_formats) {
    const auto id = id_in(path, "/matches/", format.extension);
    if (!id) continue;
    return site.host.exports().start(
        *id, request.address, conversion_to(format), home,
        [respond, &format, id = *id](OrRefusal<host::RecordPiece> first) {
          if (!first) return respond(refused(first.error()));
          respond({200,
                   std::move(first->text),
                   std::string(format.content_type),
                   {{"Content-Disposition",
                     fmt::format("inline; filename={}{}", id, format.extension)}},
                   rest_after(*first)});
        });
  }
  respond({404, "There is nothing here.\n"});
}

}  // namespace inarow::net
