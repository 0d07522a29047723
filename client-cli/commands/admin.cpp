#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <iostream>

#include <algorithm>
#include <string>
#include <utility>
#include "client-cli/commands/admin_call.hpp"
#include "client-cli/commands/admin_report.hpp"
#include "client-cli/commands/command.hpp"
#include "client-cli/commands/context.hpp"
#include "common/core/text.hpp"

namespace inarow::cli::admin {
namespace {

enum class Exit { done, refused, bad_usage, no_reply };

using Report = std::function<std::string(const Json& reply)>;

struct Subcommand {
  GlobalFlags global{.server = "localhost:8080"};
  std::string token_file;
  bool json = false;
  std::optional<std::string> link;
  Json fields = Json::object();
  Report report;
  CLI::App* flags = nullptr;
};

// One for each command: CLI11 reads the variables of every command, also of those not given, and
// in a shared one they would overwrite the flags.
using Subcommands = std::map<std::string, Subcommand>;

Exit give_up(Exit code, const std::string& cause) {
  std::cerr << "inarow: " << printable(cause) << '\n';
  return code;
}

Exit carry_out(const Subcommand& subcommand, const std::string& command) {
  Json request = subcommand.fields;
  request.update({{"type", "admin"}, {"command", command}});
  std::optional<client::Address> server;
  try {
    server = server_in(subcommand.global);
    // Only its id: a link may come from anyone, and must not choose who is sent the token.
    if (subcommand.link) request["match"] = link_in(*subcommand.link, subcommand.global).match;
    request["token"] = read_token(subcommand.token_file);
  } catch (const std::exception& error) {
    return give_up(Exit::bad_usage, error.what());
  }
  if (!server) return give_up(Exit::bad_usage, "--server must name a server.");
  if (client::is_exposed(*server)) {
    std::cerr << "inarow: warning: the token travels unencrypted. Use https://, or a tunnel.\n";
  }

  auto reply = send_request(*server, std::move(request));
  if (!reply) return give_up(Exit::no_reply, reply.error());
  if (reply->value("type", Json()) != "ok") return give_up(Exit::refused, report_refusal(*reply));
  reply->erase("id");
  reply->erase("type");
  constexpr bool ascii_only =
      true;  // Else C1 controls and bidirectional overrides pass as they are.
  std::cout << (subcommand.json ? reply->dump(2, ' ', ascii_only) + '\n'
                                : subcommand.report(*reply));
  if (!std::cout.flush()) throw std::runtime_error("Can't write to standard output.");
  return Exit::done;
}

Subcommand& add_subcommand(CLI::App& app, Subcommands& subcommands, const std::string& name,
                           const std::string& about, Report report) {
  Subcommand& subcommand = subcommands[name];
  subcommand.report = std::move(report);
  subcommand.flags = app.add_subcommand(name, about);
  subcommand.flags
      ->add_option("--server", subcommand.global.server,
                   "Such as https://example.org/games; by default localhost:8080")
      ->envname("INAROW_SERVER")
      ->type_name("URL");
  subcommand.flags
      ->add_option(
          "--token-file", subcommand.token_file,
          "Holds the admin token; - is standard input. Without one, INAROW_ADMIN_TOKEN does")
      ->envname("INAROW_ADMIN_TOKEN_FILE")
      ->type_name("FILE");
  subcommand.flags->add_flag("--json", subcommand.json, "Print the server's reply as JSON");
  return subcommand;
}

template <class Value = std::string>
CLI::Option* add_field(Subcommand& subcommand, const std::string& flag, const std::string& field,
                       const std::string& about) {
  return subcommand.flags->add_option_function<Value>(
      flag, [&subcommand, field](const Value& value) { subcommand.fields[field] = value; }, about);
}

void declare_match_commands(CLI::App& app, Subcommands& subcommands) {
  Subcommand& list = add_subcommand(app, subcommands, "matches",
                                    "List unfinished matches, newest first", report_matches);
  add_field(list, "--player", "player", "Only those of this player id, or account's name");
  list.flags->add_flag_callback(
      "--finished", [&list] { list.fields["finished"] = true; }, "List finished ones instead");
  add_field<int>(list, "--limit", "limit", "How many: 50 by default, at most 500")->type_name("N");
  add_field<std::int64_t>(list, "--before", "before", "Go on where the last list ended")
      ->type_name("N");

  for (Subcommand* subcommand :
       {&add_subcommand(app, subcommands, "inspect", "Show a match's players, moves and chat",
                        report_match),
        &add_subcommand(app, subcommands, "end",
                        "End a match, with no winner and no change of ratings",
                        [](const Json&) { return "Ended the match.\n"; })}) {
    subcommand->flags->add_option("MATCH", subcommand->link, "A match id, or an invite link")
        ->required();
  }
}

void declare_player_commands(CLI::App& app, Subcommands& subcommands) {
  const auto add = [&](const std::string& name, const std::string& about, Report report) {
    Subcommand& subcommand = add_subcommand(app, subcommands, name, about, std::move(report));
    add_field(subcommand, "PLAYER", "player", "A player id, or an account's name")->required();
    add_field(subcommand, "--reason", "reason", "For the server's log");
  };
  const auto done = [](const std::string& past) {
    return [past](const Json& reply) {
      return fmt::format("{} {}.\n", past, player_in_full(reply.at("player")));
    };
  };
  add("ban", "Sign a player out, end their games, and keep them out", done("Banned"));
  add("unban", "Let a banned player back in", done("Unbanned"));
  add("mute", "Keep a player out of every chat", done("Muted"));
  add("unmute", "Let a muted player chat again", done("Unmuted"));
  add("reset-password", "Issue a recovery code to an account that has lost its password",
      report_code);
}

Run declare_admin(CLI::App& app) {
  const auto subcommands = std::make_shared<Subcommands>();
  app.require_subcommand(1);
  app.footer(
      "Exits 0 when done, 1 if the server refuses, 2 for bad usage, and 3 if no reply comes.");
  declare_match_commands(app, *subcommands);
  declare_player_commands(app, *subcommands);
  Subcommand& notice = add_subcommand(
      app, *subcommands, "notice", "Show a message to everyone who is connected",
      [](const Json& reply) {
        const auto count = reply.at("connections").get<std::int64_t>();
        return fmt::format("Sent to {} connection{}.\n", count, count == 1 ? "" : "s");
      });
  add_field(notice, "MESSAGE", "message", "Up to 500 characters, in quotes")->required();
  return [subcommands, &app] {
    std::string command = app.get_subcommands().front()->get_name();
    const Subcommand& subcommand = subcommands->at(command);
    std::ranges::replace(command, '-', '_');
    return static_cast<int>(carry_out(subcommand, command));
  };
}

const Command admin_command{"admin", "Act on a server as its operator", declare_admin};

}  // namespace
}  // namespace inarow::cli::admin
