#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <pugixml.hpp>
#include <unordered_map>
#include <unordered_set>

#include "protocol/records/formats/formats.hpp"
#include "protocol/records/formats/losses.hpp"
#include "protocol/records/formats/move_text.hpp"
#include "protocol/records/formats/rif_swaps.hpp"
#include "protocol/records/formats/rule_names.hpp"
#include "protocol/records/formats/words.hpp"

namespace inarow::records {
namespace {

using Attributes = std::initializer_list<std::pair<const char*, std::string>>;

constexpr std::array held_tags{"round",        "event",        "date",       "site",
                               "opening_name", "opening_code", "black_team", "white_team",
                               "black_time",   "white_time",   "comment"};

void set_attributes(pugi::xml_node node, Attributes attributes) {
  for (const auto& [name, value] : attributes) node.append_attribute(name) = value.c_str();
}

std::string xml_text(pugi::xml_node node) {
  struct Collector : pugi::xml_writer {
    void write(const void* bytes, std::size_t size) override {
      text.append(static_cast<const char*>(bytes), size);
    }
    std::string text;
  } collector;
  node.print(collector, "", pugi::format_indent, pugi::encoding_utf8);
  return std::move(collector.text);
}

// A look-up table that grows as games refer to it.
class Table {
 public:
  Table(const char* name, const char* row_name)
      : rows_(document_.append_child(name)), row_name_(row_name) {}

  // "0" for a row that would say nothing.
  std::string id_of(Attributes attributes) {
    std::string key;
    bool blank = true;
    for (const auto& [name, value] : attributes) {
      key.append(value).push_back('\0');
      blank = blank && (value.empty() || (value == "0" && is_reference(name)));
    }
    if (blank) return "0";
    const auto [found, is_new] = ids_.try_emplace(key, std::to_string(ids_.size() + 1));
    if (is_new) {
      const auto row = rows_.append_child(row_name_);
      set_attributes(row, {{"id", found->second}});
      set_attributes(row, attributes);
    }
    return found->second;
  }

  [[nodiscard]] std::string text() const { return xml_text(rows_); }

 private:
  static bool is_reference(std::string_view name) { return name == "country" || name == "city"; }

  pugi::xml_document document_;
  pugi::xml_node rows_;
  const char* row_name_;
  std::unordered_map<std::string, std::string> ids_;
};

std::string score_of(const std::optional<Outcome>& result) {
  if (result && result->winner) return result->winner == Color::black ? "1" : "0";
  return result && result->is_draw() ? "0.5" : "";
}

std::string candidates_text(const GameRecord& game) {
  std::string text;
  for (const Point at : game.candidates) text += (text.empty() ? "" : " ") + inarow::to_string(at);
  return text.empty() ? game.tag("alt") : text;
}

std::string time_of(const GameRecord& game, std::string_view tag) {
  return game.tags.contains(tag) ? game.tag(tag) : "0";
}

class RifWriter final : public Writer {
 public:
  Written add(const GameRecord& game, Notes& notes) override {
    if (auto refusal = refusal_of_passes(game, "RIF")) return fail(std::move(*refusal));
    const auto id = take_id(game.tag("game"));
    const auto* found = std::ranges::find(rif_categories, game.rule, &Title::option);
    const Title category = found == rif_categories.end() ? Title{} : *found;
    const auto rules = rules_text(game, category.option);
    pugi::xml_document document;
    auto node = document.append_child("game");
    set_attributes(
        node, {{"id", id},
               {"publisher", "0"},
               {"tournament", tournament_id(game)},
               {"round", game.tag("round")},
               {"rule", rules_.id_of({{"name", rules}, {"category", std::string(category.text)}})},
               {"black", player_id(game.black, game.tag("black_team"))},
               {"white", player_id(game.white, game.tag("white_team"))},
               {"bresult", score_of(game.result)},
               {"btime", time_of(game, "black_time")},
               {"wtime", time_of(game, "white_time")},
               {"opening", openings_.id_of({{"abbr", game.tag("opening_code")},
                                            {"name", game.tag("opening_name")}})},
               {"alt", candidates_text(game)},
               {"swap", swaps_text(game)}});
    if (game.size != usual_size) {
      node.append_attribute("size") = game.size;
      ++notes["RIF is for 15x15; other programs will not know the size attribute"];
    }
    node.append_child("move").text() = move_text(game).c_str();
    if (game.tags.contains("comment"))
      node.append_child("info").text() = game.tag("comment").c_str();
    note_losses(game, as_held(game, id, rules), "RIF", notes);
    return xml_text(node);
  }

  [[nodiscard]] std::string head() const override {
    std::string text = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<database version=\"1.0\">\n";
    for (const Table* table : {&countries_, &cities_, &rules_, &openings_, &players_, &events_}) {
      text += table->text();
    }
    return text + "<games>\n";
  }

  [[nodiscard]] std::string tail() const override { return "</games>\n</database>\n"; }

 private:
  static GameRecord as_held(const GameRecord& game, const std::string& id,
                            const std::string& rules) {
    GameRecord kept{game.size, game.rule, game.opening};
    for (const Move& move : game.moves) kept.moves.push_back({move.at});
    kept.candidates = game.candidates;
    if (game.candidates.empty()) kept.set_tag("alt", game.tag("alt"));
    read_swaps(swaps_text(game), kept);
    if (!score_of(game.result).empty()) kept.result = Outcome{game.result->winner};
    for (const char* tag : held_tags) kept.set_tag(tag, game.tag(tag));
    if (game.tag("game") == id) kept.set_tag("game", id);
    if (game.tag("rules") == rules) kept.set_tag("rules", rules);
    return kept;
  }

  // A game keeps its number where that is free.
  std::string take_id(const std::string& wanted) {
    const auto number = parse_number(wanted).value_or(0);
    if (number > 0 && ids_.insert(number).second) return std::to_string(number);
    while (!ids_.insert(++last_made_id_).second) {
    }
    return std::to_string(last_made_id_);
  }

  std::string player_id(const std::string& name, const std::string& country) {
    const auto space = name.rfind(' ');
    const bool parts = space != name.npos && trim(name.substr(0, space)).size() == space;
    return players_.id_of({{"name", parts ? name.substr(0, space) : ""},
                           {"surname", parts ? name.substr(space + 1) : name},
                           {"country", countries_.id_of({{"name", country}})}});
  }

  std::string tournament_id(const GameRecord& game) {
    return events_.id_of({{"name", game.tag("event")},
                          {"city", cities_.id_of({{"name", game.tag("site")}})},
                          {"start", game.tag("date")}});
  }

  Table countries_{"countries", "country"};
  Table cities_{"cities", "city"};
  Table rules_{"rules", "rule"};
  Table openings_{"openings", "opening"};
  Table players_{"players", "player"};
  Table events_{"tournaments", "tournament"};
  std::unordered_set<std::int64_t> ids_;
  std::int64_t last_made_id_ = 0;
};

}  // namespace

std::unique_ptr<Writer> rif_writer() { return std::make_unique<RifWriter>(); }

}  // namespace inarow::records
