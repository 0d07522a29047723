// What `inarow verify` and `inarow replay` do with a file that somebody else made.
#include "server/match/verify.hpp"
#include "client-cli/commands/verify_moves.hpp"
#include "common/core/text.hpp"
#include "protocol/records/json_record.hpp"
#include "server/match/replay.hpp"
#include "tests/fuzz/targets/targets.hpp"

namespace inarow::fuzz {
namespace {

template <class Work>
bool is_taken_by(Work work) try {
  work();
  return true;
} catch (const BadInput& error) {
  require_readable(error.what());
  return false;
}

}  // namespace

bool run_verify(std::string_view input) {
  Json record;
  if (!is_taken_by([&] { record = parse_json(input); })) return false;
  std::optional<std::string> departure;
  const bool holds = is_taken_by([&] { departure = match::find_departure(record); }) && !departure;
  if (departure) require_readable(printable(*departure));

  const bool replays = is_taken_by([&] { (void)match::replay(record); });
  require(replays || !holds, "a record that verifies can be replayed");

  const bool converts =
      is_taken_by([&] { departure = cli::find_discrepancy_in_moves(record, "renju"); });
  if (holds && converts) {
    require(!departure, "the moves of a record that verifies are legal", departure.value_or(""));
  }
  return holds;
}

}  // namespace inarow::fuzz
