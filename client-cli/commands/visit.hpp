#pragma once

#include "client-cli/commands/play_flags.hpp"
#include "client-cli/connection/private_server.hpp"
#include "client-cli/connection/session.hpp"
#include "client-cli/terminal/tty/terminal.hpp"

namespace inarow::cli {

// Both throw, saying what is wrong. An empty address is the private server.
[[nodiscard]] std::optional<client::Address> server_in(const Venue& venue);
[[nodiscard]] client::Link link_in(const std::string& text, const Venue& venue);

// One run of the program at one server: the identity, the session, the private server if there is
// no other, and the terminal from the first screen on. It lets a command be written as a plain
// sequence of calls and screens.
class Visit {
 public:
  // Connects at the first call.
  Visit(Venue venue, std::optional<client::Address> server)
      : venue_(std::move(venue)), server_(std::move(server)) {}
  ~Visit();

  // Throws, naming the cause, if the first attempt to connect fails.
  [[nodiscard]] client::Session& session();
  [[nodiscard]] client::Reply try_call(Json request);
  // Throws a refusal's words.
  Json call(Json request);
  // The text of a finished match's record, or why there is none.
  [[nodiscard]] Result<std::string, std::string> fetch_record(const std::string& match);

  void show(terminal::Screen& screen);
  // For standard output: now, or when the terminal is given back.
  void print(const std::string& line);
  // What the user should know of their identity, for the next screen.
  [[nodiscard]] std::string take_news() { return std::exchange(news_, ""); }

  [[nodiscard]] bool is_private() const { return !server_; }
  // Empty on the private server, whose address does not last.
  [[nodiscard]] std::string link_to(const std::string& match) const;
  // Such as "inarow join LINK --profile second".
  [[nodiscard]] std::string command_for(std::string_view verb, const std::string& match) const;
  [[nodiscard]] std::string opponents_command(const std::string& match) const;

 private:
  [[nodiscard]] Result<client::Address, std::string> locate();
  void require_session() const;
  [[noreturn]] void give_up() const;
  void welcome(const client::Welcome& player, bool stranger);
  void warn(const std::string& line);
  void write(std::ostream& stream, const std::string& line);
  void wait_until(const std::function<bool()>& done);

  Venue venue_;
  std::optional<client::Address> server_;
  client::EventLoop loop_;
  std::optional<client::PrivateServer> private_server_;
  std::optional<client::Session> session_;
  std::optional<terminal::Terminal> terminal_;
  std::vector<std::pair<std::ostream*, std::string>> unprinted_;
  std::string news_;
};

}  // namespace inarow::cli
