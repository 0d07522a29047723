#include <fmt/core.h>

#include "protocol/codec/field.hpp"
#include "protocol/codec/json_parser.hpp"
#include "protocol/codec/record_format.hpp"
#include "protocol/records/formats/formats.hpp"
#include "protocol/records/formats/words.hpp"
#include "protocol/records/json_record.hpp"
#include "protocol/records/json_size.hpp"
#include "protocol/records/read.hpp"

namespace inarow::records {
namespace {

// The object at the front of `text`, found by its brackets so that a long list is never parsed
// whole. All the rest if it does not close.
std::string_view take_object(std::string_view& text) {
  int depth = 0;
  bool quoted = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (i == max_json_record_bytes) {
      throw Fault(text, "this record is larger than " +
                            std::to_string(max_json_record_bytes >> 20) + " MiB");
    }
    if (c == '"') quoted = !quoted;
    if (quoted && c == '\\') ++i;
    if (!quoted && c == '{') ++depth;
    if (!quoted && c == '}' && --depth == 0) return take(text, i + 1);
  }
  return take(text, text.size());
}

// Not parse_json(), which would count lines from the start of this one record.
Json parse_record(std::string_view text) {
  check_json_size(text);
  Json json;
  const auto fault = try_parse_json(json, text);
  if (!fault) return json;
  const auto place = text.substr(std::min(fault->offset, trim(text).size()));
  switch (fault->kind) {
    case JsonFault::Kind::ends_too_soon: throw Fault(place, "the JSON ends too soon");
    case JsonFault::Kind::too_deep:
      throw Fault(place, fmt::format("the JSON nests more than {} levels deep", max_json_depth));
    case JsonFault::Kind::number_too_large: throw Fault(place, "this number is too large");
    case JsonFault::Kind::syntax: break;
  }
  throw Fault(place, "this is not valid JSON");
}

GameRecord read_game(std::string_view text, const ReadOptions& options) {
  try {
    const Json json = parse_record(text);
    if (options.any_game && json.contains("log") && json.contains("format") &&
        json["format"] == record_format && Field(json)["game"].json() != "gomoku") {
      return {.match_record = to_text(json)};
    }
    return game_from_json(json);
  } catch (const BadInput& fault) {
    throw Fault(text, fault.what());
  }
}

// One game is an object, and several are a list with one on each line.
class JsonWriter final : public Writer {
 public:
  Written add(const GameRecord& game, Notes& /*notes*/) override {
    const auto text =
        game.match_record.empty() ? to_text(imported_record(game)) : game.match_record;
    try {
      if (!game.tree.empty()) check_json_size(text);
    } catch (const BadInput&) {
      return fail(
          std::string("this tree is too large to be read back from JSON. SGF can hold it."));
    }
    return ++games_ == 1 ? text : ",\n" + text;
  }
  [[nodiscard]] std::string head() const override { return games_ == 1 ? "" : "[\n"; }
  [[nodiscard]] std::string tail() const override { return games_ == 1 ? "\n" : "\n]\n"; }

 private:
  std::size_t games_ = 0;
};

}  // namespace

void read_json(Source& source) {
  auto rest = source.text;
  const auto skip = [&](char c) {
    const bool found = rest.starts_with(c);
    rest = trim_front(rest.substr(found ? 1 : 0));
    return found;
  };
  const bool listed = skip('[');
  while (rest.starts_with('{')) {
    const auto text = take_object(rest);
    source.game(text, [&] { return read_game(text, source.options); });
    rest = trim_front(rest);
    skip(',');
  }
  if (listed && rest.empty()) throw Fault(source.text, "the file ends before the ']' of this list");
  if ((listed && !skip(']')) || !rest.empty()) throw Fault(rest, "this is not valid JSON");
}

std::unique_ptr<Writer> json_writer() { return std::make_unique<JsonWriter>(); }

}  // namespace inarow::records
