// The cost of pairing large events, and of their standings.

#include <benchmark/benchmark.h>

#include <algorithm>

#include "common/tournament/standings.hpp"
#include "tests/common/tournament/events.hpp"

namespace inarow::tournament {
namespace {

// The arguments are the number of players and the round.
void swiss_round(benchmark::State& state, Odds odds) {
  std::mt19937 random(1);
  History history = event_of(static_cast<int>(state.range(0)));
  const auto present = everybody(history);
  while (history.rounds + 1 < state.range(1)) {
    play(history, pair_swiss(history, present).value(), random, odds);
  }
  for (auto _ : state) benchmark::DoNotOptimize(pair_swiss(history, present));
}

void swiss_sizes(benchmark::internal::Benchmark* benchmark) {
  benchmark->ArgsProduct({{1000, 1999}, {1, 2, 3, 5, 9, 15}})->Unit(benchmark::kMillisecond);
}

// 2,000 entrants, after 50,000 games.
History long_arena() {
  std::mt19937 random(1);
  History history = event_of(2000);
  auto waiting = everybody(history);
  while (history.games.size() < 50'000) {
    std::shuffle(waiting.begin(), waiting.end(), random);
    play(history, {pair_arena(history, waiting, false)}, random);
  }
  return history;
}

// The argument is the number waiting.
void arena_pairing(benchmark::State& state) {
  static const History history = long_arena();
  auto waiting = everybody(history);
  std::shuffle(waiting.begin(), waiting.end(), std::mt19937(2));
  waiting.resize(state.range(0));
  for (auto _ : state) benchmark::DoNotOptimize(pair_arena(history, waiting, false));
}

void arena_standings(benchmark::State& state) {
  static const History history = long_arena();
  for (auto _ : state) benchmark::DoNotOptimize(standings(history, System::arena));
}

BENCHMARK_CAPTURE(swiss_round, even_game, Odds{})->Apply(swiss_sizes);
BENCHMARK_CAPTURE(swiss_round, first_move_wins, Odds{100, 0, 0})->Apply(swiss_sizes);
BENCHMARK(arena_pairing)->Arg(21)->Arg(201)->Arg(1999)->Arg(2000)->Unit(benchmark::kMillisecond);
BENCHMARK(arena_standings)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace inarow::tournament

BENCHMARK_MAIN();
