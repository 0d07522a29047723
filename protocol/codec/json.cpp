#include "protocol/codec/json.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "protocol/codec/json_parser.hpp"
#include "protocol/codec/json_writer.hpp"

namespace inarow {
namespace {

std::string place_of(std::string_view text, std::size_t offset) {
  const auto before = text.substr(0, offset);
  const auto line = std::count(before.begin(), before.end(), '\n') + 1;
  return fmt::format("line {}, column {}", line, before.size() - (before.rfind('\n') + 1) + 1);
}

}  // namespace

Json parse_json(std::string_view text, int max_depth) {
  Json json;
  parse_json_into(json, text, max_depth);
  return json;
}

void parse_json_into(Json& json, std::string_view text, int max_depth) {
  const auto fault = try_parse_json(json, text, max_depth);
  if (!fault) return;
  const std::string place = place_of(text, fault->offset);
  switch (fault->kind) {
    case JsonFault::Kind::ends_too_soon:
      throw BadInput(fmt::format("The JSON ends too soon, at {}.", place));
    case JsonFault::Kind::too_deep:
      throw BadInput(
          fmt::format("The JSON nests more than {} levels deep at {}.", max_depth, place));
    case JsonFault::Kind::number_too_large:
      throw BadInput("The JSON holds a number that is too large.");
    case JsonFault::Kind::syntax: break;
  }
  throw BadInput(fmt::format("This is not valid JSON: see {}.", place));
}

std::string to_text(const Json& value) {
  std::string text;
  JsonWriter(text).value(value);
  return text;
}

void to_json(Json& json, Point point) { json = to_string(point); }
void to_json(Json& json, Seat seat) { json = number_of(seat); }

void to_json(Json& json, const Player& player) {
  json["id"] = player.id;
  json["name"] = player.name;
  if (player.account) json["account"] = true;
  if (player.deleted) json["deleted"] = true;
  if (is_bot(player.id)) json["bot"] = true;
  if (const auto level = bot_level(player.id)) json["level"] = *level;
}

}  // namespace inarow
