#include "server/review/game_review.hpp"

#include <algorithm>

#include "server/match/match.hpp"

namespace inarow::review {
namespace {

// The plays that stand, after the start of play, and how long each took.
struct History {
  std::vector<games::Applied> applied;
  std::vector<Millis> times;

  // Before the match takes the entry on.
  void add(const match::Match& match, const match::Entry& entry, Instant since) {
    if (const auto* started = find_event<match::Started>(entry)) {
      applied.push_back({std::nullopt, started->event});
      times.emplace_back();
    }
    if (const auto* played = find_event<match::Played>(entry)) {
      if (match.traits().takes_turns) since = match.turn_began_at;
      applied.push_back({played->seat, played->event});
      times.push_back(std::max(entry.moment.now - since - entry.moment.lag, Millis{0}));
    }
    if (const auto* took_back = find_event<match::TookBack>(entry)) {
      applied.resize(1 + took_back->keep);
      times.resize(applied.size());
    }
  }
};

bool is_thrown(const games::Appraisal& loser, std::string_view reason) {
  constexpr std::size_t early = 8;
  if (loser.moves.size() > early) return false;
  return loser.sound && reason != "five";
}

}  // namespace

PerSeat<GameReview> review_match(std::span<const match::Entry> log) {
  match::Match match;
  History history;
  PerSeat<Instant> moved_at;
  for (const match::Entry& entry : log) {
    if (match.game) {
      history.add(match, entry,
                  std::max(moved_at[entry.seat.value_or(Seat::first)], match.started_at));
    }
    apply(match, entry);
    if (const auto* played = find_event<match::Played>(entry))
      moved_at[played->seat] = entry.moment.now;
  }
  if (!match.result) throw BadInput("The match has not ended.");

  const auto appraisals = match.game->appraise(history.applied);
  PerSeat<GameReview> reviews;
  for (const Seat seat : both_seats) {
    GameReview& review = reviews[seat];
    review.game = match.origin.spec.game;
    for (const auto& [index, number, move, best, grade] : appraisals[seat].moves) {
      review.moves.push_back({number, move, best, grade, history.times.at(index)});
    }
    review.thrown =
        match.result->winner == other(seat) && is_thrown(appraisals[seat], match.result->reason);
  }
  return reviews;
}

Json write_review(const GameReview& review) {
  Json moves = Json::array();
  for (const auto& [number, move, best, grade, time] : review.moves) {
    moves.push_back(Json::array({number, move, best, grade.quality, grade.difficulty,
                                 time ? Json(time->count()) : Json()}));
    if (grade.remark != bots::Remark::none)
      moves.back().push_back(bots::remark_names.of(grade.remark));
  }
  return {{"game", review.game}, {"moves", std::move(moves)}, {"thrown", review.thrown}};
}

GameReview read_review(const Json& json) {
  constexpr int most = 100'000;
  constexpr std::size_t longest_text = 64;
  const Field field(json, "review");
  GameReview review{field["game"].text(1, longest_text), {}, field["thrown"].boolean()};
  for (const Field& row : field["moves"].items(most)) {
    const auto items = row.items(7);
    if (items.size() < 6) row.reject("must have six items or seven");
    MoveReview move{items[0].integer(1, most),
                    items[1].text(1, longest_text),
                    items[2].text(0, longest_text),
                    {items[3].integer(0, 100), items[4].integer(0, 100)}};
    if (!items[5].json().is_null()) move.time = items[5].millis();
    if (items.size() > 6) move.grade.remark = items[6].one_of(bots::remark_names);
    review.moves.push_back(std::move(move));
  }
  return review;
}

}  // namespace inarow::review
