#include "client-cli/commands/visit.hpp"

#include <unistd.h>

#include <iostream>

#include "client-cli/connection/folders.hpp"
#include "client-cli/terminal/screens/outage.hpp"
#include "client-cli/terminal/words/commands.hpp"
#include "client-cli/terminal/words/screens.hpp"
#include "client-cli/terminal/words/wording.hpp"
#include "common/core/text.hpp"

namespace inarow::cli {
namespace {

namespace say = terminal::say;
using client::BadLink;

[[noreturn]] void reject(std::string_view text, BadLink fault) {
  const std::string shown = excerpt(text, 200);
  switch (fault) {
    case BadLink::scheme: throw std::invalid_argument(say::link_scheme(shown));
    case BadLink::syntax: throw std::invalid_argument(say::link_syntax(shown));
    case BadLink::port: throw std::invalid_argument(say::link_port(shown));
    case BadLink::no_match: break;
  }
  throw std::invalid_argument(say::link_no_match(shown));
}

std::string shell_word(const std::string& text) {
  if (text.find_first_of(" []()!$&'\"*;<>?\\`|#") == std::string::npos) return text;
  std::string quoted = "'";
  for (const char c : text) quoted += c == '\'' ? "'\\''" : std::string(1, c);
  return quoted + "'";
}

}  // namespace

std::optional<client::Address> server_in(const Venue& venue) {
  if (venue.server.empty()) return std::nullopt;
  auto address = client::parse_address(venue.server);
  if (!address) reject(venue.server, address.error());
  return *address;
}

client::Link link_in(const std::string& text, const Venue& venue) {
  auto link = client::parse_link(text);
  if (!link) reject(text, link.error());
  if (!link->server) link->server = server_in(venue);
  return *link;
}

bool is_interactive() { return isatty(STDIN_FILENO) != 0 && isatty(STDOUT_FILENO) != 0; }

Visit::~Visit() {
  terminal_.reset();
  for (const auto& [stream, line] : unprinted_) write(*stream, line);
}

client::Session& Visit::session() {
  if (session_) return *session_;
  connect(true, std::nullopt);
  if (!session_->online()) give_up();
  return *session_;
}

const client::Welcome* Visit::identify() {
  connect(false, std::nullopt);
  if (session_->online()) return &session_->player();
  if (session_->outage()->kind != client::Outage::Kind::stranger) give_up();
  session_.reset();
  return nullptr;
}

void Visit::log_in(client::Credentials credentials) {
  connect(false, std::move(credentials));
  if (!session_->online()) give_up();
}

void Visit::forget_token() { identity().forget(session_->player().token); }

client::IdentityFile Visit::identity() const {
  return client::IdentityFile(
      client::identity_path(client::data_folder(), venue_.profile, server_));
}

void Visit::connect(bool may_be_new, std::optional<client::Credentials> login) {
  const auto welcomed = [this, logged_in = login.has_value()](const client::Welcome& player) {
    welcome(player, logged_in);
  };
  client::Session::Settings settings{.locate = [this] { return locate(); },
                                     .name = venue_.name,
                                     .may_be_new = may_be_new,
                                     .login = std::move(login),
                                     .bot = venue_.engine};
  if (!venue_.engine) {
    settings.tokens = identity().tokens();
    settings.welcomed = welcomed;
  }
  session_.emplace(loop_, std::move(settings));
  session_->observe(this);
  while (!session_->online() && !session_->outage()) loop_.run_once();
}

void Visit::welcome(const client::Welcome& player, bool logged_in) {
  const auto known = identity().tokens();
  const bool fresh = std::ranges::count(known, player.token) == 0;
  // On a mere reconnect, another terminal may have logged this profile in meanwhile.
  if (std::exchange(token_, player.token) == player.token) return;
  if (!logged_in && !known.empty() && known.front() != player.token) {
    warn(fresh ? say::new_identity() : say::older_identity(player.name));
  }
  const std::string wish = std::exchange(venue_.name, "");
  if (!wish.empty() && wish != player.name) {
    if (!fresh) warn(say::name_kept(player.name));
    if (fresh && player.name.starts_with("guest-")) warn(say::name_refused(wish, player.name));
  }
  try {
    if (const auto aside = identity().remember(player.token))
      warn(say::identity_damaged(aside->string()));
  } catch (const std::system_error& error) {
    warn(say::identity_unsaved(error.what()));
  }
}

void Visit::pushed(const Field& push) {
  constexpr std::chrono::minutes shown_for{2};
  constexpr std::size_t max_notice_bytes = 4096;
  if (push["type"].json() != "notice") return;
  notice_ = push["message"].text(0, max_notice_bytes);
  notice_timer_ = loop_.after(shown_for, [this] { notice_.clear(); });
  write(std::cerr, say::operator_notice(notice_));
}

client::Reply Visit::try_call(Json request) {
  const auto answer = std::make_shared<std::optional<client::Reply>>();
  session().request(std::move(request), [answer](const client::Reply& reply) { *answer = reply; });
  wait_until([&] { return answer->has_value(); });
  require_session();
  return **answer;
}

Json Visit::call(Json request) {
  auto reply = try_call(std::move(request));
  if (!reply) throw Declined(terminal::refusal_text(reply.error()));
  return std::move(*reply);
}

Result<std::string, std::string> Visit::fetch_record(const std::string& match) {
  const auto address = locate();
  if (!address) return fail(say::private_server_failed(address.error()));
  std::optional<Result<client::HttpReply, std::string>> answer;
  const auto errand = loop_.get(*address, "/matches/" + match + ".json",
                                [&](auto reply) { answer = std::move(reply); });
  wait_until([&] { return answer.has_value(); });
  if (!*answer) return fail(say::unreachable(to_string(*address), answer->error()));
  auto& [status, body] = **answer;
  if (status == 200) return std::move(body);
  if (status == 404) return fail(terminal::refusal_text("not_found", "", ""));
  return fail(status == 409 ? say::not_finished() : say::no_record(status));
}

void Visit::show(terminal::Screen& screen, const std::function<bool()>& called_away) {
  if (detour_) screen.lead_back();
  run(screen, detour_.value_or(called_away));
}

void Visit::detour(const std::function<void()>& walk, std::function<bool()> called_away) {
  const auto before = detour_;
  if (called_away || !detour_) detour_ = std::move(called_away);
  try {
    walk();
  } catch (const std::exception&) {
    detour_ = before;
    throw;
  }
  detour_ = before;
}

void Visit::run(terminal::Screen& screen, const std::function<bool()>& called_away) {
  if (!terminal_) terminal_.emplace(loop_, venue_.ascii);
  terminal_->run(screen, [&] {
    require_session();
    screen.announce(notice_);
    return called_away && called_away();
  });
}

void Visit::require_session() const {
  if (session_ && session_->outage() && session_->outage()->final()) give_up();
}

void Visit::give_up() const {
  throw std::runtime_error(terminal::outage_cause(*session_->outage(), server_name()));
}

void Visit::print(const std::string& line) { write(std::cout, line); }

void Visit::warn(const std::string& line) {
  news_ = line;
  write(std::cerr, line);
}

void Visit::write(std::ostream& stream, const std::string& line) {
  constexpr std::size_t max_unprinted = 200;
  if (terminal_) {
    if (unprinted_.size() == max_unprinted) unprinted_.erase(unprinted_.begin());
    unprinted_.emplace_back(&stream, line);
  } else {
    stream << printable(line) << std::endl;
  }
}

std::string Visit::link_to(const std::string& match) const {
  return server_ ? client::invite_link(*server_, match) : "";
}

std::string Visit::command_for(std::string_view verb, const std::string& match) const {
  const bool names_profile = verb == "join" && venue_.profile != Venue{}.profile;
  return "inarow " + std::string(verb) + " " + shell_word(server_ ? link_to(match) : match) +
         (names_profile ? " --profile " + shell_word(venue_.profile) : "");
}

std::string Visit::opponents_command(const std::string& match) const {
  if (server_) return "inarow join " + shell_word(link_to(match));
  const bool seated = !venue_.engine && venue_.profile == Venue{}.profile;
  return "inarow join " + match + (seated ? " --profile second" : "");
}

Result<client::Address, std::string> Visit::locate() {
  if (server_) return *server_;
  if (!private_server_) {
    const auto program = client::find_server_program();
    if (!program) throw std::runtime_error(say::no_server_program());
    private_server_.emplace(*program, client::data_folder() / "server");
  }
  return private_server_->locate();
}

void Visit::wait_until(const std::function<bool()>& done) {
  // A quick answer should not make the screen flicker.
  constexpr Millis unremarked{400};
  bool late = false;
  const auto timer = loop_.after(unremarked, [&] { late = true; });
  const auto worth_saying = [&] {
    return late && session_ &&
           (terminal_ || (is_interactive() && (session_->outage() || session_->retrying())));
  };
  while (!done() && !worth_saying()) {
    // With no screen to wait on and nobody to press a key, a lost server is an error.
    if (!terminal_ && !is_interactive() && session_ && session_->outage()) give_up();
    loop_.run_once();
  }
  if (done()) return;
  terminal::require_terminal();
  terminal::WaitScreen screen(*session_, done);
  run(screen, {});
  if (!done()) throw terminal::Interrupted(0);
}

}  // namespace inarow::cli
