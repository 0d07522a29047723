#include "server/review/game_review.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "protocol/codec/field.hpp"
#include "server/match/match.hpp"

namespace inarow::review {
namespace {

// The start of play and the plays that stand, with how long each took.
class History {
 public:
  void add(const match::Entry& entry) {
    const Instant turn_began_at = match_.turn_began_at;
    const Instant now = entry.moment.now;
    apply(match_, entry);
    if (const auto* started = find_event<match::Started>(entry)) {
      applied_.push_back({std::nullopt, started->event});
      times_.emplace_back();
      moved_at_ = {now, now};
    }
    if (const auto* played = find_event<match::Played>(entry)) {
      const Instant last = std::exchange(moved_at_[played->seat], now);
      const Instant since = match_.traits().takes_turns ? turn_began_at : last;
      applied_.push_back({played->seat, played->event});
      times_.emplace_back(std::max(now - since - entry.moment.lag, Millis{0}));
    }
    if (const auto* took_back = find_event<match::TookBack>(entry)) {
      applied_.resize(1 + took_back->keep);
      times_.resize(applied_.size());
    }
  }

  [[nodiscard]] PerSeat<GameReview> review(const bots::Yield& yield) const {
    if (!match_.result) throw BadInput("The match has not ended.");
    if (match_.traits().seats != 2) throw BadInput("Only a match for two can be reviewed.");
    const auto appraisals = match_.game->appraise(applied_, yield);
    const auto of = [&](Seat seat) {
      return review_seat(match_.origin.spec.game, appraisals[seat], times_,
                         match_.result->winner == other(seat));
    };
    return {of(Seat::first), of(Seat::second)};
  }

 private:
  match::Match match_;
  std::vector<games::Applied> applied_;
  std::vector<std::optional<Millis>> times_;
  PerSeat<Instant> moved_at_;
};

}  // namespace

PerSeat<GameReview> review_match(std::span<const match::Entry> log, const bots::Yield& yield) {
  History history;
  for (const match::Entry& entry : log) history.add(entry);
  return history.review(yield);
}

GameReview review_seat(std::string game, const games::Appraisal& appraisal,
                       std::span<const std::optional<Millis>> times, bool lost) {
  GameReview review{std::move(game)};
  for (const auto& [index, number, move, best, grade] : appraisal.moves) {
    review.moves.push_back({number, move, best, grade, times[index]});
  }
  // Whoever loses while they could play on has resigned, left or let their time run out.
  review.thrown = lost && (appraisal.could_play_on || appraisal.reckless);
  return review;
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
