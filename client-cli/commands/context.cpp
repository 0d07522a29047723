#include "client-cli/commands/context.hpp"

#include <unistd.h>

#include <csignal>
#include <fstream>
#include <iostream>

#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>
#include <tuple>
#include <utility>
#include "client-cli/connection/folders.hpp"
#include "client-cli/games/catalog/refusals.hpp"
#include "client-cli/terminal/ui/outage.hpp"
#include "client-cli/terminal/words/account.hpp"
#include "client-cli/terminal/words/commands.hpp"
#include "client-cli/terminal/words/moderation.hpp"
#include "client-cli/terminal/words/screens.hpp"
#include "client-cli/terminal/words/variations.hpp"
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

std::optional<client::Address> server_in(const GlobalFlags& global) {
  if (global.server.empty()) return std::nullopt;
  auto address = client::parse_address(global.server);
  if (!address) reject(global.server, address.error());
  return *address;
}

client::Link link_in(const std::string& text, const GlobalFlags& global) {
  auto link = client::parse_link(text);
  if (!link) reject(text, link.error());
  if (!link->server) link->server = server_in(global);
  return *link;
}

bool is_interactive() { return isatty(STDIN_FILENO) != 0 && isatty(STDOUT_FILENO) != 0; }

Context::~Context() {
  terminal_.reset();
  for (const auto& [stream, line] : unprinted_) write(*stream, line);
}

client::Session& Context::session() {
  if (session_) return *session_;
  connect(true, std::nullopt);
  while (!session_->online() &&
         session_->outage()->kind == client::Outage::Kind::invitation_needed) {
    const bool may_ask = !terminal_ && is_interactive();
    if (!global_.invitation.empty()) {
      if (!may_ask) throw std::runtime_error(say::wrong_invitation());
      write(std::cerr, say::wrong_invitation());
    }
    global_.invitation = may_ask ? ask(say::ask_invitation(), terminal::Echo::on) : "";
    if (global_.invitation.empty()) break;
    connect(true, std::nullopt);
  }
  if (!session_->online()) give_up();
  return *session_;
}

client::Session& Context::watch_me() {
  if (alerts_) return *session_;
  alerts_.emplace(session());
  // An older server has no such topic, and its games can be played all the same.
  std::ignore = try_call({{"type", "watch"}, {"topic", "me"}});
  return *session_;
}

client::Seeker& Context::seeker() { return seeker_ ? *seeker_ : seeker_.emplace(watch_me()); }

std::optional<std::string> Context::event_game() const {
  for (const std::string& match : terminal::live_event_games(session_.value())) {
    if (!visited_.contains(match)) return match;
  }
  return std::nullopt;
}

const client::Welcome* Context::identify() {
  connect(false, std::nullopt);
  if (session_->online()) return &session_->player();
  if (session_->outage()->kind != client::Outage::Kind::stranger) give_up();
  session_.reset();
  return nullptr;
}

void Context::log_in(client::Credentials credentials) {
  connect(false, std::move(credentials));
  if (!session_->online()) give_up();
}

client::IdentityFile Context::identity() const {
  return client::IdentityFile(
      client::identity_path(client::data_folder(), global_.profile, server_));
}

void Context::connect(bool may_be_new, std::optional<client::Credentials> login) {
  const bool logs_in = login.has_value();
  client::Session::Settings settings{.locate = [this] { return locate(); },
                                     .name = global_.name,
                                     .may_be_new = may_be_new,
                                     .login = std::move(login),
                                     .bot = global_.engine,
                                     .invitation = global_.invitation};
  if (!global_.engine || global_.keeps_bot) {
    settings.tokens = identity().tokens();
    settings.welcomed = [this, logs_in](const auto& player) { welcome(player, logs_in); };
  }
  session_.emplace(loop_, std::move(settings));
  session_->observe(this);
  while (!session_->online() && !session_->outage()) loop_.run_once();
}

void Context::welcome(const client::Welcome& player, bool logged_in) {
  const auto known = identity().tokens();
  const bool fresh = std::ranges::count(known, player.token) == 0;
  // On a mere reconnect, another terminal may have logged this profile in meanwhile.
  if (std::exchange(token_, player.token) == player.token) return;
  if (!logged_in && !known.empty() && known.front() != player.token) {
    warn(fresh ? say::new_identity() : say::older_identity(player.name));
  }
  const std::string wanted = std::exchange(global_.name, "");
  if (!wanted.empty() && wanted != player.name) {
    if (!fresh) warn(say::name_kept(player.name));
    if (fresh && player.name.starts_with("guest-")) warn(say::name_refused(wanted, player.name));
  }
  try {
    if (const auto aside = identity().remember(player.token))
      warn(say::identity_damaged(aside->string()));
  } catch (const std::system_error& error) {
    warn(say::identity_unsaved(error.what()));
  }
}

void Context::pushed(const Field& push) {
  constexpr std::chrono::minutes shown_for{2};
  constexpr std::size_t max_notice_bytes = 4096;
  if (push["type"].json() != "notice") return;
  notice_ = push["message"].text(0, max_notice_bytes);
  notice_timer_ = loop_.after(shown_for, [this] { notice_.clear(); });
  write(std::cerr, say::operator_notice(notice_));
}

client::Reply Context::try_call(Json request) {
  const auto answer = std::make_shared<std::optional<client::Reply>>();
  session().request(std::move(request), [answer](const client::Reply& reply) { *answer = reply; });
  wait_until([&] { return answer->has_value(); });
  require_session();
  const client::Reply& reply = **answer;
  const bool shut_out = !session_->player().guests_play && !session_->player().account;
  if (shut_out && !reply && reply.error().reason == "account_needed")
    throw std::runtime_error(say::accounts_only());
  return reply;
}

