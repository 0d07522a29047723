#pragma once

#include "client-cli/engine/manager.hpp"
#include "client-cli/engine/match_client.hpp"
#include "server/games/gomoku/gomoku_options.hpp"

namespace inarow::engine {

// An outside engine as the player of one game. Throws Fault, and what its client throws.
class Player {
 public:
  // Starts the engine. The client need not be at the match yet.
  Player(client::EventLoop& loop, MatchClient& match_client, const Setup& setup,
         games::GomokuOptions options);

  // Until the client's match is over.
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
  MatchClient& match_client_;
  const Setup& setup_;
  games::GomokuOptions options_;
  bool thinking_ = false;
  Manager manager_;
};

// Offers or accepts a rematch, and joins it. False if the rival will have none.
[[nodiscard]] bool go_to_rematch(MatchClient& match_client);

}  // namespace inarow::engine
