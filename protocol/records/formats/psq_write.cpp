#include <fmt/core.h>

#include <algorithm>

#include "protocol/records/formats/formats.hpp"
#include "protocol/records/formats/losses.hpp"
#include "protocol/records/formats/psq.hpp"
#include "protocol/records/formats/rule_names.hpp"

namespace inarow::records {
namespace {

std::string without(std::string text, char unwanted) {
  std::ranges::replace(text, unwanted, ' ');
  return text;
}

std::string name_line(const std::string& name) {
  const auto line = without(name, '\n');
  if (line.empty()) return fmt::format("{}\r\n", psq_no_name);
  return fmt::format("{1}{0}{1}\r\n", line, needs_quotes_in_psq(line) ? "\"" : "");
}

// The league is the one place for the rule, and it is a single word in the judge's files.
std::string league_of(const GameRecord& game) {
  GameRecord rule_alone{game.size, game.rule};
  rule_alone.set_tag("rules", game.tag("rules"));
  const auto text = without(without(rules_text(rule_alone), '\n'), ',');
  const bool reads_as_move = text.find_first_not_of("-0123456789 ") == std::string::npos;
  return reads_as_move ? std::string(psq_no_league) : text;
}

class PsqWriter final : public Writer {
 public:
  Written add(const GameRecord& game, Notes& notes) override {
    if (auto refusal = refusal_of_passes(game, "psq")) return fail(std::move(*refusal));
    GameRecord kept{game.size};
    GameRecord timed;
    auto text = fmt::format("{0} {1}x{1}, 11:11, 0\r\n", psq_mark, game.size);
    for (const Move& move : game.moves) {
      const auto time = move.time.value_or(Millis{0});
      kept.moves.push_back({move.at, move.time});
      timed.moves.push_back({move.at, time});
      text +=
          fmt::format("{},{},{}\r\n", move.at->column + 1, game.size - move.at->row, time.count());
    }
    if (!game.black.empty() || !game.white.empty()) {
      text += name_line(game.black) + name_line(game.white);
    }
    text += "-1\r\n";
    if (game.result && (game.result->winner || game.result->is_draw())) {
      const auto winner = game.result->winner;
      const int code = !winner ? 0 : winner == first_after_opening(timed) ? 1 : 2;
      const auto league = league_of(game);
      text += fmt::format("{},{}\r\n", code, league);
      kept.result = Outcome{winner};
      if (league != psq_no_league) read_rules(league, kept);
    }
    note_losses(game, kept, "psq", notes);
    return text;
  }
};

}  // namespace

std::unique_ptr<Writer> psq_writer() { return std::make_unique<PsqWriter>(); }

}  // namespace inarow::records
