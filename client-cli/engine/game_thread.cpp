#include "client-cli/engine/game_thread.hpp"

#include <csignal>

#include "client-cli/terminal/tty/terminal.hpp"
#include "client-cli/terminal/words/engine.hpp"

namespace inarow::engine {

GameThread::GameThread(Job job)
    : job_(std::move(job)), seated_(!job_.match.empty()), thread_([this] {
        try {
          run();
        } catch (const std::exception& error) {
          report_.error = error.what();
        }
        done_ = true;
      }) {}

GameThread::~GameThread() {
  stop(Order::leave);
  thread_.join();
}

void GameThread::stop(Order order) {
  if (stopping()) return;
  order_ = order;
  wake_.writing = client::Descriptor();
}

void GameThread::run() {
  // After that its owner starts it again, with the address that the server has by then.
  constexpr Millis longest_outage{10'000};
  client::EventLoop loop;
  client::Session session(
      loop,
      {.locate = [this] { return job_.address; }, .tokens = {job_.token}, .may_be_new = false});
  std::string first_line;
  std::string last_line;
  const auto note = [&](const std::string& line) {
    if (first_line.empty()) first_line = line;
    last_line = line;
  };
  MatchClient match_client(
      loop, "", note, [](const std::string&) {}, MatchClient::Signals::ignored);
  const auto orders =
      loop.when_readable(wake_.reading.get(), [&] { match_client.interrupt(SIGTERM); });
  match_client.use(session, longest_outage);
  try {
    play(loop, match_client);
  } catch (const Fault& fault) {
    report_.fault = fault;
    match_client.give_up();
  } catch (const Unplayable& error) {
    report_.error = error.what();
    match_client.give_up();
  } catch (const terminal::Interrupted&) {
    if (order_ == Order::give_up) match_client.give_up();
  } catch (const std::runtime_error& error) {
    if (session.online()) report_.error = error.what();
  }
  if (match_client.view().ending)
    report_.result = terminal::say::engine_game_over(first_line, last_line);
}

void GameThread::play(client::EventLoop& loop, MatchClient& match_client) {
  if (seated_) {
    match_client.call({{"type", "join"}, {"match", job_.match}});
    match_client.sit(job_.match);
    if (match_client.view().ending) return;
  }
  const auto options = games::read_gomoku_options(Field(job_.options));
  require_playable(options.settings);
  Player player(loop, match_client, job_.setup, options);
  if (!seated_) {
    const auto reply = match_client.try_call({{"type", "accept_seek"}, {"seek", job_.challenge}});
    if (!reply) return;
    job_.match = Field(*reply)["match"].text(1, terminal::max_state_items);
    seated_ = true;
    match_client.sit(job_.match);
  }
  player.play();
}

}  // namespace inarow::engine
