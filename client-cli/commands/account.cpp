#include <unistd.h>

#include <deque>
#include <iostream>
#include <sstream>

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include "client-cli/commands/command.hpp"
#include "client-cli/commands/context.hpp"
#include "client-cli/commands/global_flags.hpp"
#include "client-cli/games/catalog/refusals.hpp"
#include "client-cli/terminal/pane/person.hpp"
#include "client-cli/terminal/words/account.hpp"
#include "client-cli/terminal/words/me.hpp"
#include "client-cli/terminal/words/moderation.hpp"
#include "client-cli/terminal/words/refusals.hpp"
#include "protocol/codec/file.hpp"

namespace inarow::cli {
namespace {

namespace say = terminal::say;

struct AccountFlags {
  std::string name;
  std::string file;
  std::string on_or_off;
  bool merge_guest = false;
  bool keep_guest = false;
  bool everywhere = false;
  bool yes = false;
  bool insecure = false;
};

// Where passwords come from: a terminal, without echo, or else the lines of standard input.
class Passwords {
 public:
  // Reads standard input to its end, unless that is a terminal.
  Passwords(Context& context, const std::optional<client::Address>& server, bool insecure)
      : context_(context), insecure_(insecure) {
    if (server && is_exposed(*server)) warning_ = say::exposed(to_string(*server));
    if (isatty(STDIN_FILENO) != 0) return;
    std::istringstream lines(read_text("-", max_piped_bytes));
    piped_.emplace();
    for (std::string line; std::getline(lines, line);) {
      if (!line.empty()) piped_->push_back(line);
    }
  }

  // These throw if there is none. They warn first if it would go unencrypted to another machine;
  // since whoever pipes one in can't stop at a warning, they then throw, unless `insecure`.
  [[nodiscard]] std::string current() { return next(say::ask_password()); }
  [[nodiscard]] std::string code() { return next(say::ask_code(), say::no_code); }

  [[nodiscard]] std::string fresh() {
    std::string password = next(say::ask_new_password());
    if (!piped_ && next(say::ask_again()) != password)
      throw std::runtime_error(say::passwords_differ());
    return password;
  }

 private:
  [[nodiscard]] std::string next(const std::string& question,
                                 const terminal::Phrase& if_none = say::no_password) {
    if (!warning_.empty()) {
      std::cerr << std::exchange(warning_, "") << (piped_ ? "" : " " + say::exposed_way_out())
                << '\n';
      if (piped_ && !insecure_) throw std::runtime_error(say::needs_insecure());
    }
    std::string password;
    if (!piped_) {
      password = context_.ask(question, terminal::Echo::off);
    } else if (!piped_->empty()) {
      password = std::move(piped_->front());
      piped_->pop_front();
    }
    if (password.empty()) throw std::runtime_error(if_none());
    return password;
  }

  static constexpr std::size_t max_piped_bytes = 16'384;

  Context& context_;
  std::optional<std::deque<std::string>> piped_;
  std::string warning_;
  bool insecure_;
};

class Account {
 public:
  Account(const GlobalFlags& global, const AccountFlags& flags)
      : flags_(flags), server_(server_in(global)), context_(global, server_) {}

  void who_am_i() {
    const client::Welcome& me = known();
    context_.print((me.account ? say::is_account : say::is_guest)(me.name));
    context_.print(say::player_id(me.id));
  }

  void register_name() {
    Passwords source = passwords();
    if (const auto* me = context_.identify(); me != nullptr && me->account) {
      throw std::runtime_error(say::logged_in_already(me->name));
    }
    const std::string password = source.fresh();
    const Json reply =
        context_.call({{"type", "register"}, {"name", flags_.name}, {"password", password}});
    context_.print(say::registered(name_in(reply)));
    print_code_in(reply);
  }

  void log_in() {
    enter([this](Passwords& source) { return client::Credentials{flags_.name, source.current()}; });
  }

  void recover() {
    enter([this](Passwords& source) {
      const std::string code = source.code();
      return client::Credentials{flags_.name, source.fresh(), code};
    });
  }

  void replace_code() {
    Passwords source = passwords();
    account();
    print_code_in(
        call_with_password({{"type", "new_recovery_code"}, {"password", source.current()}}));
  }

  void download() {
    // Renaming over it would replace a device or a link, and not write to it.
    const auto status = std::filesystem::symlink_status(flags_.file);
    if (flags_.file == "-" || (exists(status) && !is_regular_file(status)))
      throw std::runtime_error(say::not_a_file(flags_.file));
    known();
    context_.download_data(flags_.file);
    context_.print(say::downloaded(flags_.file));
  }

  void set_challenges() {
    const bool on = flags_.on_or_off == "on";
    context_.call({{"type", "set_preferences"}, {"challenges", on}});
    context_.print(on ? say::challenges_are_on() : say::challenges_are_off());
  }

  void log_out() {
    // A guest's token is all that they have.
    const std::string name = account().name;
    context_.call({{"type", "logout"}, {"everywhere", flags_.everywhere}});
    sign_out(say::logged_out(name));
  }

  void change_password() {
    Passwords source = passwords();
    account();
    const std::string old = source.current();
    const std::string fresh = source.fresh();
    call_with_password({{"type", "set_password"}, {"password", old}, {"new_password", fresh}});
    context_.print(say::password_changed());
  }

  void rename() {
    const Json reply = context_.call({{"type", "rename"}, {"name", flags_.name}});
    context_.print(say::is_guest(name_in(reply)));
  }

