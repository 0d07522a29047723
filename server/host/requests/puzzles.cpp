// Choosing a puzzle, and answering it.

#include <fmt/format.h>

#include "server/games/gomoku/gomoku_view.hpp"
#include "server/host/matches/advice.hpp"
#include "server/host/matches/match_log.hpp"
#include "server/host/puzzles/attempts.hpp"
#include "server/host/requests/requests.hpp"

namespace inarow::host::requests {
namespace {

using Pick = wire::Puzzle::Pick;

// A puzzle of the day is neither plain nor very hard.
constexpr int easiest_daily = 1300;
constexpr int hardest_daily = 2000;
constexpr int rating_spread = 128;

auto no_such_puzzle() { return refuse(Code::not_found, "There is no such puzzle."); }

// The same on every server of a version.
std::string daily_id(gomoku::Rule rule, Day day) {
  std::vector<const puzzles::Puzzle*> fit;
  for (const puzzles::Puzzle& one : puzzles::built_in()) {
    if (one.settings.rule == rule && one.rating >= easiest_daily && one.rating <= hardest_daily)
      fit.push_back(&one);
  }
  if (fit.empty()) return "";
  // A prime, so that each comes once before any comes again.
  constexpr std::size_t stride = 7919;
  return puzzles::id_of(fit[day.time_since_epoch().count() * stride % fit.size()]->settings);
}

// Not at random, or asking again would skip a hard one.
std::optional<store::PuzzleRow> next_for(store::Reader& reader, const std::string& player,
                                         gomoku::Rule rule) {
  const store::PuzzleRating own = solver_rating(reader, player);
  const int offset = sha256(fmt::format("{} {}", player, own.count)).front() - rating_spread;
  return store::next_puzzle(reader, player, std::string(gomoku::rule_names.of(rule)),
                            own.rating.value + offset);
}

// Any but a built-in one could be from a copy of a live game.
std::optional<Plan> refuse_if_live(store::Reader& reader, const Caller& caller,
                                   const store::PuzzleRow& puzzle) {
  if (puzzle.listed && puzzle.match.empty()) return std::nullopt;
  return refuse_advice(
      reader, {caller.requester(), games::advice_covers(gomoku::Position(settings_of(puzzle)))},
      caller.services.time.now());
}

OrRefusal<Plan> plan_choice(store::Reader& reader, const Caller& caller,
                            const wire::Puzzle& request) {
  std::optional<store::PuzzleRow> found;
  if (!request.id.empty() || request.pick == Pick::daily) {
    const Day today = day_of(caller.services.time.now());
    found =
        store::find_puzzle(reader, request.id.empty() ? daily_id(request.rule, today) : request.id);
  } else if (request.pick == Pick::missed) {
    found = store::missed_puzzle(reader, caller.player);
  } else {
    found = next_for(reader, caller.player, request.rule);
  }
  if (auto refusal = found ? refuse_if_live(reader, caller, *found) : std::nullopt) return *refusal;
  if (found) return plan_start(reader, caller.player, *found);
  return request.id.empty() ? refuse(Code::not_found, "No puzzle of that kind is left for you.")
                            : no_such_puzzle();
}

// They are stored when the first is asked for, which spares a server that has no use for them.
Plan plan_built_in(store::Reader& reader) {
  Plan plan;
  const auto all = puzzles::built_in();
  if (store::find_puzzle(reader, puzzles::id_of(all.back().settings))
          .value_or(store::PuzzleRow{.listed = false})
          .listed)
    return plan;
  for (const puzzles::Puzzle& one : all)
    plan.writes.emplace_back(store::AddPuzzle{puzzle_row(one)});
  return plan;
}

OrRefusal<gomoku::Position> position_in(const StoreQueue::Log& rows, std::size_t ply) try {
  if (!rows) return fail(no_such_match());
  const auto position = position_of(rebuild(*rows), ply);
  if (!position || position->ending())
    return refuse(Code::not_playing,
                  "A puzzle is made from a gomoku match that is over, before its last move.");
  return *position;
} catch (const BadInput&) {
  return fail(no_such_match());
}

void retry_missed_win(const Caller& caller, const wire::Puzzle& request, const Done& done) {
  const auto store_it = [caller, done](const OrRefusal<store::PuzzleRow>& made) {
    if (!made) return done(fail(made.error()));
    caller.transact(
        [caller, made = *made](store::Reader& reader) {
          Plan plan =
              plan_start(reader, caller.player, store::find_puzzle(reader, made.id).value_or(made));
          plan.writes.emplace_back(store::AddPuzzle{made});
          return plan;
        },
        done);
  };
  caller.services.store.read_log<gomoku::Position>(
      request.match, [ply = request.ply](const auto& rows) { return position_in(rows, ply); },
      caller.home,
      [caller, store_it, done](const OrRefusal<gomoku::Position>& position) {
        if (!position) return done(fail(position.error()));
        const auto prove = [position = *position]() -> OrRefusal<store::PuzzleRow> {
          const auto puzzle = puzzles::puzzle_at(position);
          if (!puzzle) return forbid("no_win", "No forced win can be proved in that position.");
          store::PuzzleRow row = puzzle_row(*puzzle);
          row.listed = false;
          return row;
        };
        // Before the proof, as even its absence is advice.
        give_advice(caller.services, caller.home,
                    {caller.requester(), games::advice_covers(*position)}, {},
                    [caller, prove, store_it, done](const wire::Answer& allowed) {
                      if (!allowed) return done(allowed);
                      caller.services.engine.run<store::PuzzleRow>(prove, caller.home, store_it,
                                                                   caller.requester());
                    });
      },
      caller.requester());
}

}  // namespace

template <>
void serve(const Caller& caller, const wire::Puzzle& request, Done done) {
  caller.transact(request.match.empty() ? Counted::queries : Counted::analyses, plan_built_in,
                  [caller, request, done = std::move(done)](const wire::Answer& stored) {
                    if (!stored) return done(stored);
                    if (!request.match.empty()) return retry_missed_win(caller, request, done);
                    caller.transact(
                        [caller, request](store::Reader& reader) {
                          return plan_choice(reader, caller, request);
                        },
                        done);
                  });
}

template <>
void serve(const Caller& caller, const wire::PuzzleMove& request, Done done) {
  using Rows = std::pair<store::PuzzleRow, store::Attempt>;
  if (auto refusal = caller.services.rates.use(Counted::queries, caller.address))
    return done(fail(std::move(*refusal)));
  const auto store_it = [caller, id = request.puzzle,
                         done = std::move(done)](const OrRefusal<Judged>& judged) {
    if (!judged) return done(fail(judged.error()));
    caller.transact(
        [caller, id, judged = *judged](store::Reader& reader) -> OrRefusal<Plan> {
          if (auto refusal = refuse_if_live(reader, caller, store::find_puzzle(reader, id).value()))
            return *refusal;
          return plan_answer(reader, caller.player, id, judged);
        },
        done);
  };
  caller.services.store.read<Rows>(
      [player = caller.player, id = request.puzzle](store::Reader& reader) -> OrRefusal<Rows> {
        auto puzzle = store::find_puzzle(reader, id);
        if (!puzzle) return no_such_puzzle();
        return Rows{std::move(*puzzle), store::attempt_at(reader, player, id)};
      },
      caller.home,
      [caller, request, store_it](const OrRefusal<Rows>& rows) {
        if (!rows) return store_it(fail(rows.error()));
        caller.services.engine.run<Judged>(
            [rows = *rows, request] { return judge_answer(rows.first, rows.second, request); },
            caller.home, store_it, caller.requester());
      },
      caller.requester());
}

}  // namespace inarow::host::requests