Json Context::call(Json request) {
  auto reply = try_call(std::move(request));
  if (!reply) throw Declined(terminal::refusal_text(reply.error()));
  return std::move(*reply);
}

Result<std::string, std::string> Context::fetch_record(const std::string& match) {
  const auto address = locate();
  if (!address) return fail(say::private_server_failed(address.error()));
  std::optional<Result<client::HttpReply, std::string>> answer;
  const bool is_study = client::is_study(match);
  const std::string path = is_study ? "/studies/" + match + ".sgf" : "/matches/" + match + ".json";
  const auto handle = loop_.get(*address, {path}, [&](auto reply) { answer = std::move(reply); });
  wait_until([&] { return answer.has_value(); });
  if (!*answer) return fail(say::unreachable(to_string(*address), answer->error()));
  auto& [status, body] = **answer;
  if (status == 200) return std::move(body);
  if (status == 404)
    return fail(is_study ? say::no_study() : terminal::refusal_text({"not_found"}));
  return fail(status == 409 ? say::not_finished() : say::no_record(status));
}

void Context::download_data(const std::filesystem::path& file) {
  const auto address = locate();
  if (!address) throw std::runtime_error(say::private_server_failed(address.error()));
  int signal = 0;
  const auto signals =
      loop_.on_signals({SIGINT, SIGTERM, SIGHUP}, [&](int caught) { signal = caught; });
  client::FileDraft draft(file);
  std::optional<Result<client::HttpReply, std::string>> answer;
  const auto handle = loop_.get(
      *address, {"/me.json", session().player().token, [&](auto piece) { draft.append(piece); }},
      [&](auto reply) { answer = std::move(reply); });
  while (!answer && signal == 0) loop_.run_once();
  if (signal != 0) throw terminal::Interrupted(128 + signal);
  const auto failure = [](const std::string& cause) {
    return std::runtime_error(say::not_downloaded(cause));
  };
  if (!*answer) throw failure(answer->error());
  if ((*answer)->status != 200) throw failure(fmt::format("HTTP {}", (*answer)->status));
  // Through a proxy, a body that was cut off may end like any other.
  if (!Json::accept(std::ifstream(draft.path()))) throw failure(say::cut_short());
  draft.commit();
}

void Context::show(terminal::Screen& screen, const std::function<bool()>& should_close) {
  if (nested_) screen.set_nested();
  const auto closes = [&] {
    return (nested_ && *nested_ && (*nested_)()) || (should_close && should_close());
  };
  if (!session_) return run(screen, closes);
  watch_me();
  run(screen, [&] {
    alerts_->show_on(screen);
    return closes();
  });
  if (auto destination = alerts_->take_destination()) throw Jump(std::move(*destination));
}

void Context::dismiss_seen_notices() {
  if (!alerts_) return;
  for (const terminal::News& notice : alerts_->seen_notices()) {
    print(notice.text);
    if (session_->online()) std::ignore = try_call({{"type", "dismiss"}, {"notice", notice.id}});
  }
}

void Context::nest(const std::function<void()>& body, std::function<bool()> should_close) {
  const auto before = nested_;
  if (should_close || !nested_) nested_ = std::move(should_close);
  try {
    body();
  } catch (const std::exception&) {
    nested_ = before;
    throw;
  }
  nested_ = before;
}

void Context::run(terminal::Screen& screen, const std::function<bool()>& should_close) {
  if (!terminal_) terminal_.emplace(loop_, global_.ascii);
  terminal_->run(screen, [&] {
    require_session();
    screen.announce(notice_);
    return should_close && should_close();
  });
}

void Context::require_session() const {
  if (session_ && session_->outage() && session_->outage()->final()) give_up();
}

void Context::give_up() const {
  throw std::runtime_error(terminal::outage_cause(*session_->outage(), server_name()));
}

void Context::print(const std::string& line) { write(std::cout, line); }

void Context::warn(const std::string& line) {
  news_ = line;
  write(std::cerr, line);
}

void Context::write(std::ostream& stream, const std::string& line) {
  constexpr std::size_t max_unprinted = 200;
  if (terminal_) {
    if (unprinted_.size() == max_unprinted) unprinted_.erase(unprinted_.begin());
    unprinted_.emplace_back(&stream, line);
  } else {
    stream << printable(line) << std::endl;
  }
}

std::string Context::link_to(const std::string& match) const {
  return server_ ? client::invite_link(*server_, match) : "";
}

std::string Context::command_for(std::string_view verb, const std::string& match) const {
  const bool names_profile = verb == "join" && global_.profile != GlobalFlags{}.profile;
  return "inarow " + std::string(verb) + " " + shell_word(server_ ? link_to(match) : match) +
         (names_profile ? " --profile " + shell_word(global_.profile) : "");
}

std::string Context::opponents_command(const std::string& match) const {
  if (server_) return "inarow join " + shell_word(link_to(match));
  const bool seated = !global_.engine && global_.profile == GlobalFlags{}.profile;
  return "inarow join " + match + (seated ? " --profile second" : "");
}

Result<client::Address, std::string> Context::locate() {
  if (server_) return *server_;
  if (!private_server_) {
    const auto program = client::find_server_program();
    if (!program) throw std::runtime_error(say::no_server_program());
    private_server_.emplace(*program, client::data_folder() / "server");
  }
  return private_server_->locate();
}

void Context::wait_until(const std::function<bool()>& done) {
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
