#include "server/host/puzzles/finder.hpp"

#include "server/host/matches/match_log.hpp"
#include "server/host/players/transact.hpp"
#include "server/host/puzzles/puzzle_rows.hpp"
#include "server/log/out_of_memory.hpp"

namespace inarow::host {
namespace {

constexpr Millis finder_interval = std::chrono::seconds{1};
constexpr int recent_results = 50;
constexpr int most_puzzles = 20'000;  // Of a rule.

using Found = std::vector<store::PuzzleRow>;

Found puzzles_in(const std::string& id, const store::MatchRows& rows) try {
  const match::Match match = rebuild(rows);
  // In a game from a set-up position, its creator could plant one.
  const auto game = match.traits().pool.empty() ? std::nullopt : position_of(match);
  if (!game) return {};
  const bool black_first = match.game->view({.finished = true}).at("colors").at(0) == "black";
  Found found;
  for (const auto& [puzzle, missed] : puzzles::find_puzzles(*game)) {
    store::PuzzleRow& row = found.emplace_back(puzzle_row(puzzle));
    row.match = id;
    const Seat seat =
        (puzzle.settings.setup.size() % 2 == 0) == black_first ? Seat::first : Seat::second;
    if (missed && !match.bot_at(seat)) row.missed_by = match.seated[seat]->player.id;
  }
  return found;
} catch (const BadInput&) {
  return {};
}

Plan plan_additions(store::Reader& reader, const Found& found) {
  Plan plan;
  for (const store::PuzzleRow& row : found) {
    if (store::count_puzzles(reader, row.rule, most_puzzles) < most_puzzles)
      plan.writes.emplace_back(store::AddPuzzle{row});
  }
  return plan;
}

}  // namespace

void PuzzleFinder::poll() {
  const Instant now = services_.real_time.now();
  if (services_.limits.review_cpu == 0 || now < next_poll_ || working_.exchange(true)) return;
  next_poll_ = now + finder_interval;
  using Game = std::optional<std::pair<std::string, store::MatchRows>>;
  const auto read_next = [this](store::Reader& reader) -> Game {
    const auto result = store::next_public_result(reader, last_result_, recent_results);
    if (!result) return std::nullopt;
    last_result_ = result->first;
    auto rows = reader.find_match(result->second);
    return rows ? Game({result->second, std::move(*rows)}) : std::nullopt;
  };
  services_.store.read<Game>(read_next, thinker_, [this](const OrRefusal<Game>& game) {
    Found found;
    if (game && *game)
      std::ignore =
          log::runs_out_of_memory([&] { found = puzzles_in((*game)->first, (*game)->second); });
    working_ = false;
    if (found.empty()) return;
    transact(
        services_, home_, [found](store::Reader& reader) { return plan_additions(reader, found); },
        [](const wire::Answer&) {});
  });
}

}  // namespace inarow::host
