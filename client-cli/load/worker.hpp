#pragma once

#include <deque>

#include "client-cli/load/client.hpp"

namespace inarow::load {

// The players and spectators of one match after another. At its first fault it closes.
class Worker final : Client::Owner {
 public:
  // Of all workers together.
  static constexpr std::size_t most_remembered = 1'000'000;

  // One that the server has made.
  struct Game {
    std::string match;
    std::array<std::string, 2> tokens;  // By seat.
  };

  // `number` decides its servers and its accounts. Given a `game`, it plays that and no other.
  Worker(RunState& run, std::size_t number, const std::optional<Game>& game = {});

  // Ends the match in hand after its next check, and begins no other.
  void stop();
  // Leaves silent servers, and fails if it has been kept waiting for too long.
  void check_timeouts();
  [[nodiscard]] bool closed() const { return closed_; }

 private:
  using Clock = std::chrono::steady_clock;

  struct Finished {
    std::string match;
    std::size_t digest;
  };

  void advanced(const Client& client, bool by_patch) override;
  void lost_connection() override { to_recheck_ = finished_.size(); }
  void failed(const std::string& cause) override;

  void next_match();
  void join(const std::string& match);
  void recheck();
  void seat_others();
  void think();
  void move();
  void finish();
  void leave();
  void close();

  // Goes on once the first `clients` have all reached `seq_`.
  void await(std::size_t clients, void (Worker::*then)());
  void resume_if_reached();
  void ask(Client& client, Json request, Client::Then then);
  [[nodiscard]] Field state() const { return Field(clients_.front()->state()); }
  [[nodiscard]] std::size_t seats() const { return run_.settings.seats(); }

  RunState& run_;
  std::vector<std::unique_ptr<Client>> clients_;  // By seat, then the spectators.
  bool plays_once_;
  bool stopping_ = false;
  bool closed_ = false;
  client::Moment waiting_since_;
  std::unique_ptr<client::AsyncHandle> think_timer_;
  std::size_t awaited_ = 0;
  void (Worker::*then_)() = nullptr;

  std::unique_ptr<Plan> plan_;
  std::string match_;
  int made_ = 0;                // Acknowledged moves.
  std::int64_t seq_ = 0;        // That of the last.
  std::int64_t first_seq_ = 0;  // The seqs that are not moves.
  std::vector<Clock::time_point> sent_at_;
  std::size_t replies_due_ = 0;

  std::deque<Finished> finished_;
  std::size_t to_recheck_ = 0;  // Those of them that were over before a connection was lost.
};

}  // namespace inarow::load
