#pragma once

#include "client-cli/connection/event_loop.hpp"
#include "client-cli/connection/session.hpp"
#include "client-cli/engine/commentary.hpp"

namespace inarow::engine {

// A program's seat in one match after another, with nobody at the keyboard: it waits through
// outages, tells the game, and turns a signal into terminal::Interrupted.
class MatchClient final : private client::Session::Observer {
 public:
  static constexpr Millis longest_outage{600'000};

  using Say = std::function<void(const std::string&)>;

  enum class Signals : std::uint8_t { heeded, ignored };

  // `server` is its name for messages.
  MatchClient(client::EventLoop& loop, std::string server, Say print, Say warn,
              Signals signals = Signals::heeded);
  ~MatchClient() override;

  // Before any request. An outage that outlasts `patience` is an error.
  void use(client::Session& session, Millis patience = longest_outage);
  // As if the signal had come.
  void interrupt(int signal) { signal_ = signal; }

  void wait(const std::function<bool()>& done);
  // While the server can answer, no signal cuts this short: it might leave us seated unawares.
  [[nodiscard]] client::Reply try_call(Json request);
  Json call(Json request);
  [[nodiscard]] client::Reply act(Json action);

  // Of a match that the session is seated in.
  void sit(const std::string& match);
  // Aborts, resigns or withdraws a rematch, so that the rival is not left waiting.
  void give_up();

  [[nodiscard]] const std::string& match() const { return match_; }
  [[nodiscard]] Field state_of(const std::string& match) const;
  [[nodiscard]] const terminal::MatchView& view() const { return view_; }

 private:
  void pushed(const Field& push) override;
  void reconnected() override;
  void refresh();
  void watch_outage();
  void act_briefly(Json action);

  client::EventLoop& loop_;
  std::string server_;
  Say print_;
  Say warn_;
  client::Session* session_ = nullptr;
  std::unique_ptr<client::AsyncHandle> signals_;
  int signal_ = 0;
  Millis patience_{};
  std::optional<client::Moment> offline_since_;
  std::string match_;
  terminal::MatchView view_;
  Commentary commentary_;
};

}  // namespace inarow::engine
