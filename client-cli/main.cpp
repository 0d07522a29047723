#include <CLI/CLI.hpp>
#include <iostream>
#include <map>

#include "client-cli/commands/command.hpp"
#include "client-cli/connection/trust.hpp"
#include "client-cli/games/catalog/catalog.hpp"
#include "client-cli/terminal/tty/terminal.hpp"
#include "client-cli/terminal/words/commands.hpp"
#include "common/core/entropy.hpp"
#include "common/core/help_table.hpp"
#include "common/core/text.hpp"

namespace {

// Every command that names a server gets it, whichever way it then connects.
void add_ca_file_flag(CLI::App& command) {
  for (CLI::App* below : command.get_subcommands({})) add_ca_file_flag(*below);
  if (command.get_option_no_throw("--server") == nullptr) return;
  command.add_option("--ca-file")
      ->description(inarow::terminal::say::flag_ca_file())
      ->envname("INAROW_CA_FILE")
      ->type_name("FILE");
}

// Not a callback: CLI11 runs those also for the variables of the commands that were not given.
void apply_ca_file_flag(const CLI::App& command) {
  for (const CLI::App* given : command.get_subcommands()) apply_ca_file_flag(*given);
  const CLI::Option* flag = command.get_option_no_throw("--ca-file");
  if (flag != nullptr && !flag->empty()) inarow::client::trust_ca_file(flag->results().back());
}

}  // namespace

int main(int argc, char** argv) {
  constexpr int bad_usage = 2;

  CLI::App app{inarow::terminal::say::about_program(), "inarow"};
  inarow::offer_help_table(app);
  app.set_version_flag("--version", "inarow " INAROW_VERSION);
  app.require_subcommand(0, 1);
  std::map<const CLI::App*, inarow::cli::Run> runs;
  for (const auto& command : inarow::cli::all_commands()) {
    CLI::App* flags = app.add_subcommand(std::string(command.name), std::string(command.summary));
    runs[flags] = command.declare(*flags);
  }
  add_ca_file_flag(app);
  std::string examples;
  for (const auto* game : inarow::terminal::all_games()) {
    examples += fmt::format("  inarow play {} --bot 3\n", game->name);
  }
  // Only now, or each command would inherit it.
  app.footer(inarow::terminal::say::first_steps(examples));

  try {
    inarow::start_sodium();
    app.parse(argc, argv);
    apply_ca_file_flag(app);
    if (!app.get_subcommands().empty()) return runs.at(app.get_subcommands().front())();
    std::cerr << app.help();
    return bad_usage;
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : bad_usage;
  } catch (const inarow::terminal::Interrupted& interruption) {
    return interruption.exit_code;
  } catch (const std::exception& error) {
    std::cerr << "inarow: " << inarow::printable(error.what()) << '\n';
    return 1;
  }
}
