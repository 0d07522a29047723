#include "server/match/record.hpp"

#include <fmt/core.h>

#include "server/match/decide.hpp"
#include "server/match/entry_json.hpp"
#include "server/match/view.hpp"

namespace inarow::match {

Json Recorder::add(const Entry& entry) {
  apply(match_, entry);
  Json shown = write_entry(entry);
  if (entry.seq == Seq{1}) {
    created_at_ = entry.moment.now;
    shown["events"][0].erase("passcode_hash");
  }
  return shown;
}

std::optional<Refusal> Recorder::embargo(Instant now) const {
  if (!match_.traits().daily || now >= *match_.traits().embargo()) return std::nullopt;
  return Refusal{Code::not_playing, "This match's record is closed until its day ends (UTC)."};
}

Json Recorder::head() const {
  return {{"created_at", millis_of(created_at_)},
          {"format", record_format},
          {"game", match_.origin.spec.game}};
}

Json Recorder::tail(std::string_view id) {
  Json members = record_summary(match_);
  members.erase("game");
  members["match"] = id;
  members["version"] = record_version;
  return members;
}

Refusal not_over_yet() { return {Code::not_playing, "This match is not over yet."}; }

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
