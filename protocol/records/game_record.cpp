#include "protocol/records/game_record.hpp"

#include "protocol/codec/reasons.hpp"

namespace inarow::records {

bool Outcome::is_draw() const { return !winner && !is_undecided(reason); }

std::string GameRecord::tag(std::string_view key) const {
  const auto found = tags.find(key);
  return found == tags.end() ? "" : found->second;
}

void GameRecord::set_tag(std::string_view key, std::string value) {
  if (!value.empty()) tags.insert_or_assign(std::string(key), std::move(value));
}

void GameRecord::choose(Choice choice) {
  choices.push_back(choice);
  first_seat = choice.seat == Seat::first ? choice.color : opposite(choice.color);
}

std::string to_string(const Move& move) { return move.at ? inarow::to_string(*move.at) : "pass"; }

}  // namespace inarow::records
