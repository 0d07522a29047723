#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <iostream>

#include "client-cli/commands/command.hpp"
#include "client-cli/commands/verify_moves.hpp"
#include "common/core/text.hpp"
#include "protocol/codec/file.hpp"
#include "protocol/records/json_size.hpp"
#include "protocol/records/read.hpp"
#include "server/match/signature.hpp"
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
    if (position.contains("second")) {
      std::cout << "Second commitment: " << position["second"].at("commitment").get<std::string>()
                << '\n';
    }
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

struct VerifyFlags {
  std::string file;
  std::string rule;
  std::string key;
};

using Signed = std::optional<match::Signature>;

std::optional<std::string> find_fault_in(const Signed& signature, const std::string& pinned) {
  if (signature && !signature->fits) return "It has been changed since it was signed.";
  if (pinned.empty()) return std::nullopt;
  if (!signature) return "It is unsigned, so nothing ties it to that key.";
  if (parse_hex32(signature->key) == parse_hex32(pinned)) return std::nullopt;
  return "It is signed with another key: " + signature->key;
}

void print_findings(const Signed& signature, bool pinned) {
  std::cout << "Shown: every entry follows from the rules and the entries before it.\n";
  if (signature) {
    std::cout << "Shown: it is unchanged since it was signed with "
              << (pinned ? "the pinned key " : "the key ") << signature->key << ".\n";
  } else {
    std::cout << "Not shown: who played, when, or on which server. The record is unsigned, so "
                 "anybody could have written it.\n";
  }
  if (signature && !pinned) {
    std::cout << "Not shown: whose key that is. Anybody can sign with a key of their own, so give "
                 "the server's /record-key as --key.\n";
  }
  std::cout << "Not shown: that the times and ratings are true, or that the players had no help.\n";
}

int verify(const VerifyFlags& flags) {
  const std::string& file = flags.file;
  Signed signature;
  std::optional<std::string> discrepancy;
  Json record;
  bool converted = false;
  const std::string text = read_text(file, records::max_json_record_bytes);
  try {
    records::check_json_size(text);
    record = parse_json(text);
    converted = record.is_object() && !record.contains("log") && !record.contains("match");
    discrepancy =
        converted ? find_discrepancy_in_moves(record, flags.rule) : match::find_departure(record);
    signature = match::take_signature(record);
    if (!discrepancy) discrepancy = find_fault_in(signature, flags.key);
  } catch (const BadInput& error) {
    throw BadInput(fmt::format("{}: {}", file, error.what()));
  }
  if (discrepancy) {
    std::cout << "The record does not hold. " << printable(*discrepancy) << '\n';
    return 1;
  }
  if (converted) {
    std::cout << "The moves hold. The record has no log, so turns and times were not checked.\n";
    return 0;
  }
  std::cout << fmt::format("The record holds: {} entries, {}.\n", record["log"].size(),
                           describe_result(record));
  print_findings(signature, !flags.key.empty());
  print_commitments(record);
  return 0;
}

Run declare_verify(CLI::App& app) {
  const auto flags = std::make_shared<VerifyFlags>();
  app.add_option("file", flags->file, "A match record, as served at /matches/ID.json")->required();
  app.add_option("--rule", flags->rule,
                 "The rule of a converted gomoku game that does not state one");
  app.add_option("--key", flags->key,
                 "Accept only a signature by this key, as served at /record-key")
      ->check([](const std::string& key) {
        return parse_hex32(key) ? "" : "must be 64 hexadecimal digits";
      });
  app.footer("Exits 0 if the record holds, and 1 if it does not.");
  return [flags] { return verify(*flags); };
}

const Command verify_command{
    "verify", "Replay a match record offline, and check it against the rules", declare_verify};

}  // namespace
}  // namespace inarow::cli
