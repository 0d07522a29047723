#include "client-cli/commands/visit.hpp"

#include <iostream>

#include "client-cli/connection/folders.hpp"
#include "client-cli/connection/identity.hpp"
#include "client-cli/terminal/screens/outage.hpp"
#include "client-cli/terminal/words/commands.hpp"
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
    case BadLink::host: throw std::invalid_argument(say::link_host(shown));
    case BadLink::port: throw std::invalid_argument(say::link_port(shown));
    case BadLink::path: throw std::invalid_argument(say::link_path(shown));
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

Visit::~Visit() {
  terminal_.reset();
  for (const auto& [stream, line] : unprinted_) write(*stream, line);
}

client::Session& Visit::session() {
  if (session_) return *session_;
  const client::IdentityFile identity(
      client::identity_path(client::data_folder(), venue_.profile, server_));
  const auto welcomed = [this, identity](const client::Welcome& player) {
    const auto known = identity.tokens();
    welcome(player, !known.empty() && std::ranges::count(known, player.token) == 0);
    try {
      if (const auto aside = identity.remember(player.token)) {
        warn(say::identity_damaged(aside->string()));
      }
    } catch (const std::system_error& error) {
      warn(say::identity_unsaved(error.what()));
    }
  };
  session_.emplace(loop_, client::Session::Settings{[this] { return locate(); }, identity.tokens(),
                                                    venue_.name, welcomed});
  while (!session_->online() && !session_->outage()) loop_.run_once();
  if (!session_->online()) give_up();
  return *session_;
}

void Visit::welcome(const client::Welcome& player, bool stranger) {
  if (stranger) warn(say::new_identity());
  const std::string wish = std::exchange(venue_.name, "");
  if (!wish.empty() && wish != player.name) warn(say::name_kept(player.name));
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
  if (!reply) throw std::runtime_error(terminal::refusal_text(reply.error()));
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

void Visit::show(terminal::Screen& screen) {
  if (!terminal_) terminal_.emplace(loop_, venue_.ascii);
  terminal_->run(screen, [this] {
    require_session();
    return false;
  });
}

void Visit::require_session() const {
  if (session_ && session_->outage() && session_->outage()->final()) give_up();
}

void Visit::give_up() const {
  throw std::runtime_error(
      terminal::outage_cause(*session_->outage(), server_ ? to_string(*server_) : ""));
}

void Visit::print(const std::string& line) { write(std::cout, line); }

void Visit::warn(const std::string& line) {
  news_ = line;
  write(std::cerr, line);
}

void Visit::write(std::ostream& stream, const std::string& line) {
  if (terminal_) {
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
  return "inarow join " + match + (venue_.profile == Venue{}.profile ? " --profile second" : "");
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
    return late && session_ && (terminal_ || session_->outage() || session_->retrying());
  };
  while (!done() && !worth_saying()) loop_.run_once();
  if (done()) return;
  terminal::require_terminal();
  terminal::WaitScreen screen(*session_, done);
  show(screen);
  if (!done()) throw terminal::Interrupted(0);
}

}  // namespace inarow::cli
