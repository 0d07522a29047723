#pragma once

#include <random>

#include "server/games/catalog/catalog.hpp"

namespace inarow::games {

inline const Catalog& catalog() {
  static const Catalog games;
  return games;
}

inline CreationContext context_of(unsigned seed) {
  using namespace std::chrono_literals;
  return {{sha256(std::to_string(seed))}, Day{2026y / 12 / 25}, {sha256("the day's")}};
}

// A seeded random game, driven through nothing but games::Game.
class Playout {
 public:
  struct Step {
    Seat seat;
    Json action;
    Play play;
  };

  Playout(std::string_view name, const Json& options, unsigned seed)
      : context_(context_of(seed)),
        spec_(catalog().plan(name, options, context_).value()),
        game_(build(spec_)),
        random_(seed) {
    apply(std::nullopt, game_->start({"one", "two"}));
  }

  [[nodiscard]] const CreationContext& context() const { return context_; }
  [[nodiscard]] const Game& game() const { return *game_; }
  [[nodiscard]] std::size_t plays() const { return log_.size() - 1; }

  // A legal step: the weakest bot's, or half of the time a random action, if that is legal too.
  [[nodiscard]] Step choose() {
    Seat seat = both_seats.at(random_() % game_->traits().seats);
    if (!game_->can_move(seat)) seat = other(seat);
    Json action = game_->bot_move(seat)({.level = 1, .seed = random_()});
    actions_.push_back(action);
    if (Json wild = random_action(); random_() % 2 == 0 && game_->play(seat, wild)) {
      action = std::move(wild);
    }
    return {seat, action, game_->play(seat, action).value()};
  }

  // Well formed, and seldom legal: an action of this game so far, with some of its points moved.
  [[nodiscard]] Json random_action() {
    Json action = actions_.at(random_() % actions_.size());
    for (Json& member : action) {
      if (!member.is_string() || !parse_point(member.get<std::string>()) || random_() % 3 == 0)
        continue;
      member = Point{static_cast<int>(random_() % 11), static_cast<int>(random_() % 11)};
    }
    return action;
  }

  void apply(std::optional<Seat> seat, const Event& event) {
    game_->apply(seat, event);
    log_.emplace_back(seat, as_stored(event.json()));
  }

  // The game after its first `plays`, from what a store would hold. The server has no other way
  // to copy one.
  [[nodiscard]] std::unique_ptr<Game> clone(std::size_t plays) const {
    auto copy = build({spec_.game, spec_.rules, as_stored(spec_.options), as_stored(spec_.sealed)});
    for (const auto& [seat, event] : std::span(log_).first(plays + 1)) copy->apply(seat, event);
    return copy;
  }

 private:
  static Json as_stored(const Json& value) { return parse_json(to_text(value)); }

  CreationContext context_;
  Spec spec_;
  std::unique_ptr<Game> game_;
  std::mt19937 random_;
  std::vector<std::pair<std::optional<Seat>, Json>> log_;
  std::vector<Json> actions_;
};

}  // namespace inarow::games
