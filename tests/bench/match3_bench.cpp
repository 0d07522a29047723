// The cost of a swap with its whole cascade, on the default 8×8 board with six colours and
// specials.

#include <benchmark/benchmark.h>

#include <algorithm>
#include <ctime>
#include <random>

#include "common/match3/hint.hpp"
#include "common/match3/play.hpp"
#include "server/games/match3/match3_game.hpp"

namespace inarow::match3 {
namespace {

constexpr int games_played = 100;
constexpr int samples = games_played * 20;

const Setup setup{Board(8, 8), Jelly(8, 8), 6, true, 20};

struct Sample {
  Key key;
  Position position;
  Swap swap;
};

// The swaps of whole games. The greedy player's set off more than a random player's.
std::vector<Sample> collect(bool greedy) {
  std::vector<Sample> all;
  std::mt19937 random(1);
  for (int game = 0; game < games_played; ++game) {
    const Key key = seeded_key(std::to_string(game));
    for (Position position = opening(setup, key); !is_done(setup, position);) {
      const auto moves = find_moves(position.board);
      const Swap swap = greedy ? *hint(setup, position) : moves[random() % moves.size()];
      all.push_back({key, position, swap});
      position = play(setup, key, position, swap)->position;
    }
  }
  return all;
}

double thread_cpu_us() {
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return static_cast<double>(now.tv_sec) * 1e6 + static_cast<double>(now.tv_nsec) / 1e3;
}

// The library reports only means, so each call is timed too. That time includes one clock reading.
template <class Call>
void time_each(benchmark::State& state, Call call) {
  std::vector<double> times;
  for ([[maybe_unused]] auto iteration : state) {
    const double start = thread_cpu_us();
    benchmark::DoNotOptimize(call(times.size() % samples));
    times.push_back(thread_cpu_us() - start);
  }
  std::sort(times.begin(), times.end());
  state.counters["median_us"] = times[times.size() / 2];
  state.counters["p99_us"] = times[times.size() * 99 / 100];
}

void swap_and_cascade(benchmark::State& state, bool greedy) {
  const auto all = collect(greedy);
  time_each(state, [&](std::size_t i) {
    return play(setup, all[i].key, all[i].position, all[i].swap).value().events.size();
  });
}

void find_hint(benchmark::State& state) {
  const auto all = collect(true);
  time_each(state, [&](std::size_t i) { return hint(setup, all[i].position); });
}

// The same swaps as the greedy player's, through the adapter: judged, made JSON, and applied.
void swap_as_json(benchmark::State& state) {
  std::vector<wire::Action> actions;
  for (const Sample& sample : collect(true)) {
    actions.push_back({{"type", "swap"}, {"from", sample.swap.from}, {"to", sample.swap.to}});
  }
  std::unique_ptr<games::Game> game;
  time_each(state, [&](std::size_t i) {
    if (i % *setup.moves == 0) {
      const Json options{{"seed", std::to_string(i / *setup.moves)}};
      game = games::build_match3(games::plan_match3(Field(options), {}, {}).value());
      const Json started = game->start({});
      game->apply(std::nullopt, started);
    }
    const games::Play played = game->play(Seat::first, actions[i]).value();
    game->apply(Seat::first, played.event);
    return played.event.text().size();
  });
}

constexpr int iterations = 10 * samples;
BENCHMARK_CAPTURE(swap_and_cascade, random, false)->Iterations(iterations);
BENCHMARK_CAPTURE(swap_and_cascade, greedy, true)->Iterations(iterations);
BENCHMARK(find_hint)->Iterations(iterations);
BENCHMARK(swap_as_json)->Iterations(iterations);

}  // namespace
}  // namespace inarow::match3

BENCHMARK_MAIN();
