#include "tests/simulation/simulator/environment.hpp"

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
Instant start_of_run(Random& random) {
  return Day{std::chrono::days{20'000}} - Millis{random.below(60'000)};
}

FaultOdds pick_fault_odds(Random& random, bool cluster) {
  const auto odds = [&random](int rarely, int often) { return random.pick({0, rarely, often}); };
  FaultOdds faults{.crash = odds(2500, 700),
                   .stall = odds(300, 60),
                   .drop = odds(600, 150),
                   .clock_jump = odds(3000, 800),
                   .failed_commit = odds(40, 10),
                   .unknown_commit = odds(40, 10),
                   .failed_read = odds(80, 20),
                   .duplicate = odds(20, 6)};
  if (!cluster) return faults;
  // A request takes more steps there, and a jump of the clock ends every lease.
  faults.crash *= 3;
  faults.drop *= 3;
  faults.clock_jump *= 10;
  for (int* fault : {&faults.stop, &faults.pause, &faults.bus_cut, &faults.store_cut})
    *fault = odds(6000, 2000);
  faults.lost_message = odds(300, 40);
  faults.restart = random.pick({2, 30});
  return faults;
}

}  // namespace

Environment::Environment(std::uint64_t seed, Bug planted, std::ostream* trace_to)
    : random(seed),
      bug(planted),
      servers(runs_a_cluster(seed) ? random.between(2, 3) : 1),
      has_tournaments(runs_tournaments(seed)),
      time(start_of_run(random)),
      faults(pick_fault_odds(random, is_cluster())),
      trace_(trace_to),
      start_(time.now()) {
  seed_entropy(seed);
  if (has_tournaments) faults.creep = random.pick({0, 3});
}

void Environment::trace(std::string_view who, std::string_view what, std::string_view detail) {
  for (const auto part : {who, what, detail})
    hash_ = hash_ * 31 + std::hash<std::string_view>{}(part);
  if (trace_ == nullptr) return;
  *trace_ << fmt::format("{:>7} {:<10} {} {}\n", (time.now() - start_).count(), who, what, detail)
          << std::flush;
}

void Environment::count(std::string_view what) {
  const auto found = counts_.find(what);
  ++(found == counts_.end() ? counts_[std::string(what)] : found->second);
}

}  // namespace inarow::simulation
