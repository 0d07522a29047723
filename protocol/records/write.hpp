#pragma once

#include <memory>
#include <string>

#include "common/core/result.hpp"
#include "protocol/records/format.hpp"
#include "protocol/records/game_record.hpp"

namespace inarow::records {

// Text, or a sentence that says why the format can't hold the game.
using Written = Result<std::string, std::string>;

// Writes a file a game at a time. The file is head(), each text that add() gave, then tail(). Ask
// for head and tail last, because they depend on the games.
class Writer {
 public:
  virtual ~Writer() = default;

  // Refuses rather than lose a stone or a pass. Whatever else is lost goes into `notes`.
  [[nodiscard]] virtual Written add(const GameRecord& game, Notes& notes) = 0;
  [[nodiscard]] virtual std::string head() const { return ""; }
  [[nodiscard]] virtual std::string tail() const { return ""; }
};

[[nodiscard]] std::unique_ptr<Writer> make_writer(Format format);

[[nodiscard]] constexpr bool holds_many_games(Format format) { return format != Format::psq; }

// A whole file of one game, in UTF-8.
[[nodiscard]] Written write_game(const GameRecord& game, Format format);
[[nodiscard]] Written write_game(const GameRecord& game, Format format, Notes& notes);

}  // namespace inarow::records
