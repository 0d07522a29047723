#pragma once

#include "client-cli/engine/budget.hpp"
#include "client-cli/engine/process.hpp"
#include "common/gomoku/position.hpp"

namespace inarow::engine {

struct Setup {
  std::vector<std::string> command;
  std::optional<Millis> move_time;
  Millis start_time{};
  Millis grace{};
  Transcript transcript;
};

// The protocol can't express the game. what() says why.
struct Unplayable : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Throws Unplayable.
void require_playable(const gomoku::Settings& settings);

// The manager's side of the Gomocup protocol, for one game. Every member throws Fault.
class Manager {
 public:
  // Runs the loop until the condition holds. It may throw, to call the engine away.
  using Wait = std::function<void(const std::function<bool()>&)>;
  // Asked at the last moment, since bringing the engine's board up to date may take time.
  using BudgetSource = std::function<Budget()>;

  // Starts the engine, and makes sure that it knows the board and the opening.
  Manager(client::EventLoop& loop, const Setup& setup, gomoku::Settings settings, Wait wait);

  // A legal point for the next stone.
  [[nodiscard]] Point move(const std::vector<gomoku::Move>& moves, const BudgetSource& time);
  // The stones that it adds to 0, 3 or 5. None means that it takes Black.
  [[nodiscard]] std::vector<Point> swap2(const std::vector<gomoku::Move>& moves,
                                         const BudgetSource& time);

  // While it has not been asked anything.
  void expect_quiet();

 private:
  enum class LineKind : std::uint8_t { remark, ok, error, unknown, move, stray };

  void start();
  void clear_board();
  void send_board(const std::vector<gomoku::Move>& moves);
  void send_limits(const Budget& budget);
  void ask(const std::string& request);
  // The line that was wanted, or ERROR or UNKNOWN. Once a move is late, the last stray line.
  [[nodiscard]] std::optional<std::string> receive(LineKind wanted, Millis limit);
  [[nodiscard]] std::string answer(LineKind wanted, Millis limit);
  [[nodiscard]] LineKind kind_of(const std::string& line) const;
  [[nodiscard]] Fault fault_in(Fault::Kind kind, const std::string& line) const;
  void require_legal(const std::vector<gomoku::Move>& moves, const std::vector<Point>& points,
                     const std::string& line) const;

  client::EventLoop& loop_;
  const Setup& setup_;
  gomoku::Settings settings_;
  Wait wait_;
  std::optional<Process> process_;
  std::string request_;
  // The moves on the engine's own board, where we know them.
  std::optional<std::vector<gomoku::Move>> known_;
};

}  // namespace inarow::engine
