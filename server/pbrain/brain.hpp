#pragma once

#include <optional>
#include <string>

#include "common/gomoku/position.hpp"
#include "server/bots/effort.hpp"
#include "server/bots/gomoku/transposition_table.hpp"

namespace inarow::pbrain {

// The engine's end of the Gomocup protocol, a line at a time.
class Brain {
 public:
  // Gives the test of whether that much time has passed since now.
  using Timer = std::function<std::function<bool()>(Millis)>;

  Brain(int level, std::uint64_t seed, Timer timer)
      : level_(level), seed_(seed), timer_(std::move(timer)) {}

  // The answer, if the line calls for one.
  [[nodiscard]] std::optional<std::string> take(std::string_view line);
  [[nodiscard]] bool has_ended() const { return ended_; }

 private:
  struct Stone {
    Point at;
    bool own = false;
  };
  enum class Listing { none, board, swap2 };

  std::optional<std::string> obey(const std::string& command, std::string_view rest);
  std::string start(std::optional<long long> size);
  void note(std::string_view setting);
  void list(std::string_view line);
  void add(std::string_view point, bool own);
  std::string take_back(std::string_view point);
  std::string move();
  std::string answer_swap2();
  [[nodiscard]] gomoku::Position position() const;
  [[nodiscard]] gomoku::Rule rule() const;
  [[nodiscard]] Millis time_for_a_move() const;
  [[nodiscard]] gomoku::Action think(const gomoku::Position& position, Millis time);

  int level_;
  std::uint64_t seed_;
  Timer timer_;

  int size_ = 0;  // Until START.
  std::vector<Stone> stones_;
  std::optional<bots::TranspositionTable> memory_;
  Listing listing_ = Listing::none;
  std::string fault_;  // In the listing so far: its only answer comes at DONE.
  bool ended_ = false;

  long long rule_ = 0;
  Millis turn_time_{5000};
  std::optional<Millis> time_left_;
  bool timed_match_ = true;
  long long max_memory_ = 0;
};

}  // namespace inarow::pbrain
