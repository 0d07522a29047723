#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/records/format.hpp"
#include "protocol/records/game_record.hpp"

namespace inarow::records {

inline constexpr std::size_t max_file_bytes = std::size_t{1} << 30;
inline constexpr std::size_t max_unpacked_bytes = std::size_t{256} << 20;  // Of a gzip file.
// Of one JSON record: several times that of the longest match that a server allows.
inline constexpr std::size_t max_json_record_bytes = std::size_t{256} << 20;

struct ReadOptions {
  // Stands before each fault. A Gomocup judge's file name also tells the winner.
  std::string name;
  // For files that do not state their board.
  std::optional<int> size;
  // Visit only the game with this number, counted from 1. Faults in the others may go unnoticed.
  std::optional<std::size_t> only;
  // Also visit the server's records of other games, with nothing set but `match_record`.
  bool any_game = false;
  // If set, a fault that spoils just one game is told to this, and reading goes on.
  std::function<void(const std::string& fault)> on_bad_game;
  // Told after each game how much of the text has been read, from 0 to 1.
  std::function<void(double share)> on_progress;
  // Overrides what the file declares, but not its byte order mark.
  std::string encoding;
  std::size_t most_unpacked = max_unpacked_bytes;
};

using VisitGame = std::function<void(GameRecord game, std::size_t number)>;

// Visits the games one at a time, telling the format from the content. Throws BadInput,
// with line and cause, for a fault, for a file with no games, and if game `only` is not there.
Notes for_each_game(std::string_view bytes, const ReadOptions& options, const VisitGame& visit);

// Whether `text` is nothing but moves, or a link that holds some.
[[nodiscard]] bool is_pasted_game(std::string_view text);

// The bytes of the file that a command was given, or the game that was pasted in its place.
[[nodiscard]] std::string read_source(const std::string& argument);

// for_each_game(), collected. Never empty, unless `on_bad_game` took them all.
[[nodiscard]] std::vector<GameRecord> read_games(std::string_view bytes,
                                                 const ReadOptions& options = {});

}  // namespace inarow::records
