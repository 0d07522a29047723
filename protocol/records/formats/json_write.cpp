#include <algorithm>

#include "protocol/codec/record_format.hpp"
#include "protocol/records/formats/json_tree.hpp"
#include "protocol/records/json_record.hpp"

namespace inarow::records {
namespace {

Json options_of(const GameRecord& game, const Json& moves) {
  Json options;
  options["size"] = game.size;
  options["setup"] = Json::array_t(moves.begin(), moves.begin() + static_cast<int>(game.setup));
  if (!game.rule.empty()) options["rule"] = game.rule;
  if (!game.opening.empty()) options["opening"] = game.opening;
  return options;
}

Json result_of(const GameRecord& game) {
  if (!game.result) return nullptr;
  const auto& [winner, reason] = *game.result;
  return {{"winner", winner ? Json(game.seat_of(*winner)) : Json()},
          {"reason", reason.empty() ? "unknown" : reason}};
}

// What a server's record has in its log, or not at all. Each is left out if it would be empty.
void add_extras(const GameRecord& game, Json& record) {
  if (std::ranges::any_of(game.moves, [](const Move& move) { return move.time.has_value(); })) {
    for (const Move& move : game.moves) {
      record["times_ms"].push_back(move.time ? Json(move.time->count()) : Json());
    }
  }
  if (std::ranges::any_of(game.moves, [](const Move& move) { return !move.comment.empty(); })) {
    for (const Move& move : game.moves) record["comments"].push_back(move.comment);
  }
  for (const auto& [after, seat, color] : game.choices) {
    record["choices"].push_back(
        {{"after", after}, {"seat", seat}, {"color", color_names.of(color)}});
  }
  for (const Point at : game.candidates) record["candidates"].push_back(at);
  for (const auto& [key, text] : game.tags) record["tags"][key] = text;
  if (!game.tree.empty()) record["tree"] = tree_json(game.tree);
}

}  // namespace

Json imported_record(const GameRecord& game) {
  Json moves = Json::array();
  for (const Move& move : game.moves) moves.push_back(to_string(move));
  Json record{{"format", record_format}, {"version", record_version}, {"game", "gomoku"}};
  record["options"] = options_of(game, moves);
  record["result"] = result_of(game);
  record["position"]["moves"] = std::move(moves);
  for (const Seat seat : both_seats) {
    const Color color = game.color_of(seat);
    const auto& name = game.name_of(color);
    record["position"]["colors"].push_back(color_names.of(color));
    record["seats"].emplace_back()["player"] = name.empty() ? Json() : Json{{"name", name}};
  }
  add_extras(game, record);
  return record;
}

}  // namespace inarow::records
