#pragma once

#include <list>
#include <map>

#include "client-cli/engine/game_thread.hpp"

namespace inarow::engine {

// Plays every game in a bot's topic "me" with a bounded number of engine processes. When all are
// taken, a game that waits for its opponent hands its process's slot to one that needs it.
class Scheduler {
 public:
  struct Settings {
    Setup setup;
    std::function<Result<client::Address, std::string>()> locate;
    std::size_t slots = 1;
    Millis idle{};      // A game whose opponent takes longer does not make the bot busy.
    bool open = false;  // To challenges and rematches.
    std::function<void(const std::string& match, const GameThread::Report&)> reported;
  };

  // The session watches "me".
  Scheduler(client::EventLoop& loop, client::Session& session, Settings settings)
      : loop_(loop), session_(session), settings_(std::move(settings)) {}

  // After every event of the loop. Throws BadInput.
  void step();
  // Ends every process. Games at days per move, and those without a slot, are never given up.
  void stop(GameThread::Order order);

 private:
  struct Game {
    Json entry;            // In "me", as last seen in play.
    client::Moment since;  // When `due` last changed.
    client::Moment retry_at;
    bool due = false;  // It waits for us.
    bool over = false;
    bool reported = false;
  };

  void collect();
  void follow();
  void seat_games(bool urgent);
  void answer_challenges();
  void answer_endings();
  void shed_game();
  void decline(const std::string& challenge, const char* reason);
  void start(const Json& options, const std::string& match, const std::string& challenge);
  [[nodiscard]] bool make_room();
  [[nodiscard]] bool has_slot(const std::string& match) const;
  [[nodiscard]] bool is_active(const Game& game) const;
  [[nodiscard]] bool is_busy_for(const Field& player) const;

  client::EventLoop& loop_;
  client::Session& session_;
  Settings settings_;
  std::map<std::string, Game> games_;
  std::map<std::string, Json> answered_;  // Challenges, and finished matches with their offers.
  std::string challenger_;                // Whose challenge a thread is about to accept.
  std::list<GameThread> threads_;
  std::unique_ptr<client::AsyncHandle> tick_;
};

}  // namespace inarow::engine
