#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <iostream>

#include "client-cli/commands/admin_call.hpp"
#include "client-cli/commands/admin_report.hpp"
#include "client-cli/commands/command.hpp"
#include "client-cli/commands/visit.hpp"
#include "common/core/text.hpp"

namespace inarow::cli::admin {
namespace {

enum class Exit { done, refused, bad_usage, no_reply };

using Report = std::function<std::string(const Json& reply)>;

struct Wish {
  Venue venue{.server = "localhost:8080"};
  std::string token_file;
  bool json = false;
  std::optional<std::string> link;
  Json fields = Json::object();
  Report report;
  CLI::App* flags = nullptr;
};

// One for each command: CLI11 reads the variables of every command, also of those not given, and
// in a shared one they would overwrite the flags.
using Wishes = std::map<std::string, Wish>;

Exit give_up(Exit code, const std::string& cause) {
  std::cerr << "inarow: " << printable(cause) << '\n';
  return code;
}

Exit carry_out(const Wish& wish, const std::string& command) {
  Json request = wish.fields;
  request.update({{"type", "admin"}, {"command", command}});
  std::optional<client::Address> server;
  try {
    server = server_in(wish.venue);
    // Only its id: a link may come from anyone, and must not choose who is sent the token.
    if (wish.link) request["match"] = link_in(*wish.link, wish.venue).match;
    request["token"] = read_token(wish.token_file);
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
  std::cout << (wish.json ? reply->dump(2, ' ', ascii_only) + '\n' : wish.report(*reply));
  if (!std::cout.flush()) throw std::runtime_error("Can't write to standard output.");
  return Exit::done;
}

Wish& add_act(CLI::App& app, Wishes& wishes, const std::string& name, const std::string& about,
              Report report) {
  Wish& wish = wishes[name];
  wish.report = std::move(report);
  wish.flags = app.add_subcommand(name, about);
  wish.flags
      ->add_option("--server", wish.venue.server,
                   "Such as https://example.org/games; by default localhost:8080")
      ->envname("INAROW_SERVER")
      ->type_name("URL");
  wish.flags
      ->add_option(
          "--token-file", wish.token_file,
          "Holds the admin token; - is standard input. Without one, INAROW_ADMIN_TOKEN does")
      ->envname("INAROW_ADMIN_TOKEN_FILE")
      ->type_name("FILE");
  wish.flags->add_flag("--json", wish.json, "Print the server's reply as JSON");
  return wish;
}

template <class Value = std::string>
CLI::Option* add_field(Wish& wish, const std::string& flag, const std::string& field,
                       const std::string& about) {
  return wish.flags->add_option_function<Value>(
      flag, [&wish, field](const Value& value) { wish.fields[field] = value; }, about);
}

void declare_match_acts(CLI::App& app, Wishes& wishes) {
  Wish& list =
      add_act(app, wishes, "matches", "List unfinished matches, newest first", report_matches);
  add_field(list, "--player", "player", "Only those of this player id, or account's name");
  list.flags->add_flag_callback(
      "--finished", [&list] { list.fields["finished"] = true; }, "List finished ones instead");
  add_field<int>(list, "--limit", "limit", "How many: 50 by default, at most 500")->type_name("N");
  add_field<std::int64_t>(list, "--before", "before", "Go on where the last list ended")
      ->type_name("N");

  for (Wish* wish :
       {&add_act(app, wishes, "inspect", "Show a match's players, moves and chat", report_match),
        &add_act(app, wishes, "end", "End a match, with no winner and no change of ratings",
                 [](const Json&) { return "Ended the match.\n"; })}) {
    wish->flags->add_option("MATCH", wish->link, "A match id, or an invite link")->required();
  }
}

void declare_player_acts(CLI::App& app, Wishes& wishes) {
  const auto add = [&](const std::string& name, const std::string& about, const std::string& past) {
    Wish& wish = add_act(app, wishes, name, about, [past](const Json& reply) {
      return fmt::format("{} {}.\n", past, player_in_full(reply.at("player")));
    });
    add_field(wish, "PLAYER", "player", "A player id, or an account's name")->required();
    add_field(wish, "--reason", "reason", "For the server's log");
  };
  add("ban", "Sign a player out, end their games, and keep them out", "Banned");
  add("unban", "Let a banned player back in", "Unbanned");
  add("mute", "Keep a player out of every chat", "Muted");
  add("unmute", "Let a muted player chat again", "Unmuted");
}

Run declare_admin(CLI::App& app) {
  const auto wishes = std::make_shared<Wishes>();
  app.require_subcommand(1);
  app.footer(
      "Exits 0 when done, 1 if the server refuses, 2 for bad usage, and 3 if no reply comes.");
  declare_match_acts(app, *wishes);
  declare_player_acts(app, *wishes);
  Wish& notice = add_act(
      app, *wishes, "notice", "Show a message to everyone who is connected", [](const Json& reply) {
        const auto count = reply.at("connections").get<std::int64_t>();
        return fmt::format("Sent to {} connection{}.\n", count, count == 1 ? "" : "s");
      });
  add_field(notice, "MESSAGE", "message", "Up to 500 characters, in quotes")->required();
  return [wishes, &app] {
    const std::string command = app.get_subcommands().front()->get_name();
    return static_cast<int>(carry_out(wishes->at(command), command));
  };
}

const Command admin_command{"admin", "Act on a server as its operator", declare_admin};

}  // namespace
}  // namespace inarow::cli::admin
