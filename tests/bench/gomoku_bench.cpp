// The cost of each stage of a gomoku move that needs no I/O, over the moves of whole games.

#include <benchmark/benchmark.h>

#include <random>

#include "common/gomoku/judge.hpp"
#include "protocol/codec/request.hpp"
#include "server/games/catalog/catalog.hpp"
#include "server/match/decide.hpp"

namespace inarow::gomoku {
namespace {

constexpr int games_played = 50;
constexpr std::size_t longest_game = 60;

struct Sample {
  Position position;
  Action action;
};

// Random legal moves in the middle 9×9. Scattered more widely, they would seldom make a foul.
std::vector<Sample> collect(Rule rule) {
  std::vector<Sample> all;
  std::mt19937 random(1);
  const auto near_centre = [&random] { return 3 + static_cast<int>(random() % 9); };
  for (int game = 0; game < games_played; ++game) {
    Position position(Settings{rule});
    while (!position.ending() && position.moves().size() < longest_game) {
      const Action action = place({near_centre(), near_centre()});
      const Verdict verdict = judge(position, position.turn(), action);
      if (!verdict) continue;
      all.push_back({position, action});
      position.record(action, *verdict);
    }
  }
  return all;
}

template <class Call>
void over_samples(benchmark::State& state, Rule rule, Call call) {
  const auto all = collect(rule);
  for (std::size_t i = 0; state.KeepRunning(); i = (i + 1) % all.size()) {
    benchmark::DoNotOptimize(call(all[i]));
  }
}

void judge_a_move(benchmark::State& state, Rule rule) {
  over_samples(state, rule, [](const Sample& sample) {
    return judge(sample.position, sample.position.turn(), sample.action);
  });
}

// Half of the positions are White's, which has none.
void find_forbidden_points(benchmark::State& state) {
  over_samples(state, Rule::renju,
               [](const Sample& sample) { return forbidden_points(sample.position); });
}

void parse_a_request(benchmark::State& state) {
  constexpr std::string_view frame =
      R"({"id":17,"type":"act","match":"h2Xq9LmT4vB7cN1","seen":31,"key":"f3a9c1d2",)"
      R"("action":{"type":"place","at":"h8"}})";
  while (state.KeepRunning()) benchmark::DoNotOptimize(wire::parse_request(frame).body.value());
}

// Each game's creation is shared out over its moves.
void decide_and_apply(benchmark::State& state, Rule rule) {
  const Json options{{"rule", rule_names.of(rule)}};
  const auto spec = games::Catalog().plan("gomoku", options, {}).value();
  const match::Entry first = match::create(
      {spec}, {{Seat::first, {"1", "player1"}}, {Seat::second, {"2", "player2"}}}, {});
  match::Match match;
  over_samples(state, rule, [&](const Sample& sample) {
    if (sample.position.moves().empty()) match::apply(match = {}, first);
    const match::Act act{sample.position.turn(), wire::Action("place", sample.action.at)};
    match::apply(match, match::act(match, act, {}).value().entry);
    return match.seq;
  });
}

BENCHMARK_CAPTURE(judge_a_move, freestyle, Rule::freestyle);
BENCHMARK_CAPTURE(judge_a_move, renju, Rule::renju);
BENCHMARK(find_forbidden_points);
BENCHMARK(parse_a_request);
BENCHMARK_CAPTURE(decide_and_apply, freestyle, Rule::freestyle);
BENCHMARK_CAPTURE(decide_and_apply, renju, Rule::renju);

}  // namespace
}  // namespace inarow::gomoku

BENCHMARK_MAIN();
