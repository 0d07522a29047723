#pragma once

#include <cstddef>

#include "protocol/codec/request.hpp"
#include "server/host/runtime/throttle.hpp"

namespace inarow::host {

// docs/operators/limits.md says what happens past each.
struct Limits {
  // Lifted by --rate-limits off.
  bool rates = true;
  Rate requests{500, Millis{10}};             // Per connection.
  Rate guests{200, Millis{1000}};             // Per address.
  Rate creations{600, Millis{200}};           // Per address: matches and seeks.
  Rate lasting_seeks{400, Millis{900'000}};   // Per address: seeks that outlast a visit.
  Rate records{2000, Millis{100}};            // Per address. A long one counts as several.
  Rate queries{600, Millis{20}};              // Per address: profiles, lists, renames and mutes.
  Rate passwords{120, Millis{1000}};          // Per player, or address before `hello`: hashes.
  Rate guesses{10, Millis{60'000}};           // Per account and device: wrong passwords.
  Rate all_guesses{100, Millis{6000}};        // Per account: wrong passwords.
  Rate analyses{150, Millis{10'000}};         // Per address.
  Rate chat{8, Millis{2000}};                 // Per player.
  Rate reports{10, Millis{360'000}};          // Per player.
  Rate spectators_chat{60, Millis{250}};      // Per match.
  Rate player_storage{18'000, Millis{400}};   // In KiB: two hours to refill.
  Rate address_storage{288'000, Millis{50}};  // In KiB: four hours.
  std::size_t open_matches = 100;             // Per player.
  std::size_t open_tournaments = 10;          // Per organiser.
  std::size_t open_seeks = 5;                 // Per player, and as many again that last.
  std::size_t subscriptions = 256;            // Per connection.

  wire::RequestLimits request;
  Rate admin_guesses{10, Millis{60'000}};  // Per address.
  Rate passcodes{20, Millis{5000}};        // Per match and address.
  Rate lobby_patches{20, Millis{500}};
  std::size_t outbox_bytes = std::size_t{256} * 1024;
  std::size_t topic_queue = 8192;
  std::size_t store_queue = 32'768;
  std::size_t hash_queue = 64;
  std::size_t analysis_queue = 32;
  std::size_t engine_queue = 1024;    // Turns of the engine, for studies and puzzles.
  std::size_t bot_queue = 1000;       // Searches. Past it, no match against a bot starts.
  std::size_t all_matches = 200'000;  // In memory.
  std::size_t all_seeks = 20'000;     // Of which half may be lasting ones.

  int review_cpu = 25;  // Percent of a core.

  // For a private server.
  std::string invitation_code;  // If there is one, no new player comes in without it.
  bool guests_play = true;
  bool chat_is_on = true;

  // The longest that writes are left to gather after a large batch.
  Millis commit_delay{5};

  // A seat's lag allowance comes out of a quota, so that feigning a slow link earns little.
  Millis lag_allowance{250};  // For one move.
  Millis lag_quota{1000};
  Millis lag_refill{100};  // With each move.
  // A thread that has not run for longer was frozen or starved, which is downtime.
  Millis longest_pause{2000};
  // A match that nobody follows then leaves memory, and a bot stops playing a duel.
  Millis linger{120'000};
  // Not under a test clock, where a pause would never end by itself.
  bool bots_pause = true;
  bool paces_events = true;  // An arena's pairings, and a large event's patches.
};

}  // namespace inarow::host
