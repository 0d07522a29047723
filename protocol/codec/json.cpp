#include "protocol/codec/json.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "protocol/codec/json_text.hpp"
#include "protocol/codec/quick_parse.hpp"

namespace inarow {
namespace {

std::string place_of(std::string_view text, std::size_t offset) {
  const auto before = text.substr(0, offset);
  const auto line = std::count(before.begin(), before.end(), '\n') + 1;
  return fmt::format("line {}, column {}", line, before.size() - (before.rfind('\n') + 1) + 1);
}

// Before parsing, since a deep value overflows the stack when it is copied. Not by the parser's
// callback, which takes quadratic time over a long array of objects.
void check_depth(std::string_view text, int max_depth) {
  int depth = 0;
  bool quoted = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (c == '"') quoted = !quoted;
    if (quoted) {
      if (c == '\\') ++i;
    } else if (c == ']' || c == '}') {
      --depth;
    } else if ((c == '[' || c == '{') && ++depth > max_depth) {
      throw BadInput(fmt::format("The JSON nests more than {} levels deep at {}.", max_depth,
                                 place_of(text, i)));
    }
  }
}

}  // namespace

Json parse_json(std::string_view text, int max_depth) {
  if (auto plain = quick_parse(text, max_depth)) return std::move(*plain);
  check_depth(text, max_depth);
  // The library takes a NUL for the end of the text, and would ignore what follows it.
  if (const auto nul = text.find('\0'); nul != std::string_view::npos) {
    throw BadInput(fmt::format("This is not valid JSON: see {}.", place_of(text, nul)));
  }
  try {
    return Json::parse(text);
  } catch (const Json::parse_error& error) {
    // Not the library's own message, which quotes the input's raw bytes.
    if (error.byte > text.size()) {
      throw BadInput(fmt::format("The JSON ends too soon, at {}.", place_of(text, text.size())));
    }
    throw BadInput(fmt::format("This is not valid JSON: see {}.", place_of(text, error.byte - 1)));
  } catch (const Json::exception&) {
    throw BadInput("The JSON holds a number that is too large.");
  }
}

std::string to_text(const Json& value) {
  std::string text;
  append_json(text, value);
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
