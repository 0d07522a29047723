#include "server/match/stored_entry.hpp"

#include "protocol/codec/json_parser.hpp"
#include "server/match/entry_json.hpp"

namespace inarow::match {
namespace {

// Whether read_short() would give all of it back.
bool has_short_form(const Entry& entry) {
  const auto* played = std::get_if<Played>(&entry.events.front());
  const auto* stone = played == nullptr ? nullptr : played->event.decoded<Point>();
  if (stone == nullptr || entry.action != wire::Action("place", *stone) ||
      entry.seat != played->seat || entry.moment.absent != Millis{0}) {
    return false;
  }
  if (entry.events.size() == 1) return !played->left && entry.moment.lag == Millis{0};
  const auto* clock = entry.events.size() == 2 ? std::get_if<Clock>(&entry.events[1]) : nullptr;
  return played->left && clock != nullptr && clock->plain_turn() == other(played->seat);
}

Entry read_short(const Field& list, Seq seq) {
  const auto items = list.items(7);
  if (items.size() != 3 && items.size() != 7) list.reject("must have 3 or 7 items");
  const Seat seat = items[1].seat();
  Entry entry{seq, {read_instant(items[0])}, seat, wire::Action("place", items[2].point())};
  Played played{seat, entry.action.json()};
  if (items.size() == 7) played.left = items[4].millis();
  entry.events.emplace_back(std::move(played));
  if (items.size() == 3) return entry;
  entry.moment.lag = items[3].millis();
  Clock clock{{items[5].millis(), items[6].millis()}};
  clock.running[other(seat)] = true;
  entry.events.emplace_back(clock);
  return entry;
}

}  // namespace

std::string stored_text(const Entry& entry) {
  if (!has_short_form(entry)) return entry_text(entry);
  constexpr std::size_t usual_bytes = 63;
  std::string text;
  text.reserve(usual_bytes);
  JsonWriter json(text);
  json.open('[').value(millis_of(entry.moment.now)).value(entry.seat).value(entry.action.at());
  if (const auto* clock = find_event<Clock>(entry)) {
    json.value(entry.moment.lag).value(find_event<Played>(entry)->left);
    json.value(clock->remaining.first).value(clock->remaining.second);
  }
  json.close(']');
  return text;
}

Entry read_stored(std::string_view text, Seq seq) {
  Json json = parse_json(text);
  Entry entry = json.is_array() ? read_short(Field(json), seq) : read_entry(Field(json));
  dismantle(json);
  return entry;
}

}  // namespace inarow::match
