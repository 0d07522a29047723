#include "protocol/records/formats/sgf_info.hpp"

#include <algorithm>
#include <array>
#include <initializer_list>

#include "protocol/records/formats/rule_names.hpp"
#include "protocol/records/formats/words.hpp"

namespace inarow::records {
namespace {

struct Pairing {
  std::string_view sgf;
  std::string_view ours;
};

constexpr std::array<Pairing, 17> tag_properties{{{"GN", "game"},
                                                  {"EV", "event"},
                                                  {"RO", "round"},
                                                  {"PC", "site"},
                                                  {"DT", "date"},
                                                  {"BR", "black_rating"},
                                                  {"WR", "white_rating"},
                                                  {"BT", "black_team"},
                                                  {"WT", "white_team"},
                                                  {"TM", "time_limit"},
                                                  {"OT", "overtime"},
                                                  {"ON", "opening_name"},
                                                  {"SO", "source"},
                                                  {"US", "entered_by"},
                                                  {"AN", "annotator"},
                                                  {"CP", "copyright"},
                                                  {"GC", "description"}}};

// What follows "B+".
constexpr std::array<Pairing, 3> reason_letters{
    {{"R", "resigned"}, {"T", "timeout"}, {"F", "forfeit"}}};

bool has_any(std::string_view text, std::initializer_list<std::string_view> words) {
  return std::ranges::any_of(words, [&](auto word) { return text.find(word) != text.npos; });
}

std::string reason_in(std::string_view text) {
  if (has_any(text, {"time", "超时", "超時"})) return "timeout";
  if (has_any(text, {"resign", "认输", "認輸", "中盘", "中盤"})) return "resigned";
  if (has_any(text, {"five"})) return "five";
  return has_any(text, {"forfeit"}) ? "forfeit" : "";
}

// "Black wins", "白胜", "黑超时负": the colour named first, and the last word on how it fared.
std::optional<Color> winner_in_words(std::string_view text) {
  const auto black = std::min({text.find("black"), text.find("黑"), text.find("黒")});
  const auto white = std::min(text.find("white"), text.find("白"));
  if (black == white) return std::nullopt;
  const Color first = black < white ? Color::black : Color::white;
  const auto second = std::max(black, white);
  const auto clause = text.substr(0, second);
  if (has_any(clause, {"win", "won", "胜", "勝"})) return first;
  if (has_any(clause, {"los", "resign", "负", "負", "输", "輸"})) return opposite(first);
  if (second != text.npos && has_any(text, {"win", "won", "胜", "勝"})) return opposite(first);
  return std::nullopt;
}

std::optional<Outcome> parse_result(const std::string& text) {
  if (text.starts_with("b+") || text.starts_with("w+") || text == "b" || text == "w") {
    Outcome outcome{text[0] == 'b' ? Color::black : Color::white, reason_in(text)};
    for (const auto& letter : reason_letters) {
      if (text.substr(1) == "+" + lower_case(letter.sgf)) outcome.reason = letter.ours;
    }
    return outcome;
  }
  if (text == "void") return Outcome{std::nullopt, "aborted"};
  if (text == "0" || has_any(text, {"draw", "jigo", "1/2", "和", "平"})) return Outcome{};
  if (const auto winner = winner_in_words(text)) return Outcome{winner, reason_in(text)};
  return std::nullopt;
}

std::string result_text(const Outcome& outcome) {
  if (!outcome.winner) return outcome.is_draw() ? "0" : "Void";
  std::string text = outcome.winner == Color::black ? "B+" : "W+";
  const auto* letter = std::ranges::find(reason_letters, outcome.reason, &Pairing::ours);
  if (letter != reason_letters.end()) text += letter->sgf;
  return text;
}

}  // namespace

bool read_sgf_info(const SgfProperty& property, GameRecord& game) {
  const auto& name = property.name;
  const auto text = sgf_text(property.value);
  if (const auto* tag = std::ranges::find(tag_properties, name, &Pairing::sgf);
      tag != tag_properties.end()) {
    const auto before = game.tag(tag->ours);
    game.set_tag(tag->ours,
                 before.empty() || before == text ? text : clean_text(before + '\n' + text));
  } else if (name == "PB" || name == "PW") {
    game.name_of(name == "PB" ? Color::black : Color::white) = text;
  } else if (name == "RU") {
    read_rules(text, game);
  } else if (name == "RE") {
    game.result = parse_result(lower_case(text));
    if (!game.result && text != "?") game.set_tag("result", text);
  } else if (name == "END" && game.result) {
    game.result->reason = text;
  } else if (name == "TE" && game.result && !parse_number(text)) {
    // A good move, by the standard; c-gomoku-cli says there how the game ended.
    if (game.result->reason.empty()) game.result->reason = reason_in(lower_case(text));
    game.set_tag("termination", text);
  } else if (name == "TAG" && text.find(':') != std::string::npos && !text.starts_with(':')) {
    const auto parts = split(text, ':', 2);
    if (parts[0] == "comment") return false;
    game.set_tag(parts[0], std::string(parts[1]));
  } else {
    return false;
  }
  return true;
}

std::string sgf_info(const GameRecord& game) {
  std::string info;
  const auto add = [&](std::string_view name, const std::string& text) {
    if (!text.empty()) info += std::string(name) + sgf_value(text);
  };
  const auto rules = rules_text(game);
  add("RU", rules);
  add("PB", game.black);
  add("PW", game.white);
  if (game.result) {
    const auto text = result_text(*game.result);
    add("RE", text);
    if (parse_result(lower_case(text)) != game.result) add("END", game.result->reason);
  }
  std::string others;
  for (const auto& [key, text] : game.tags) {
    const auto* tag = std::ranges::find(tag_properties, key, &Pairing::ours);
    if (tag != tag_properties.end()) {
      add(tag->sgf, text);
    } else if (key == "result" && !game.result) {
      add("RE", text);
    } else if (key != "comment" && (key != "rules" || text != rules)) {
      others += sgf_value(std::string(key).append(":").append(text));
    }
  }
  return others.empty() ? info : info + "TAG" + others;
}

}  // namespace inarow::records
