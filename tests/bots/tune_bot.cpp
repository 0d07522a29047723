// tune_bot GAMES NODES [SEED]: plays the engine against itself, fits the weights to what its
// searches found, and prints a new server/bots/gomoku/weights.hpp.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "server/bots/gomoku/heuristic.hpp"
#include "server/bots/gomoku/tactics.hpp"
#include "server/bots/gomoku/weights.hpp"
#include "tests/bots/openings.hpp"

namespace inarow::bots {
namespace {

constexpr std::size_t pairs = weights::ByPair{}.size();
constexpr std::size_t nearnesses = weights::ByNearness{}.size();
// The pairs that an empty board has. If they counted, a score would depend on the board's size.
constexpr std::size_t idle_pairs = 6;

using Vector = std::vector<double>;
// A position's features, in the order for_mover, for_opponent, mover_has, opponent_has.
struct Outlook {
  std::vector<float> features;
  double expected = 0;
};
// Each move's indices into to_take, to_deny, near_own_stone, near_rival_stone. The best is first.
using Decision = std::vector<std::array<std::uint8_t, 14>>;

struct Samples {
  std::vector<Outlook> outlooks;
  std::vector<Decision> decisions;
};

double expectation(double score) { return 1 / (1 + std::exp(-score / 200)); }

std::vector<float> features_of(const Grid& grid) {
  std::vector<float> features(2 * (pairs + threat_count));
  for (const std::size_t side : {0, 1}) {
    const Color color = side == 0 ? grid.mover() : grid.opponent();
    const float sign = side == 0 ? 1 : -1;
    grid.cells_from(color, Threat::quiet).for_each([&](Cell cell) {
      for (const std::size_t pair : pairs_in(grid.cross(cell, color))) {
        if (pair >= idle_pairs) features[side * pairs + pair] += sign;
      }
      const auto threat = static_cast<std::size_t>(grid.point_value(cell, color).threat);
      features[2 * pairs + side * threat_count + threat] = sign;
    });
  }
  return features;
}

Decision decision_of(const Grid& grid, const std::vector<Choice>& choices, Cell best) {
  Decision decision;
  for (const auto& [cell, bias] : choices) {
    auto& indices = decision.emplace_back();
    std::size_t count = 0;
    const auto add = [&](std::size_t index) {
      indices.at(count++) = static_cast<std::uint8_t>(index);
    };
    for (const std::size_t pair : pairs_in(grid.cross(cell, grid.mover()))) add(pair);
    for (const std::size_t pair : pairs_in(grid.cross(cell, grid.opponent()))) add(pairs + pair);
    add(2 * pairs + nearness(cell, grid.played(2)));
    add(2 * pairs + nearnesses + nearness(cell, grid.played(1)));
    if (cell == best) std::swap(decision.front(), decision.back());
  }
  return decision;
}

// Some moves are careless, since a search also has to judge positions that good play never reaches.
void play_game(Samples& samples, std::int64_t nodes, std::mt19937_64& random) {
  struct Turn {
    Outlook outlook;  // With no features where the search would not have stopped to judge.
    bool careless = false;
  };
  const gomoku::Position opening = random_opening(Rule::freestyle, 200, 1000, random);
  Grid grid(opening.settings(), opening.moves());
  TranspositionTable table(std::size_t{1} << 19U);
  std::vector<Turn> turns;
  while (turns.size() < 70 && !plain_win(grid)) {
    const std::vector<Choice> choices = choices_in(grid);
    const bool forced = grid.count(grid.opponent(), Threat::five) > 0;
    const SearchResult found = search(grid, table, choices, {.nodes = forced ? nodes / 4 : nodes});
    Turn& turn = turns.emplace_back(Turn{{.expected = expectation(found.score)}});
    int fours = Budget{}.fours;
    if (!forced && win_by_fours(grid, fours)) break;
    if (!forced) turn.outlook.features = features_of(grid);
    if (!forced && !is_loss(found.score)) {
      samples.decisions.push_back(decision_of(grid, choices, found.best));
    }
    turn.careless = std::bernoulli_distribution(is_win(found.score) ? 0.5 : 0.1)(random);
    grid.play(turn.careless ? play_by_heuristic(grid, {0, 1.5}, random) : found.best);
  }
  // What came of a position corrects what its own search said.
  for (std::size_t i = turns.size(); i-- > 0;) {
    double& expected = turns[i].outlook.expected;
    if (i + 1 < turns.size() && !turns[i].careless) {
      expected += 0.75 * (1 - turns[i + 1].outlook.expected - expected);
    }
    if (!turns[i].outlook.features.empty()) samples.outlooks.push_back(turns[i].outlook);
  }
}

double learn(const Outlook& outlook, const Vector& weights, Vector& slope) {
  double score = 0;
  for (std::size_t i = 0; i < weights.size(); ++i) score += weights[i] * outlook.features[i];
  const double error = expectation(score) - outlook.expected;
  for (std::size_t i = 0; i < weights.size(); ++i) slope[i] += error * outlook.features[i];
  return error * error;
}

double learn(const Decision& decision, const Vector& weights, Vector& slope) {
  Vector odds;
  double sum = 0;
  for (const auto& indices : decision) {
    double prior = 0;
    for (const std::size_t index : indices) prior += weights[index];
    sum += odds.emplace_back(std::exp(prior / 100));
  }
  for (std::size_t move = 0; move < decision.size(); ++move) {
    for (const std::size_t index : decision[move])
      slope[index] += odds[move] / sum - (move == 0 ? 1 : 0);
  }
  return -std::log(odds.front() / sum);
}

// Gradient descent, each weight's step scaled by its recent slopes (RMSProp).
template <class Sample>
void fit(std::vector<Sample>& samples, Vector& weights, std::mt19937_64& random) {
  constexpr int epochs = 30;
  constexpr std::size_t batch = 256;
  Vector scale(weights.size(), 1);
  Vector slope(weights.size());
  for (int epoch = 0; epoch < epochs; ++epoch) {
    std::ranges::shuffle(samples, random);
    const double step = 0.5 * std::pow(0.87, epoch);
    double loss = 0;
    for (std::size_t i = 0; i < samples.size(); ++i) {
      loss += learn(samples[i], weights, slope) / static_cast<double>(samples.size());
      if (i % batch != batch - 1) continue;
      for (std::size_t w = 0; w < weights.size(); ++w) {
        scale[w] += 0.02 * (slope[w] * slope[w] - scale[w]);
        weights[w] -= step * std::exchange(slope[w], 0) / (std::sqrt(scale[w]) + 0.05);
      }
    }
    if (epoch % (epochs - 1) == 0)
      fmt::print(stderr, "{} samples: loss {:.4f}\n", samples.size(), loss);
  }
}

template <class... Tables>
Vector joined(const Tables&... tables) {
  Vector all;
  (all.insert(all.end(), tables.begin(), tables.end()), ...);
  return all;
}

// Takes the table off the front of `values`.
void print_table(std::string_view name, std::size_t size, std::span<const double>& values) {
  const char* type = size == pairs ? "ByPair" : size == nearnesses ? "ByNearness" : "ByThreat";
  fmt::print("inline constexpr {} {}{{\n", type, name);
  for (std::size_t done = 0, row = size == pairs ? 1 : size; done < size; done += row++) {
    for (const double value : values.subspan(done, row)) fmt::print("{:5},", std::lround(value));
    fmt::print("\n");
  }
  fmt::print("}};\n");
  values = values.subspan(size);
}

void print_header(std::span<const double> score, std::span<const double> prior) {
  fmt::print(R"(#pragma once

#include <array>

// Fitted to self-play, and written, by tests/bots/tune_bot.cpp.
namespace inarow::bots::weights {{

// For two of a point's four shapes: a row for the better, from `dead` to `open_four`.
using ByPair = std::array<int, {}>;
// For having any point with that threat.
using ByThreat = std::array<int, {}>;
// One to four along a line; two to four away, off its lines; further.
using ByNearness = std::array<int, {}>;

// clang-format off
)",
             pairs, threat_count, nearnesses);
  for (const char* name : {"for_mover", "for_opponent"}) print_table(name, pairs, score);
  for (const char* name : {"mover_has", "opponent_has"}) print_table(name, threat_count, score);
  for (const char* name : {"to_take", "to_deny"}) print_table(name, pairs, prior);
  for (const char* name : {"near_own_stone", "near_rival_stone"})
    print_table(name, nearnesses, prior);
  fmt::print("// clang-format on\n\n}}  // namespace inarow::bots::weights\n");
}

}  // namespace
}  // namespace inarow::bots

int main(int count, char** words) {
  using namespace inarow::bots;
  using namespace inarow::bots::weights;
  if (count < 3) {
    fmt::print(stderr, "Usage: tune_bot GAMES NODES [SEED]\n");
    return 2;
  }
  std::mt19937_64 random(count > 3 ? std::stoull(words[3]) : 1);
  Samples samples;
  for (int games = std::stoi(words[1]); games > 0; --games)
    play_game(samples, std::stoll(words[2]), random);
  Vector score = joined(for_mover, for_opponent, mover_has, opponent_has);
  Vector prior = joined(to_take, to_deny, near_own_stone, near_rival_stone);
  fit(samples.outlooks, score, random);
  fit(samples.decisions, prior, random);
  print_header(score, prior);
}
