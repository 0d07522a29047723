#include "tests/fuzz/targets/table.hpp"

#include "server/match/entry_json.hpp"
#include "server/match/stored_entry.hpp"
#include "server/match/verify.hpp"
#include "server/match/view.hpp"
#include "tests/fuzz/targets/targets.hpp"
#include "tests/support/whole_record.hpp"

namespace inarow::fuzz {
namespace {

constexpr Day table_day{std::chrono::days{20'000}};

}  // namespace

OrRefusal<games::Spec> plan(std::string_view game, const Json& options) {
  static const games::Catalog catalog;
  return catalog.plan(game, options, {{sha256("match")}, table_day, {sha256("day")}});
}

Table::Table(games::Spec spec) : now_(table_day) {
  std::vector<match::Seated> seated{{Seat::first, {"first", "player1"}}};
  if (games::build(spec)->traits().seats == 2) {
    seated.push_back({Seat::second, {"second", "player2"}});
  }
  append(match::create({std::move(spec)}, seated, now_));
}

bool Table::act(const Json& action, std::optional<Seq> seen, bool waiting) {
  Seat seat = match_.game->turn().value_or(Seat::first);
  if (waiting && match_.seats().size() == 2) seat = other(seat);
  const auto decision = match::act(match_, {seat, action, seen, {"next"}}, {now_});
  if (!decision) {
    require_readable(decision.error().message);
    return false;
  }
  append(decision->entry);
  return true;
}

void Table::follow_hint() {
  auto swap = match::hint(match_, Seat::first);
  if (!swap) return require_readable(swap.error().message);
  (*swap)["type"] = "swap";
  require(act(*swap, std::nullopt, false), "a hint is a legal move", to_text(*swap));
}

void Table::advance(Millis by) {
  now_ += by;
  if (const auto entry = match::tick(match_, {now_})) append(*entry);
}

std::string Table::finish() {
  if (match_.status != match::Status::finished) {
    require(act({{"type", "resign"}}, std::nullopt, false), "a player can always resign");
  }
  std::string text = to_text(match::whole_record("match", log_));
  const auto departure = match::find_departure(parse_json(text));
  require(!departure, "a match's record verifies", departure.value_or(""));
  return text;
}

void Table::append(const match::Entry& entry) {
  log_.push_back(match::read_stored(match::stored_text(entry), entry.seq));
  require(match::write_entry(log_.back()) == match::write_entry(entry),
          "an entry reads back as it was written");
  match::apply(match_, log_.back());
  require(match::view(match_, entry.seat).is_object(), "every position can be shown");
}

}  // namespace inarow::fuzz
