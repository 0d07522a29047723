#include "client-cli/terminal/lobby/terms.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <climits>

#include "client-cli/terminal/match/table.hpp"
#include "client-cli/terminal/words/gomoku.hpp"
#include "client-cli/terminal/words/lobby.hpp"
#include "client-cli/terminal/words/match3.hpp"
#include "client-cli/terminal/words/screens.hpp"
#include "client-cli/terminal/words/wording.hpp"

namespace inarow::terminal {
namespace {

using namespace std::chrono_literals;
using Words = std::vector<std::string>;

constexpr int usual_gomoku_size = 15;

std::string word_or(const Field& options, std::string_view name, std::string_view usual) {
  const auto word = options.find(name);
  return word ? word->text(0, max_state_items) : std::string(usual);
}

int number_or(const Field& options, std::string_view name, int usual) {
  const auto number = options.find(name);
  return number ? number->integer(0, INT_MAX) : usual;
}

Words gomoku_words(const Field& holder) {
  const Field options = holder["options"];
  const int size = number_or(options, "size", usual_gomoku_size);
  const std::string opening = opening_of(holder);
  return {translate(say::rules, word_or(options, "rule", "freestyle")),
          size == usual_gomoku_size ? "" : fmt::format("{0}x{0}", size),
          opening == "free" ? "" : translate(say::openings, opening),
          clock_label(options.find("clock"))};
}

Words match3_words(const Field& holder) {
  const Field options = holder["options"];
  const std::string mode = word_or(options, "mode", "solo");
  if (mode == "daily") return {say::daily_name()};
  Words words{mode == "duel" ? say::duel() : say::match3()};
  if (const auto level = options.find("level")) {
    words.push_back(say::level_name(level->text(0, max_state_items)));
  } else if (options.find("width") && options.find("height")) {
    words.push_back(
        fmt::format("{}x{}", number_or(options, "width", 0), number_or(options, "height", 0)));
  }
  if (const auto limit = options.find("time_limit_ms")) words.push_back(span_text(limit->millis()));
  return words;
}

struct Game {
  std::string_view name;
  std::span<const Term> pools;
  Words (*words)(const Field& holder);
};

constexpr Term match3_pools[] = {{"duel", say::duel}};
constexpr Game games[] = {{"gomoku", say::rules, gomoku_words},
                          {"match3", match3_pools, match3_words}};

}  // namespace

std::string clock_label(const std::optional<Field>& clock) {
  if (!clock) return say::no_clock();
  if (const int days = number_or(*clock, "days", 0); days > 0) {
    return days == 1 ? say::clock_one_day() : say::clock_days(days);
  }
  if (const auto move = clock->find("move_ms")) return say::per_move(span_text(move->millis()));
  const Millis initial = (*clock)["initial_ms"].millis();
  return fmt::format("{}+{:g}",
                     initial % 1min == 0s
                         ? std::to_string(initial / 1min)
                         : fmt::format("{:g}s", std::chrono::duration<double>(initial).count()),
                     number_or(*clock, "increment_ms", 0) / 1000.0);
}

std::string terms_text(const Field& holder) {
  const std::string& name = holder["game"].text(0, max_state_items);
  const auto game = std::ranges::find(games, name, &Game::name);
  if (game == std::end(games)) return name;
  Words words = game->words(holder);
  std::erase(words, "");
  return fmt::format("{}", fmt::join(words, " "));
}

std::string opening_of(const Field& holder) {
  const auto is = [&](const char* name) { return holder.json().value(name, Json()) == true; };
  const Field options = holder["options"];
  if (!is("rated") || !is("quick")) return word_or(options, "opening", "free");
  const bool centred = number_or(options, "size", usual_gomoku_size) % 2 == 1;
  const bool renju = word_or(options, "rule", "") == "renju";
  return word_or(options, "opening", renju && centred ? "taraguchi10" : "swap2");
}

std::string stakes_text(const Field& holder) {
  const auto rated = holder.find("rated");
  return rated && rated->boolean() ? say::rated() : say::casual();
}

std::string pool_name(std::string_view pool) {
  for (const Game& game : games) {
    if (const Phrase* name = find_term(game.pools, pool)) return (*name)();
  }
  return std::string(pool);
}

std::string_view game_of(std::string_view pool) {
  for (const Game& game : games) {
    if (find_term(game.pools, pool) != nullptr) return game.name;
  }
  throw std::invalid_argument(fmt::format("No game has the pool {}.", pool));
}

const std::vector<std::string>& pools() {
  static const std::vector<std::string> all = [] {
    std::vector<std::string> names;
    for (const Game& game : games) {
      for (const Term& pool : game.pools) names.emplace_back(pool.word);
    }
    return names;
  }();
  return all;
}

}  // namespace inarow::terminal
