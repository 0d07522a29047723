#pragma once

#include <exception>
#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include "client-cli/commands/play_flags.hpp"
#include "client-cli/connection/identity.hpp"
#include "client-cli/connection/private_server.hpp"
#include "client-cli/connection/seeker.hpp"
#include "client-cli/screens/lobby/alerts.hpp"
#include "client-cli/screens/match/chat.hpp"
#include "client-cli/terminal/tty/prompt.hpp"
#include "client-cli/terminal/tty/terminal.hpp"

namespace inarow::cli {

// Both throw, saying what is wrong. An empty address is the private server.
[[nodiscard]] std::optional<client::Address> server_in(const GlobalFlags& global);
[[nodiscard]] client::Link link_in(const std::string& text, const GlobalFlags& global);

// Whether the user reads the output on a screen, not through a pipe.
[[nodiscard]] bool is_interactive();

// The server would not do what was asked. The session goes on.
struct Declined : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Thrown to leave every open screen. `with_lobby` catches it, and leads there.
struct Jump : std::exception {
  explicit Jump(terminal::Destination to) : destination(std::move(to)) {}

  terminal::Destination destination;
};

// One run of the program at one server: the identity, the session, the private server if there is
// no other, and the terminal from the first screen on. It lets a command be written as a plain
// sequence of calls and screens.
class Context final : private client::Session::Observer {
 public:
  // Connects at the first call.
  Context(GlobalFlags global, std::optional<client::Address> server)
      : global_(std::move(global)), server_(std::move(server)) {}
  ~Context() override;

  // Asks for an invitation code if the server wants one. Throws, naming the cause, if the first
  // attempt to connect fails.
  [[nodiscard]] client::Session& session();
  // The same, subscribed to the topic "me".
  client::Session& watch_me();
  [[nodiscard]] client::Seeker& seeker();
  // A live tournament game of the player's to which they have not been yet.
  [[nodiscard]] std::optional<std::string> event_game() const;
  void note_visit(const std::string& match) { visited_.insert(match); }
  // Shared by a tournament's screens, which change unasked: the rest of a line must not become
  // commands.
  [[nodiscard]] std::shared_ptr<terminal::Draft> event_draft() const { return event_draft_; }
  // Connects as whoever the profile is, but makes no new guest. Null if it is nobody.
  [[nodiscard]] const client::Welcome* identify();
  // Connects anew. Throws if the server refuses.
  void log_in(client::Credentials credentials);
  // For after the server has ended the token.
  void forget_token(const std::string& token) const { identity().forget(token); }

  [[nodiscard]] client::Reply try_call(Json request);
  // Throws Declined.
  Json call(Json request);
  // The text of a finished match's record or of a study, or why there is none.
  [[nodiscard]] Result<std::string, std::string> fetch_record(const std::string& match);
  // Saves all of the player's data, or throws and leaves `file` as it was.
  void download_data(const std::filesystem::path& file);

  // Throws Jump if the user leaves by a shortcut.
  void show(terminal::Screen& screen, const std::function<bool()>& should_close = {});
  // After the last screen. It prints them too, since the top line may have cut them short.
  void dismiss_seen_notices();
  // Runs `body`, whose screens lead back instead of quitting, and close once `should_close`.
  void nest(const std::function<void()>& body, std::function<bool()> should_close = {});
  // Before any screen.
  [[nodiscard]] std::string ask(const std::string& question, terminal::Echo echo) {
    return terminal::ask_line(loop_, question, echo);
  }
  void wait_until(const std::function<bool()>& done);
  // For standard output: now, or when the terminal is given back.
  void print(const std::string& line);
  // What the user should know of their identity, for the next screen.
  [[nodiscard]] std::string take_news() { return std::exchange(news_, ""); }

  [[nodiscard]] client::EventLoop& loop() { return loop_; }
  // Starts the private server if it must.
  [[nodiscard]] Result<client::Address, std::string> locate();
  [[nodiscard]] const std::string& invitation() const { return global_.invitation; }
  [[nodiscard]] bool is_private() const { return !server_; }
  [[nodiscard]] std::string server_name() const { return server_ ? to_string(*server_) : ""; }
  // Empty on the private server, whose address does not last.
  [[nodiscard]] std::string link_to(const std::string& match) const;
  // Such as "inarow join LINK --profile second".
  [[nodiscard]] std::string command_for(std::string_view verb, const std::string& match) const;
  [[nodiscard]] std::string opponents_command(const std::string& match) const;

 private:
  [[nodiscard]] client::IdentityFile identity() const;
  void connect(bool may_be_new, std::optional<client::Credentials> login);
  void pushed(const Field& push) override;
  void run(terminal::Screen& screen, const std::function<bool()>& should_close);
  void require_session() const;
  [[noreturn]] void give_up() const;
  void welcome(const client::Welcome& player, bool logged_in);
  void warn(const std::string& line);
  void write(std::ostream& stream, const std::string& line);

  GlobalFlags global_;
  std::optional<client::Address> server_;
  client::EventLoop loop_;
  std::optional<client::PrivateServer> private_server_;
  std::optional<client::Session> session_;
  std::optional<client::Seeker> seeker_;
  std::optional<terminal::Alerts> alerts_;
  std::optional<terminal::Terminal> terminal_;
  std::vector<std::pair<std::ostream*, std::string>> unprinted_;
  std::set<std::string> visited_;
  std::shared_ptr<terminal::Draft> event_draft_ = std::make_shared<terminal::Draft>();
  std::string token_;
  std::string news_;
  std::string notice_;
  std::unique_ptr<client::AsyncHandle> notice_timer_;
  std::optional<std::function<bool()>> nested_;
};

}  // namespace inarow::cli
