#pragma once

#include <array>
#include <string>
#include <string_view>

#include "protocol/records/game_record.hpp"

namespace inarow::records {

struct Title {
  std::string_view option;  // As in the protocol.
  std::string_view text;    // As players write it.
};

// The first rule that a text mentions wins, so "Standard renju" is renju.
inline constexpr std::array<Title, 5> rule_titles{{{"renju", "Renju"},
                                                   {"caro", "Caro"},
                                                   {"omok", "Omok"},
                                                   {"freestyle", "Freestyle"},
                                                   {"standard", "Standard"}}};
inline constexpr std::array<Title, 7> opening_titles{{{"taraguchi10", "Taraguchi-10"},
                                                      {"soosyrv8", "Soosyrv-8"},
                                                      {"swap2", "Swap2"},
                                                      {"swap", "Swap"},
                                                      {"long_pro", "Long Pro"},
                                                      {"pro", "Pro"},
                                                      {"free", "free opening"}}};

// The attribute `category` of a rule in RIF.
inline constexpr std::array<Title, 2> rif_categories{{{"renju", "1"}, {"standard", "2"}}};

// Sets `rule` and `opening` from free text such as "Gomoku - Swap 2", or from the engine
// protocol's rule number. Text that says more than they do is kept in the tag "rules". An opening
// needs its exact name: "Super Taraguchi-10" is another. `known_rule` outranks the text's.
void read_rules(std::string_view text, GameRecord& game, std::string_view known_rule = "");

// The reverse: "Renju, Taraguchi-10". Empty if nothing is known.
[[nodiscard]] std::string rules_text(const GameRecord& game, std::string_view known_rule = "");

}  // namespace inarow::records
