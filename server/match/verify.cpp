#include "server/match/verify.hpp"

#include <fmt/core.h>

#include "common/core/text.hpp"
#include "server/match/decide.hpp"
#include "server/match/entry_json.hpp"
#include "server/match/record.hpp"

namespace inarow::match {
namespace {

constexpr std::size_t longest_quote = 400;

std::string quote(const Json& json, const Json::json_pointer& where) {
  return json.contains(where) ? excerpt(to_text(json[where]), longest_quote) : "nothing";
}

std::optional<std::string> first_difference(const Json& recorded, const Json& derived) {
  if (recorded == derived) return std::nullopt;
  Json::json_pointer where(Json::diff(recorded, derived).at(0).at("path").get<std::string>());
  if (!where.empty() && where.back() == "-") {
    where.pop_back();
    where /= recorded[where].size();
  }
  return fmt::format("at {} the record has {}, but the rules give {}.",
                     excerpt(where.to_string(), 100), quote(recorded, where),
                     quote(derived, where));
}

OrRefusal<Entry> create_again(const Entry& recorded) {
  const auto* created = find_event<Created>(recorded);
  if (created == nullptr) return refuse(Code::bad_request, "A log begins with 'created'.");
  std::vector<Seated> seated;
  for (const Event& event : recorded.events) {
    if (const auto* one = std::get_if<Seated>(&event)) seated.push_back(*one);
  }
  return create(*created, seated, recorded.moment.now);
}

OrRefusal<Entry> or_refusal(std::optional<Entry> entry, const char* otherwise) {
  if (!entry) return refuse(Code::bad_request, otherwise);
  return std::move(*entry);
}

OrRefusal<Entry> decide_again(const Match& match, const Entry& recorded) {
  if (!match.game) return create_again(recorded);
  if (match.status == Status::finished) return refuse(Code::not_playing, "The match is over.");
  const Json sent = recorded.action.json();
  const Field action(sent, "action");
  const Json& type = action["type"].json();
  const Moment moment = recorded.moment;
  if (type == "tick") return or_refusal(tick(match, moment), "No timer was due.");
  if (type == "stop") return stop(match, moment);
  if (type == "resume") {
    return or_refusal(resume(match, action["reason"].one_of(downtime_names),
                             read_instant(action["alive_at"]), moment.now),
                      "No clock was running.");
  }
  if (const auto* seated = find_event<Seated>(recorded); seated != nullptr && type == "join") {
    return join(match, *seated, moment.now);
  }
  if (!recorded.seat || !match.seated[*recorded.seat]) {
    return refuse(Code::not_seated, "No seated player sent it.");
  }
  if (type == "hint") {
    return or_refusal(pay_for_hint(match, *recorded.seat, moment.now), "The match was not ranked.");
  }
  return act(match, {*recorded.seat, recorded.action}, moment).map([](Decision decision) {
    return std::move(decision.entry);
  });
}

// Applies the entry if it holds.
std::optional<std::string> check_entry(Match& match, const Field& field) try {
  const Entry recorded = read_entry(field);
  auto derived = decide_again(match, recorded);
  if (!derived) return "the rules refuse it. " + derived.error().message;
  // Taken on trust, as one match's record does not hold what ratings are made from.
  if (const auto* rated = find_event<Rated>(recorded)) derived->events.emplace_back(*rated);
  if (auto difference = first_difference(field.json(), write_entry(*derived))) return difference;
  apply(match, *derived);
  return std::nullopt;
} catch (const BadInput& error) {
  return error.what();
}

}  // namespace

std::optional<std::string> find_departure(const Json& record) {
  Match match;
  for (const Field& field : log_of(Field(record))) {
    const auto seq = number_of(next(match.seq));
    if (const auto departure = check_entry(match, field)) {
      const bool named = field.json().contains("action");
      return fmt::format("Entry {}{}: {}", seq,
                         named ? ", " + excerpt(to_text(field["action"].json()), 100) : "",
                         *departure);
    }
  }
  if (match.status != Status::finished) return "The log stops before the match ends.";
  const Json summary = record_summary(match);
  Json claimed = Json::object();
  for (const auto& member : summary.items()) {
    if (record.contains(member.key())) claimed[member.key()] = record[member.key()];
  }
  if (const auto difference = first_difference(claimed, summary)) {
    return "After the last entry: " + *difference;
  }
  return std::nullopt;
}

}  // namespace inarow::match
