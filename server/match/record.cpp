#include "server/match/record.hpp"

#include <fmt/core.h>

#include "server/match/decide.hpp"
#include "server/match/entry_json.hpp"
#include "server/match/view.hpp"

namespace inarow::match {

OrRefusal<Json> make_record(std::string_view id, std::span<const Entry> log, Instant now) {
  Match match;
  Json entries = Json::array();
  // It stops at the end of the match: a rematch offer after it holds the next match's secret.
  for (const Entry& entry : log) {
    if (match.status == Status::finished) break;
    apply(match, entry);
    entries.push_back(write_entry(entry));
  }
  if (match.status != Status::finished) {
    return refuse(Code::not_playing, "This match is not over yet.");
  }
  if (match.traits().daily && now < *match.traits().embargo()) {
    return refuse(Code::not_playing, "This match's record is closed until its day ends (UTC).");
  }
  entries[0]["events"][0].erase("passcode_hash");

  Json record = record_summary(match);
  record["format"] = record_format;
  record["version"] = record_version;
  record["match"] = id;
  record["created_at"] = entries[0]["at"];
  record["log"] = std::move(entries);
  return record;
}

Json record_summary(Match& match) {
  match.revealed = true;
  Json state = view(match, std::nullopt);
  Json summary;
  for (const auto* name : {"game", "options", "seats", "result", "position"}) {
    summary[name] = std::move(state[name]);
  }
  if (match.origin.rated) summary["rated"] = true;
  return summary;
}

std::vector<Field> log_of(const Field& record) {
  const auto format = record.find("format");
  if (!format || format->json() != record_format) {
    throw BadInput(
        fmt::format("This is not a match record: its 'format' is not '{}'.", record_format));
  }
  if (record["version"].integer(1, INT32_MAX) > record_version) {
    record["version"].reject("is newer than this program, which needs an upgrade to read it");
  }
  // Restarts may add a few entries past the limit.
  auto log = record["log"].items(2 * max_entries);
  if (log.empty()) record["log"].reject("is empty");
  return log;
}

}  // namespace inarow::match
