#include "tests/simulation/world/stage.hpp"

#include <sodium.h>

#include <algorithm>
#include <ostream>

namespace inarow::simulation {
namespace {

std::mt19937_64 entropy;

void seed_entropy(std::uint64_t seed) {
  static randombytes_implementation seeded{
      .implementation_name = [] { return "seeded"; },
      .random = [] { return static_cast<std::uint32_t>(entropy()); },
      .buf =
          [](void* bytes, std::size_t count) {
            std::generate_n(static_cast<unsigned char*>(bytes), count,
                            [] { return static_cast<unsigned char>(entropy()); });
          }};
  randombytes_set_implementation(&seeded);
  // Before seeding, as only the first call draws.
  if (sodium_init() < 0) throw std::runtime_error("libsodium can't start");
  entropy.seed(~seed);
}

// Shortly before midnight, so that many runs see a day close.
Instant start_of_run(Dice& dice) {
  return Day{std::chrono::days{20'000}} - Millis{dice.below(60'000)};
}

Weather forecast(Dice& dice) {
  const auto odds = [&dice](int rarely, int often) { return dice.pick({0, rarely, often}); };
  return {.crash = odds(2500, 700),
          .stall = odds(300, 60),
          .drop = odds(600, 150),
          .leap = odds(3000, 800),
          .failed_commit = odds(40, 10),
          .unknown_commit = odds(40, 10),
          .failed_read = odds(80, 20),
          .duplicate = odds(20, 6)};
}

}  // namespace

Stage::Stage(std::uint64_t seed, Plant planted, std::ostream* trace)
    : dice(seed),
      plant(planted),
      time(start_of_run(dice)),
      weather(forecast(dice)),
      trace_(trace),
      start_(time.now()) {
  seed_entropy(seed);
}

void Stage::note(std::string_view who, std::string_view what, std::string_view detail) {
  for (const auto part : {who, what, detail})
    hash_ = hash_ * 31 + std::hash<std::string_view>{}(part);
  if (trace_ == nullptr) return;
  *trace_ << fmt::format("{:>7} {:<10} {} {}\n", (time.now() - start_).count(), who, what, detail)
          << std::flush;
}

void Stage::reach(std::string_view what) {
  const auto found = tally_.find(what);
  ++(found == tally_.end() ? tally_[std::string(what)] : found->second);
}

}  // namespace inarow::simulation
