// How the queries behind `history`, `profile` and `leaderboard` grow with the matches stored.
#include <benchmark/benchmark.h>

#include <map>
#include <random>

#include "server/store/features/history.hpp"
#include "server/store/features/matches.hpp"
#include "server/store/features/players.hpp"
#include "server/store/features/ratings.hpp"
#include "server/store/features/scores.hpp"
#include "server/store/sqlite/sqlite_store.hpp"
#include "tests/support/temporary_folder.hpp"

namespace inarow::store {
namespace {

constexpr int matches_per_player = 10;
constexpr int entries_per_match = 1;  // No query here reads a log.
constexpr std::size_t batch_size = 1000;

std::string player(std::int64_t number) { return "player" + std::to_string(number); }

// Accounts grow with the matches. Player 0 is in every tenth match, and few of those are public.
class Filled {
 public:
  explicit Filled(std::int64_t matches) : players_(matches / matches_per_player) {
    for (std::int64_t i = 0; i < players_; ++i) add(account(player(i)));
    for (std::int64_t i = 0; i < matches; ++i) add(match(i));
    flush();
  }

  [[nodiscard]] Reader& reader() { return store_->reader(); }

 private:
  Transaction account(const std::string& id) {
    const TryDaily daily{Day{}, id, id};
    return {AddGuest{id, id, id, sha256(id)}, NameGuest{id, id, id, "hash"},
            SaveBest{id, {"1", below(100'000)}}, daily, SaveDaily{daily, below(100'000)}};
  }

  Transaction match(std::int64_t number) {
    const std::string id = to_hex(sha256(std::to_string(number))).substr(0, 16);
    const std::int64_t first = number % 10 == 0 ? 0 : 1 + below(players_ / 2);
    const PerSeat<std::string> seated{player(first),
                                      player(players_ - 1 - below(players_ / 2 - 1))};
    Transaction writes{AddMatch{{id}, "gomoku", 1}};
    for (unsigned seq = 1; seq <= entries_per_match; ++seq) {
      writes.emplace_back(Append{id, {}, Seq{seq}, {std::string(150, 'x')}});
    }
    for (const Seat seat : both_seats) {
      writes.emplace_back(AddSeat{id, seat, seated[seat]});
      const rating::Rating rating{static_cast<double>(1000 + below(1000)),
                                  static_cast<double>(50 + below(200))};
      writes.emplace_back(SaveRating{seated[seat], {"renju", rating, ++games_[seated[seat]]}});
    }
    const Shown shown = number % 300 == 0 ? Shown::to_all : Shown::to_players;
    writes.emplace_back(Finish{id, {}, shown, std::string(250, 'x')});
    return writes;
  }

  void add(Transaction transaction) {
    batch_.push_back(std::move(transaction));
    if (batch_.size() == batch_size) flush();
  }

  void flush() {
    for (const Outcome outcome : store_->commit(std::exchange(batch_, {}))) {
      if (outcome != Outcome::committed) throw Error("the store could not be filled");
    }
  }

  std::int64_t below(std::int64_t bound) { return static_cast<std::int64_t>(random_() % bound); }

  testing::TemporaryFolder folder_;
  std::unique_ptr<Store> store_ = open_sqlite(folder_.path());
  std::int64_t players_;
  std::mt19937_64 random_{1};
  std::map<std::string, int> games_;
  std::vector<Transaction> batch_;
};

// Is given the number of matches, and returns the rows that it got.
using Question = std::size_t (*)(Reader&, std::int64_t);

void measure(benchmark::State& state, Question query) {
  static std::map<std::int64_t, Filled> stores;
  const std::int64_t matches = state.range(0);
  Reader& reader = stores.try_emplace(matches, matches).first->second.reader();
  std::size_t rows = 0;
  while (state.KeepRunning()) rows = query(reader, matches);
  state.counters["rows"] = static_cast<double>(rows);
}

std::size_t first_page(Reader& reader, std::int64_t /*matches*/) {
  return history_of(reader, player(0), Shown::to_players, {.limit = 20}).size();
}
std::size_t middle_page(Reader& reader, std::int64_t matches) {
  return history_of(reader, player(0), Shown::to_players, {matches / 2, 20}).size();
}
std::size_t public_page(Reader& reader, std::int64_t /*matches*/) {
  return history_of(reader, player(0), Shown::to_all, {.limit = 20}).size();
}
std::size_t chart(Reader& reader, std::int64_t /*matches*/) {
  return chart_of(reader, player(0), "renju", 200).size();
}
std::size_t rating_board(Reader& reader, std::int64_t /*matches*/) {
  return rating_leaders(reader, "renju", {}, 50).size();
}
// Of the first ranked player, who is as likely to be anywhere on the board.
std::size_t rating_rank(Reader& reader, std::int64_t /*matches*/) {
  for (int i = 0;; ++i) {
    if (const auto rank = rating_rank(reader, player(i), "renju", {})) return *rank;
  }
}
std::size_t level_rank(Reader& reader, std::int64_t /*matches*/) {
  return level_placing(reader, player(0), "1").value().rank.value();
}
std::size_t level_board(Reader& reader, std::int64_t /*matches*/) {
  return level_leaders(reader, "1", 50).size();
}
std::size_t daily_board(Reader& reader, std::int64_t /*matches*/) {
  return daily_leaders(reader, Day{}, 50).size();
}

}  // namespace
}  // namespace inarow::store

int main(int argc, char** argv) {
  using namespace inarow::store;
  const std::map<std::string, Question> questions{
      {"first_page", first_page},     {"middle_page", middle_page},
      {"public_page", public_page},   {"chart", chart},
      {"rating_board", rating_board}, {"level_board", level_board},
      {"daily_board", daily_board},   {"rating_rank", rating_rank},
      {"level_rank", level_rank}};
  for (const auto& [name, query] : questions) {
    benchmark::RegisterBenchmark(name.c_str(), measure, query)
        ->Arg(10'000)
        ->Arg(100'000)
        ->Unit(benchmark::kMicrosecond);
  }
  benchmark::Initialize(&argc, argv);
  benchmark::RunSpecifiedBenchmarks();
}
