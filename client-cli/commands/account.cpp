#include <unistd.h>

#include "client-cli/commands/passwords.hpp"
#include "client-cli/terminal/match/person.hpp"
#include "client-cli/terminal/screens/outage.hpp"
#include "client-cli/terminal/words/account.hpp"
#include "client-cli/terminal/words/refusals.hpp"

namespace inarow::cli {
namespace {

namespace say = terminal::say;

class AccountDesk {
 public:
  AccountDesk(const Venue& venue, const AccountWish& wish)
      : wish_(wish), server_(server_in(venue)), visit_(venue, server_) {}

  void who_am_i() {
    const client::Welcome& me = known();
    visit_.print((me.account ? say::is_account : say::is_guest)(me.name));
    visit_.print(say::player_id(me.id));
  }

  void register_name() {
    Passwords source = passwords();
    if (const auto* me = visit_.identify(); me != nullptr && me->account) {
      throw std::runtime_error(say::logged_in_already(me->name));
    }
    const std::string password = source.fresh();
    const Json reply =
        visit_.call({{"type", "register"}, {"name", wish_.name}, {"password", password}});
    visit_.print(say::registered(name_in(reply)));
  }

  void log_in() {
    Passwords source = passwords();
    const client::Welcome* me = visit_.identify();
    // Or logging out of the second account would leave the machine logged in to the first.
    if (me != nullptr && me->account) throw std::runtime_error(say::logged_in_already(me->name));
    const std::string guest = me != nullptr ? me->name : "";
    visit_.log_in({wish_.name, source.current()});
    visit_.print(say::logged_in(visit_.session().player().name));
    if (!guest.empty()) visit_.print(say::guest_kept(guest));
  }

  void log_out() {
    // A guest's token is all that they have.
    const std::string name = account().name;
    visit_.call({{"type", "logout"}, {"everywhere", wish_.everywhere}});
    depart(say::logged_out(name));
  }

  void change_password() {
    Passwords source = passwords();
    account();
    const std::string old = source.current();
    const std::string fresh = source.fresh();
    call_with_password({{"type", "set_password"}, {"password", old}, {"new_password", fresh}});
    visit_.print(say::password_changed());
  }

  void rename() {
    const Json reply = visit_.call({{"type", "rename"}, {"name", wish_.name}});
    visit_.print(say::is_guest(name_in(reply)));
  }

  void erase() {
    if (!wish_.yes && isatty(STDIN_FILENO) == 0) throw std::runtime_error(say::needs_yes());
    Passwords source = passwords();
    const client::Welcome me = known();
    if (!wish_.yes) {
      const std::string answer = visit_.ask(say::ask_delete(me.name), terminal::Echo::on);
      if (answer != "y" && answer != "Y" && answer != "yes")
        throw std::runtime_error(say::not_deleted());
    }
    Json request{{"type", "delete_account"}};
    if (me.account) request["password"] = source.current();
    call_with_password(std::move(request));
    depart(say::deleted(me.name));
  }

 private:
  static std::string name_in(const Json& reply) { return terminal::read_person(Field(reply)).name; }

  [[nodiscard]] Passwords passwords() { return {visit_, server_, wish_.insecure}; }

  const client::Welcome& known() {
    const client::Welcome* me = visit_.identify();
    if (me == nullptr) throw std::runtime_error(say::stranger());
    return *me;
  }

  const client::Welcome& account() {
    const client::Welcome& me = known();
    if (!me.account) throw std::runtime_error(say::not_logged_in(me.name));
    return me;
  }

  void call_with_password(Json request) {
    const auto reply = visit_.try_call(std::move(request));
    if (reply) return;
    throw std::runtime_error(reply.error().code == "unauthorized"
                                 ? say::wrong_password()
                                 : terminal::refusal_text(reply.error()));
  }

  void depart(const std::string& news) {
    visit_.forget_token();
    visit_.print(news);
    if (const auto* me = visit_.identify())
      visit_.print((me->account ? say::is_account : say::is_guest)(me->name));
  }

  const AccountWish& wish_;
  std::optional<client::Address> server_;
  Visit visit_;
};

}  // namespace

int account(const Venue& venue, const AccountWish& wish) {
  using Deed = AccountWish::Deed;
  AccountDesk desk(venue, wish);
  switch (wish.deed) {
    case Deed::who_am_i: desk.who_am_i(); break;
    case Deed::register_name: desk.register_name(); break;
    case Deed::log_in: desk.log_in(); break;
    case Deed::log_out: desk.log_out(); break;
    case Deed::change_password: desk.change_password(); break;
    case Deed::rename: desk.rename(); break;
    case Deed::erase: desk.erase(); break;
  }
  return 0;
}

}  // namespace inarow::cli
