#include "protocol/records/formats/rif_swaps.hpp"

#include <algorithm>

#include "protocol/records/formats/words.hpp"

namespace inarow::records {
namespace {

// After how many stones each letter's choice comes.
std::vector<std::size_t> chances(const GameRecord& game, std::size_t letters) {
  if (game.opening == "swap") return {3};
  if (game.opening == "swap2") return {letters == 1 ? 3U : 5U};
  if (game.opening == "soosyrv8") return {3, 4};
  if (game.opening != "taraguchi10") return {};
  if (game.candidates.empty()) return {1, 2, 3, 4, 5};
  return {1, 2, 3};
}

}  // namespace

void read_swaps(std::string_view text, GameRecord& game) {
  text = trim(text);
  const auto afters = chances(game, text.size());
  const bool deferred = game.opening == "swap2" && text.size() == 2 && text[0] == '-';
  const auto letters = text.substr(deferred ? 1 : 0);
  const auto reached = [&](std::size_t stones) {
    return static_cast<std::size_t>(std::ranges::upper_bound(afters, stones) - afters.begin());
  };
  // The game may have ended while a choice was due.
  const auto stones = game.moves.size();
  const bool fits =
      stones > 0 && letters.size() >= reached(stones - 1) && letters.size() <= reached(stones);
  if (!fits || letters.find_first_not_of("Rr+-") != std::string_view::npos) {
    game.set_tag("swap", clean_text(text));
    return;
  }
  for (std::size_t i = 0; i < letters.size(); ++i) {
    const Seat seat = deferred ? Seat::first : game.seat_of(color_at(afters[i]));
    const Color held = game.color_of(seat);
    game.choose({afters[i], seat, letters[i] == '-' ? held : opposite(held)});
  }
}

std::string swaps_text(const GameRecord& game) {
  if (game.choices.empty()) return game.tag("swap");
  std::string text = game.opening == "swap2" && game.choices.front().after == 5 ? "-" : "";
  GameRecord seats;
  for (const Choice& choice : game.choices) {
    text += seats.color_of(choice.seat) == choice.color ? '-' : 'R';
    seats.choose(choice);
  }
  return text;
}

}  // namespace inarow::records
