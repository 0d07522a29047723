#pragma once

#include <CLI/CLI.hpp>

#include "client-cli/commands/play_flags.hpp"
#include "client-cli/terminal/words/commands.hpp"
#include "client-cli/terminal/words/moderation.hpp"

namespace inarow::cli {

inline void add_server_flag(CLI::App& app, GlobalFlags& global) {
  app.add_option("--server", global.server, terminal::say::flag_server())
      ->envname("INAROW_SERVER")
      ->type_name("URL");
}

inline void add_profile_flag(CLI::App& app, GlobalFlags& global) {
  app.add_option("--profile", global.profile, terminal::say::flag_profile())
      ->envname("INAROW_PROFILE")
      ->type_name("NAME");
}

inline void add_invitation_flag(CLI::App& app, GlobalFlags& global) {
  app.add_option("--invitation", global.invitation, terminal::say::flag_invitation())
      ->envname("INAROW_INVITATION")
      ->type_name("CODE");
}

template <class Count>
CLI::Option* add_count(CLI::App& app, const char* name, Count& count, const std::string& about,
                       int least, int most) {
  return app.add_option(name, count, about)
      ->check(CLI::Range(least, most).description(""))
      ->type_name("N");
}

inline void add_game_flag(CLI::App& app, const terminal::GameFlag& flag, Json& given) {
  using Kind = terminal::GameFlag::Kind;
  const auto set = [&given, key = flag.name.substr(2)](const auto& value) { given[key] = value; };
  if (flag.kind == Kind::toggle) {
    app.add_flag_callback(
        flag.name, [set] { set(true); }, flag.help());
    return;
  }
  auto* option = flag.kind == Kind::number
                     ? app.add_option_function<int>(flag.name, set, flag.help())->type_name("N")
                     : app.add_option_function<std::string>(flag.name, set, flag.help());
  if (!flag.type_name.empty()) option->type_name(flag.type_name);
}

// For one of several subcommands. Each needs its own: CLI11 reads the variables of the commands not
// given too, over this one's flags.
[[nodiscard]] inline std::shared_ptr<GlobalFlags> add_own_server_flags(CLI::App& command) {
  auto flags = std::make_shared<GlobalFlags>();
  add_server_flag(command, *flags);
  add_profile_flag(command, *flags);
  add_invitation_flag(command, *flags);
  return flags;
}

}  // namespace inarow::cli
