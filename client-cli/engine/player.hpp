#pragma once

#include "client-cli/engine/brain.hpp"
#include "client-cli/engine/chair.hpp"
#include "server/games/gomoku/gomoku_options.hpp"

namespace inarow::engine {

// An outside engine as the player of one game. Throws Fault, and whatever the chair throws.
class Player {
 public:
  // Starts the engine. The chair need not be at the match yet.
  Player(client::EventLoop& loop, Chair& chair, const Setup& setup, games::GomokuOptions options);

  // Until the chair's match is over.
  void play();

 private:
  struct GameOver {};

  void wait_for_engine(const std::function<bool()>& done);
  [[nodiscard]] bool is_to_move() const;
  [[nodiscard]] bool is_offered() const;
  void answer_offer();
  void take_turn();
  [[nodiscard]] std::vector<Json> think();
  [[nodiscard]] Budget budget() const;

  client::EventLoop& loop_;
  Chair& chair_;
  const Setup& setup_;
  games::GomokuOptions options_;
  bool thinking_ = false;
  Brain brain_;
};

// Offers or accepts a rematch, and moves the chair there. False if the rival will have none.
[[nodiscard]] bool go_to_rematch(Chair& chair);

}  // namespace inarow::engine
