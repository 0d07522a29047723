#include "server/match/entry_json.hpp"

#include <climits>

namespace inarow::match {
namespace {

// In the order of Event's alternatives.
enum class EventType {
  created,
  seated,
  started,
  played,
  took_back,
  offered,
  offer_closed,
  clock,
  revealed,
  ended,
  rematched,
  rated,
  unranked
};
constexpr auto event_names = names<EventType>("created", "seated", "started", "played", "took_back",
                                              "offered", "offer_closed", "clock", "revealed",
                                              "ended", "rematched", "rated", "unranked");
static_assert(event_names.all.size() == std::variant_size_v<Event>);

constexpr std::size_t max_text = 256;
constexpr std::size_t max_events = 16;
constexpr int max_count = INT_MAX / 2;

std::string text(const Field& field) { return field.text(0, max_text); }

std::string text_or_empty(const Field& object, std::string_view name) {
  const auto field = object.find(name);
  return field ? text(*field) : "";
}

bool is_set(const Field& object, std::string_view name) {
  const auto field = object.find(name);
  return field && field->boolean();
}

Json fields(const Created& e) {
  Json json{{"game", e.spec.game},
            {"rules", e.spec.rules},
            {"options", e.spec.options},
            {"sealed", e.spec.sealed},
            {"wins", {e.series.wins.first, e.series.wins.second}},
            {"draws", e.series.draws},
            {"previous", e.previous.empty() ? Json() : Json(e.previous)}};
  if (!e.passcode_hash.empty()) json["passcode_hash"] = e.passcode_hash;
  if (e.rated) json["rated"] = true;
  if (e.listed) json["public"] = true;
  if (e.paired) json["paired"] = true;
  if (e.practice) json["practice"] = true;
  if (!e.parent.empty()) json["parent"] = e.parent;
  if (e.policy.no_abort) json["no_abort"] = true;
  if (e.policy.no_show_forfeits) json["no_show_forfeits"] = true;
  if (e.policy.embargoed) json["embargoed"] = true;
  if (e.policy.spectator_delay != Millis{}) json["delay_ms"] = e.policy.spectator_delay.count();
  return json;
}
Json fields(const Seated& e) {
  Json json{{"seat", e.seat}, {"player", e.player}, {"nonce", e.nonce}};
  if (e.rating) json["rating"] = *e.rating;
  return json;
}
Json fields(const Started& e) { return {{"event", e.event}}; }
Json fields(const TookBack& e) { return {{"keep", e.keep}}; }
Json fields(const Offered& e) {
  Json json{{"kind", offer_names.of(e.kind)}, {"by", e.by}};
  if (e.secret) json["secret"] = to_hex(e.secret->bytes);
  if (!e.nonce.empty()) json["nonce"] = e.nonce;
  return json;
}
Json fields(const OfferClosed&) { return {}; }
Json fields(const Clock& clock) { return write_clock(clock); }
Json fields(const Revealed&) { return {}; }
Json fields(const Unranked& e) { return {{"reason", ranking_names.of(e.reason)}}; }
Json fields(const Ended& e) { return write_outcome(e.outcome); }
Json fields(const Rematched& e) { return {{"match", e.match}}; }
Json fields(const Rated& e) {
  return {{"ratings", Json::array({e.ratings.first, e.ratings.second})}};
}

template <class Kind>
void write_fields(JsonWriter& json, const Kind& event) {
  json.members(fields(event));
}

void write_fields(JsonWriter& json, const Played& e) {
  json.member("seat", e.seat).member("event", e.event);
  if (e.left) json.member("left_ms", e.left);
}

Created read_created(const Field& e) {
  const auto wins = e["wins"].items(2);
  if (wins.size() != 2) e["wins"].reject("must have a number for each seat");
  return {
      {text(e["game"]), e["rules"].integer(1, max_count), e["options"].json(), e["sealed"].json()},
      text_or_empty(e, "passcode_hash"),
      {{wins[0].integer(0, max_count), wins[1].integer(0, max_count)},
       e["draws"].integer(0, max_count)},
      text_or_empty(e, "previous"),
      is_set(e, "rated"),
      is_set(e, "public"),
      is_set(e, "paired"),
      is_set(e, "practice"),
      text_or_empty(e, "parent"),
      {is_set(e, "no_abort"), is_set(e, "no_show_forfeits"), is_set(e, "embargoed"),
       e.has("delay_ms") ? e["delay_ms"].millis() : Millis{}}};
}

SeatRating read_rating(const Field& field) {
  SeatRating rating{field["value"].integer(-max_count, max_count), field["provisional"].boolean()};
  if (const auto change = field.find("change"))
    rating.change = change->integer(-max_count, max_count);
  return rating;
}

Seated read_seated(const Field& e) {
  const Field player = e["player"];
  Seated seated{e["seat"].seat(),
                {text(player["id"]), text(player["name"]), is_set(player, "account"),
                 is_set(player, "deleted")},
                text(e["nonce"])};
  if (const auto rating = e.find("rating")) seated.rating = read_rating(*rating);
  return seated;
}

Rated read_rated(const Field& e) {
  const auto ratings = e["ratings"].items(2);
  if (ratings.size() != 2) e["ratings"].reject("must have one for each seat");
  return {{read_rating(ratings[0]), read_rating(ratings[1])}};
}

Played read_played(const Field& e) {
  Played played{e["seat"].seat(), e["event"].json()};
  if (const auto left = e.find("left_ms")) played.left = left->millis();
  return played;
}

Offered read_offered(const Field& e) {
  Offered offered{e["kind"].one_of(offer_names), e["by"].seat(), {}, text_or_empty(e, "nonce")};
  if (const auto secret = e.find("secret")) offered.secret = secret->secret();
  return offered;
}

Ended read_ended(const Field& e) {
  Ended ended{{.reason = text(e["reason"])}};
  if (const auto winner = e.find("winner")) ended.outcome.winner = winner->seat();
  return ended;
}

Event read_event(const Field& e) {
  switch (e["type"].one_of(event_names)) {
    case EventType::created: return read_created(e);
    case EventType::seated: return read_seated(e);
    case EventType::rated: return read_rated(e);
    case EventType::started: return Started{e["event"].json()};
    case EventType::played: return read_played(e);
    case EventType::took_back:
      return TookBack{static_cast<std::size_t>(e["keep"].integer(0, max_count))};
    case EventType::offered: return read_offered(e);
    case EventType::offer_closed: return OfferClosed{};
    case EventType::clock: return read_clock(e);
    case EventType::revealed: return Revealed{};
    case EventType::ended: return read_ended(e);
    case EventType::unranked: return Unranked{e["reason"].one_of(ranking_names)};
    case EventType::rematched: break;
  }
  return Rematched{text(e["match"])};
}

}  // namespace

std::string entry_text(const Entry& entry) {
  constexpr std::size_t usual_bytes = 255;
  const Moment& moment = entry.moment;
  std::string text;
  text.reserve(usual_bytes);
  JsonWriter json(text);
  json.open('{').member("seq", entry.seq).member("at", millis_of(moment.now));
  json.member("action", entry.action);
  if (entry.seat) json.member("seat", entry.seat);
  if (moment.lag != Millis{0}) json.member("lag_ms", moment.lag);
  if (moment.absent != Millis{0}) json.member("absent_ms", moment.absent);
  if (moment.deserted) json.member("deserted", true);
  json.key("events").open('[');
  for (const Event& event : entry.events) {
    json.open('{').member("type", event_names.all[event.index()]);
    std::visit([&json](const auto& e) { write_fields(json, e); }, event);
    json.close('}');
  }
  json.close(']').close('}');
  return text;
}

Json write_entry(const Entry& entry) { return parse_json(entry_text(entry)); }

Entry read_entry(const Field& field) {
  Entry entry{.seq = static_cast<Seq>(field["seq"].integer(1, max_count)),
              .moment = {read_instant(field["at"])},
              .action = field["action"].json()};
  if (const auto seat = field.find("seat")) entry.seat = seat->seat();
  if (const auto lag = field.find("lag_ms")) entry.moment.lag = lag->millis();
  if (const auto absent = field.find("absent_ms")) entry.moment.absent = absent->millis();
  entry.moment.deserted = is_set(field, "deserted");
  for (const Field& event : field["events"].items(max_events)) {
    entry.events.push_back(read_event(event));
  }
  return entry;
}

void to_json(Json& json, const SeatRating& rating) {
  json = {{"value", rating.value}, {"provisional", rating.provisional}};
  if (rating.change) json["change"] = *rating.change;
}

Json write_outcome(const games::Outcome& outcome) {
  return {{"winner", or_null(outcome.winner)}, {"reason", outcome.reason}};
}

Instant read_instant(const Field& field) { return Instant{field.millis()}; }

}  // namespace inarow::match
