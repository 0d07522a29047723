#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <iostream>

#include <algorithm>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <utility>
#include "client-cli/commands/admin_call.hpp"
#include "client-cli/commands/admin_commands.hpp"
#include "client-cli/commands/admin_report.hpp"
#include "client-cli/commands/command.hpp"
#include "client-cli/commands/context.hpp"
#include "client-cli/commands/global_flags.hpp"
#include "client-cli/connection/folders.hpp"
#include "client-cli/connection/identity.hpp"
#include "client-cli/terminal/words/time_flags.hpp"
#include "common/core/text.hpp"

namespace inarow::cli::admin {
namespace {

enum class Exit { done, refused, bad_usage, no_reply };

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

// Only the profile's last token: an older one may be another player's.
std::string login_token(const GlobalFlags& global, const std::optional<client::Address>& server) {
  const auto tokens =
      client::IdentityFile(client::identity_path(client::data_folder(), global.profile, server))
          .tokens();
  if (!tokens.empty()) return tokens.front();
  throw BadInput(
      "Give the server's admin token in INAROW_ADMIN_TOKEN, or with --token-file. A moderator logs "
      "in instead: inarow account login NAME --server URL");
}

Exit carry_out(const Subcommand& subcommand, const std::string& command) {
  Json request = subcommand.fields;
  request.update({{"type", "admin"}, {"command", command}});
  std::optional<client::Address> server;
  std::string login;
  try {
    server = server_in(subcommand.global);
    // Only its id: a link may come from anyone, and must not choose who is sent the token.
    if (subcommand.link) request["match"] = link_in(*subcommand.link, subcommand.global).match;
    if (const std::string token = read_token(subcommand.token_file); !token.empty()) {
      request["token"] = token;
    } else {
      login = login_token(subcommand.global, server);
    }
  } catch (const std::exception& error) {
    return give_up(Exit::bad_usage, error.what());
  }
  if (!server) return give_up(Exit::bad_usage, "--server must name a server.");
  if (client::is_exposed(*server)) {
    std::cerr << "inarow: warning: the token travels unencrypted. Use https://, or a tunnel.\n";
  }

  auto reply = send_request(*server, std::move(request), login);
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

std::int64_t read_duration(const Parameter& parameter, const std::string& text) {
  const auto mistake = [&] {
    return CLI::ValidationError(
        parameter.flag, fmt::format("give a time with its unit, such as 30m or 2h, of up to {}d",
                                    parameter.longest.count()));
  };
  // parse_time() takes a bare number for minutes, where days may be meant.
  if (text.find_first_not_of("0123456789. ") == std::string::npos) throw mistake();
  try {
    const Millis time = terminal::parse_time(text);
    if (time > Millis{0} && time <= parameter.longest) return time.count();
  } catch (const std::invalid_argument&) {
    throw mistake();
  }
  throw mistake();
}

void add_parameter(Subcommand& subcommand, const Parameter& parameter) {
  using Kind = Parameter::Kind;
  CLI::App& app = *subcommand.flags;
  const std::string& flag = parameter.flag;
  const std::string& about = parameter.about;
  const auto set = [&subcommand, field = parameter.field](const auto& value) {
    subcommand.fields[field] = value;
  };
  switch (parameter.kind) {
    case Kind::text: app.add_option_function<std::string>(flag, set, about); break;
    case Kind::required_text:
      app.add_option_function<std::string>(flag, set, about)->required();
      break;
    case Kind::link: app.add_option(flag, subcommand.link, about)->required(); break;
    case Kind::number:
      app.add_option_function<std::int64_t>(flag, set, about)->type_name("N");
      break;
    case Kind::flag:
      app.add_flag_callback(
          flag, [set] { set(true); }, about);
      break;
    case Kind::duration: {
      const auto set_time = [set, parameter](const std::string& text) {
        set(read_duration(parameter, text));
      };
      app.add_option_function<std::string>(flag, set_time, about)->type_name("TIME");
    }
  }
}

void add_subcommand(CLI::App& app, Subcommands& subcommands, const CommandSpec& spec) {
  Subcommand& subcommand = subcommands[spec.name];
  subcommand.report = spec.report;
  subcommand.flags = app.add_subcommand(spec.name, spec.about);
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
  add_profile_flag(*subcommand.flags, subcommand.global);
  subcommand.flags->get_option("--profile")
      ->description("The one in which a moderator is logged in");
  subcommand.flags->add_flag("--json", subcommand.json, "Print the server's reply as JSON");
  for (const Parameter& parameter : spec.parameters) add_parameter(subcommand, parameter);
}

Run declare_admin(CLI::App& app) {
  const auto subcommands = std::make_shared<Subcommands>();
  app.require_subcommand(1);
  app.footer(
      "With no admin token, it acts as the account that is logged in, which must be a "
      "moderator's.\n"
      "Exits 0 when done, 1 if the server refuses, 2 for bad usage, and 3 if no reply comes.");
  for (const CommandSpec& spec : command_specs()) add_subcommand(app, *subcommands, spec);
  return [subcommands, &app] {
    std::string command = app.get_subcommands().front()->get_name();
    const Subcommand& subcommand = subcommands->at(command);
    std::ranges::replace(command, '-', '_');
    return static_cast<int>(carry_out(subcommand, command));
  };
}

const Command admin_command{"admin", "Act on a server as its operator, or as a moderator",
                            declare_admin};

}  // namespace
}  // namespace inarow::cli::admin
