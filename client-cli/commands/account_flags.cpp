#include "client-cli/commands/command.hpp"
#include "client-cli/commands/venue_flags.hpp"
#include "client-cli/terminal/words/account.hpp"

namespace inarow::cli {
namespace {

namespace say = terminal::say;

Run declare_account(CLI::App& app) {
  using Deed = AccountWish::Deed;
  const auto venue = std::make_shared<Venue>();
  const auto wish = std::make_shared<AccountWish>();
  const auto add = [&](const char* word, const terminal::Phrase& about, Deed deed) {
    CLI::App* command = app.add_subcommand(word, about());
    // One each: CLI11 reads the variables of the commands not given too, over the flags of this
    // one.
    const auto own = std::make_shared<Venue>();
    add_server_flag(*command, *own);
    add_profile_flag(*command, *own);
    command->callback([wish, deed, venue, own] {
      wish->deed = deed;
      *venue = *own;
    });
    return command;
  };
  app.require_subcommand(1);
  add("whoami", say::about_whoami, Deed::who_am_i);
  auto* registering = add("register", say::about_register, Deed::register_name);
  auto* login = add("login", say::about_login, Deed::log_in);
  add("logout", say::about_logout, Deed::log_out)
      ->add_flag("--everywhere", wish->everywhere, say::flag_everywhere());
  auto* password = add("password", say::about_password, Deed::change_password);
  auto* rename = add("rename", say::about_rename, Deed::rename);
  auto* erase = add("delete", say::about_delete, Deed::erase);
  erase->add_flag("--yes", wish->yes, say::flag_yes());
  for (CLI::App* command : {registering, login, rename}) {
    command->add_option("NAME", wish->name, say::flag_account_name())->required();
  }
  for (CLI::App* command : {registering, login, password, erase}) {
    command->add_flag("--insecure", wish->insecure, say::flag_insecure());
    command->footer(say::about_passwords());
  }
  return [venue, wish] { return account(*venue, *wish); };
}

const Command account_command{"account", say::about_account.text(), declare_account};

}  // namespace
}  // namespace inarow::cli
