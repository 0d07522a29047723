#pragma once

#include <functional>
#include <set>
#include <stdexcept>
#include <string>
#include <string_view>

#include "protocol/records/read.hpp"

namespace inarow::records {

// Something wrong in the text being read. `place` is a view into that text, which gives the line.
class Fault : public std::runtime_error {
 public:
  Fault(std::string_view place, const std::string& cause)
      : std::runtime_error(cause), where(place.data()) {}

  const char* where;
};

// What a format's reader works with: the text, and somewhere to hand each game. It numbers and
// picks the games, and turns a Fault into a message.
class Source {
 public:
  Source(std::string_view whole, const ReadOptions& read_options, const VisitGame& visit)
      : text(whole), options(read_options), whole_(whole), visit_(visit), counted_(whole.data()) {}

  Notes read_with(void (*read)(Source&));

  // The next game stands in `span`. `read` is called if it is wanted, and a Fault from there
  // spoils that game alone.
  void game(std::string_view span, const std::function<GameRecord()>& read);

  // A remark on the game being read.
  void note(std::string remark) { remarks_.insert(std::move(remark)); }

  std::string_view text;
  const ReadOptions& options;
  // Set if the charset may be the wrong one. It follows each fault, and is a note on each game that
  // is not all ASCII.
  std::string encoding_advice;
  // A fault's place is then a byte, and not a line.
  bool is_binary = false;

 private:
  [[nodiscard]] std::string describe(const Fault& fault, std::size_t game_number);

  std::string_view whole_;
  const VisitGame& visit_;
  std::size_t games_ = 0;
  std::set<std::string> remarks_;
  Notes notes_;
  // Counting on from the last fault keeps a file full of them linear.
  const char* counted_;
  std::size_t line_ = 1;
};

inline constexpr const char* variations_over_limit =
    "variations beyond the limits of a tree are left out";

// For text with bytes that the charset lacks.
[[nodiscard]] inline std::string charset_advice(const std::string& charset) {
  return "some text is not " + charset + ": name the file's charset with --encoding";
}

// Why `game` can't go on with a stone on `at`, or a pass. Empty if it can.
[[nodiscard]] std::string objection_to(std::optional<Point> at, const GameRecord& game);

// Appends a move, or throws the objection as a Fault at `place`.
void add_move(GameRecord& game, std::optional<Point> at, std::string_view place);

// The size of a board that is `width` by `height`, or a Fault at `place`.
[[nodiscard]] int board_size(std::string_view width, std::string_view height,
                             std::string_view place);

}  // namespace inarow::records