  void erase() {
    if (!flags_.yes && isatty(STDIN_FILENO) == 0) throw std::runtime_error(say::needs_yes());
    Passwords source = passwords();
    const client::Welcome me = known();
    if (!flags_.yes) context_.print(say::reports_outlast());
    if (!flags_.yes && !agrees(say::ask_delete(me.name)))
      throw std::runtime_error(say::not_deleted());
    Json request{{"type", "delete_account"}};
    if (me.account) request["password"] = source.current();
    call_with_password(std::move(request));
    sign_out(say::deleted(me.name));
    if (flags_.yes) context_.print(say::reports_outlast());
  }

 private:
  static std::string name_in(const Json& reply) { return terminal::read_person(Field(reply)).name; }

  [[nodiscard]] Passwords passwords() { return {context_, server_, flags_.insecure}; }

  [[nodiscard]] bool agrees(const std::string& question) {
    const std::string answer = context_.ask(question, terminal::Echo::on);
    return answer == "y" || answer == "Y" || answer == "yes";
  }

  void print_code(const std::string& code) {
    if (code.empty()) return;
    context_.print(say::recovery_code(code));
    context_.print(say::keep_the_code());
  }

  void print_code_in(const Json& reply) { print_code(reply.value("recovery_code", "")); }

  void enter(const std::function<client::Credentials(Passwords&)>& ask) {
    Passwords source = passwords();
    const client::Welcome* me = context_.identify();
    // Or logging out of the second account would leave the machine logged in to the first.
    if (me != nullptr && me->account) throw std::runtime_error(say::logged_in_already(me->name));
    const auto guest = me != nullptr ? std::optional(*me) : std::nullopt;
    context_.log_in(ask(source));
    context_.print(say::logged_in(context_.session().player().name));
    print_code(context_.session().player().recovery_code);
    if (guest) bring_along(*guest);
  }

  // The guest's token stays in the profile until the server has said that the guest is no more.
  void bring_along(const client::Welcome& guest) {
    const bool may_ask = !flags_.keep_guest && isatty(STDIN_FILENO) != 0;
    if (!flags_.merge_guest && !(may_ask && agrees(say::ask_merge(guest.name)))) {
      return context_.print(say::guest_kept(guest.name));
    }
    const auto reply = context_.try_call({{"type", "merge_guest"}, {"token", guest.token}});
    if (!reply) throw std::runtime_error(say::not_merged(terminal::refusal_text(reply.error())));
    context_.forget_token(guest.token);
    context_.print(say::merged(guest.name, Field(*reply)["matches"].integer(0, INT32_MAX)));
  }

  const client::Welcome& known() {
    const client::Welcome* me = context_.identify();
    if (me == nullptr) throw std::runtime_error(say::stranger());
    return *me;
  }

  const client::Welcome& account() {
    const client::Welcome& me = known();
    if (!me.account) throw std::runtime_error(say::not_logged_in(me.name));
    return me;
  }

  Json call_with_password(Json request) {
    const auto reply = context_.try_call(std::move(request));
    if (reply) return *reply;
    throw std::runtime_error(reply.error().code == "unauthorized"
                                 ? say::wrong_password()
                                 : terminal::refusal_text(reply.error()));
  }

  void sign_out(const std::string& news) {
    context_.forget_token(context_.session().player().token);
    context_.print(news);
    if (const auto* me = context_.identify())
      context_.print((me->account ? say::is_account : say::is_guest)(me->name));
  }

  const AccountFlags& flags_;
  std::optional<client::Address> server_;
  Context context_;
};

Run declare_account(CLI::App& app) {
  const auto flags = std::make_shared<AccountFlags>();
  const auto chosen = std::make_shared<Run>();
  const auto add = [&](const char* word, const terminal::Phrase& about, void (Account::*action)()) {
    CLI::App* command = app.add_subcommand(word, about());
    const auto global = add_own_server_flags(*command);
    command->callback([=] {
      *chosen = [=] {
        (Account(*global, *flags).*action)();
        return 0;
      };
    });
    return command;
  };
  app.require_subcommand(1);
  add("whoami", say::about_whoami, &Account::who_am_i);
  auto* registering = add("register", say::about_register, &Account::register_name);
  auto* login = add("login", say::about_login, &Account::log_in);
  add("logout", say::about_logout, &Account::log_out)
      ->add_flag("--everywhere", flags->everywhere, say::flag_everywhere());
  auto* password = add("password", say::about_password, &Account::change_password);
  auto* recover = add("recover", say::about_recover, &Account::recover);
  auto* code = add("recovery-code", say::about_new_code, &Account::replace_code);
  add("download", say::about_download, &Account::download)
      ->add_option("FILE", flags->file, say::flag_download_file())
      ->required();
  add("challenges", say::about_challenges, &Account::set_challenges)
      ->add_option("STATE", flags->on_or_off, say::flag_on_off())
      ->transform(CLI::IsMember({"on", "off"}, CLI::ignore_case).description(""))
      ->required();
  auto* rename = add("rename", say::about_rename, &Account::rename);
  auto* erase = add("delete", say::about_delete, &Account::erase);
  erase->add_flag("--yes", flags->yes, say::flag_yes());
  for (CLI::App* command : {registering, login, recover, rename}) {
    command->add_option("NAME", flags->name, say::flag_account_name())->required();
  }
  for (CLI::App* command : {registering, login, password, recover, code, erase}) {
    command->add_flag("--insecure", flags->insecure, say::flag_insecure());
    command->footer(command == recover ? say::about_code_input() : say::about_passwords());
  }
  for (CLI::App* command : {login, recover}) {
    command->add_flag("--merge-guest", flags->merge_guest, say::flag_merge_guest());
    command->add_flag("--keep-guest", flags->keep_guest, say::flag_keep_guest())
        ->excludes("--merge-guest");
  }
  return [chosen] { return (*chosen)(); };
}

const Command account_command{"account", say::about_account.text(), declare_account};

}  // namespace
}  // namespace inarow::cli
