#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <iostream>

#include "client-cli/commands/command.hpp"
#include "client-cli/commands/verify_moves.hpp"
#include "common/core/text.hpp"
#include "protocol/codec/encoding.hpp"
#include "protocol/codec/file.hpp"
#include "protocol/records/read.hpp"
#include "server/match/verify.hpp"

namespace inarow::cli {
namespace {

std::string describe_result(const Json& record) {
  const Json& result = record.at("result");
  const std::string reason = result.at("reason").get<std::string>();
  if (result.at("winner").is_null()) return fmt::format("no winner ({})", reason);
  const Json& player = record.at("seats").at(result["winner"].get<std::size_t>()).at("player");
  return fmt::format("{} won ({})", printable(player.at("name").get<std::string>()), reason);
}

// A forger can pick any secret, so the proof rests on comparing these with what was seen in play.
void print_commitments(const Json& record) {
  const Json& position = record.at("position");
  if (const Json hash = position.value("commitment", Json()); hash.is_string()) {
    std::cout << "Commitment: " << hash.get<std::string>() << '\n';
    for (const Json& entry : record.at("log")) {
      for (const Json& event : entry.at("events")) {
        if (event.at("type") != "seated") continue;
        std::cout << "Nonce of seat " << event.at("seat") << ": "
                  << printable(to_text(event.at("nonce"))) << '\n';
      }
    }
    std::cout << "Check that these are the commitment you were shown and the nonce you sent.\n";
  }
}

int verify(const std::string& file, const std::string& rule) {
  std::optional<std::string> departure;
  Json record;
  bool converted = false;
  const std::string bytes = read_file(file, records::max_json_record_bytes);
  try {
    record = parse_json(to_utf8(bytes));
    converted = record.is_object() && !record.contains("log") && !record.contains("match");
    departure = converted ? find_departure_in_moves(record, rule) : match::find_departure(record);
  } catch (const BadInput& error) {
    throw BadInput(fmt::format("{}: {}", file, error.what()));
  }
  if (departure) {
    std::cout << "The record does not hold. " << printable(*departure) << '\n';
    return 1;
  }
  if (converted) {
    std::cout << "The moves hold. The record has no log, so turns and times were not checked.\n";
    return 0;
  }
  std::cout << fmt::format("The record holds: {} entries, {}.\n", record["log"].size(),
                           describe_result(record));
  print_commitments(record);
  return 0;
}

Run declare_verify(CLI::App& app) {
  const auto file = std::make_shared<std::string>();
  app.add_option("file", *file, "A match record, as served at /matches/ID.json")->required();
  const auto rule = std::make_shared<std::string>();
  app.add_option("--rule", *rule, "The rule of a converted gomoku game that does not state one");
  app.footer("Exits 0 if the record holds, and 1 if it does not.");
  return [file, rule] { return verify(*file, *rule); };
}

const Command verify_command{
    "verify", "Replay a match record offline, and check it against the rules", declare_verify};

}  // namespace
}  // namespace inarow::cli
