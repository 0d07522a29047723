#include "protocol/records/formats/rule_names.hpp"

#include <algorithm>
#include <span>

#include "protocol/records/formats/words.hpp"

namespace inarow::records {
namespace {

// Other words for a rule. Openings that only renju uses name it too.
constexpr std::array<Title, 12> rule_aliases{{{"freestyle", "free style"},
                                              {"freestyle", "无禁手"},
                                              {"renju", "有禁手"},
                                              {"renju", "连珠"},
                                              {"renju", "連珠"},
                                              {"renju", "RIF"},
                                              {"renju", "Taraguchi"},
                                              {"renju", "Soosyrv"},
                                              {"renju", "Soosõrv"},
                                              {"renju", "Yamaguchi"},
                                              {"renju", "Tarannikov"},
                                              {"renju", "Sakata"}}};
constexpr std::array<Title, 1> opening_aliases{{{"soosyrv8", "Soosõrv-8"}}};
constexpr std::array<Title, 5> rule_numbers{
    {{"freestyle", "0"}, {"standard", "1"}, {"renju", "2"}, {"renju", "4"}, {"caro", "9"}}};

// "Gomoku-Swap2" becomes " gomoku swap 2 ", in which " omok " is not found.
std::string spaced_words(std::string_view text) {
  std::string words = " ";
  for (const char c : lower_case(text)) {
    const bool in_word = is_letter(c) || is_digit(c) || static_cast<unsigned char>(c) >= 0x80;
    if (words.back() != ' ' && (!in_word || is_digit(c) != is_digit(words.back()))) words += ' ';
    if (in_word) words += c;
  }
  return words.back() == ' ' ? words : words + ' ';
}

std::string option_in(const std::string& words, std::span<const Title> titles) {
  const auto found = std::ranges::find_if(titles, [&](const Title& title) {
    return words.find(spaced_words(title.text)) != std::string::npos;
  });
  return found == titles.end() ? "" : std::string(found->option);
}

// The opening that a part of `text` between commas names, with no other words but a rule's.
std::string opening_in(std::string_view text, std::span<const Title> titles) {
  const auto bare = [](std::string_view name) {
    auto words = spaced_words(name);
    const auto drop = [&](std::string_view word) {
      const auto spaced = spaced_words(word);
      if (const auto at = words.find(spaced); at != words.npos) words.erase(at, spaced.size() - 1);
    };
    for (const Title& rule : rule_titles) drop(rule.text);
    for (const auto* word : {"free style", "gomoku", "rule", "rules"}) drop(word);
    return words;
  };
  for (const auto part : split(text, ',', 8)) {
    const auto words = bare(part);
    for (const Title& title : titles) {
      const auto name = spaced_words(title.text);
      if (words == name || words == name + "opening ") return std::string(title.option);
    }
  }
  return "";
}

std::string title_of(std::string_view option, std::span<const Title> titles) {
  const auto found = std::ranges::find(titles, option, &Title::option);
  return found == titles.end() ? "" : std::string(found->text);
}

std::string plain_rules_text(const GameRecord& game) {
  const auto rule = title_of(game.rule, rule_titles);
  const auto opening = title_of(game.opening, opening_titles);
  return rule.empty() || opening.empty() ? rule + opening : rule + ", " + opening;
}

}  // namespace

void read_rules(std::string_view text, GameRecord& game, std::string_view known_rule) {
  if (const auto* number = std::ranges::find(rule_numbers, trim(text), &Title::text);
      number != rule_numbers.end()) {
    game.rule = number->option;
    return;
  }
  const auto words = spaced_words(text);
  game.rule = known_rule.empty() ? option_in(words, rule_titles) : known_rule;
  if (game.rule.empty()) game.rule = option_in(words, rule_aliases);
  game.opening = opening_in(text, opening_titles);
  if (game.opening.empty()) game.opening = opening_in(text, opening_aliases);
  if (words != spaced_words(plain_rules_text(game))) game.set_tag("rules", clean_text(text));
}

std::string rules_text(const GameRecord& game, std::string_view known_rule) {
  auto plain = plain_rules_text(game);
  auto given = game.tag("rules");
  if (given.empty()) return plain;
  GameRecord told;
  read_rules(given, told, known_rule);
  return plain_rules_text(told) == plain ? std::move(given) : std::move(plain);
}

}  // namespace inarow::records
