#include "client-cli/engine/match_client.hpp"

#include <csignal>

#include "client-cli/games/catalog/refusals.hpp"
#include "client-cli/terminal/tty/terminal.hpp"
#include "client-cli/terminal/ui/outage.hpp"
#include "client-cli/terminal/words/engine.hpp"
#include "client-cli/terminal/words/fair_play.hpp"
#include "client-cli/terminal/words/screens.hpp"

namespace inarow::engine {

namespace say = terminal::say;

MatchClient::MatchClient(client::EventLoop& loop, std::string server, Say print, Say warn,
                         Signals signals)
    : loop_(loop), server_(std::move(server)), print_(std::move(print)), warn_(std::move(warn)) {
  if (signals == Signals::ignored) return;
  signals_ = loop.on_signals({SIGINT, SIGTERM, SIGHUP, SIGQUIT},
                             [this](int signal) { interrupt(signal); });
}

MatchClient::~MatchClient() {
  if (session_ != nullptr) session_->ignore(this);
}

void MatchClient::use(client::Session& session, Millis patience) {
  patience_ = patience;
  session_ = &session;
  session.observe(this);
}

void MatchClient::wait(const std::function<bool()>& done) {
  for (;; loop_.run_once()) {
    if (signal_ != 0) throw terminal::Interrupted(128 + signal_);
    watch_outage();
    if (done()) return;
  }
}

client::Reply MatchClient::try_call(Json request) {
  const auto answer = std::make_shared<std::optional<client::Reply>>();
  session_->request(std::move(request), [answer](const client::Reply& reply) { *answer = reply; });
  while (!*answer && session_->online() && !session_->retrying()) loop_.run_once();
  if (!*answer) wait([&] { return answer->has_value(); });
  return **answer;
}

Json MatchClient::call(Json request) {
  auto reply = try_call(std::move(request));
  if (!reply) throw std::runtime_error(terminal::refusal_text(reply.error()));
  return std::move(*reply);
}

client::Reply MatchClient::act(Json action) {
  return try_call({{"type", "act"}, {"match", match_}, {"action", std::move(action)}});
}

void MatchClient::sit(const std::string& match) {
  if (!match_.empty()) session_->request({{"type", "unwatch"}, {"topic", match_}}, {});
  match_ = match;
  commentary_ = {};
  refresh();
}

void MatchClient::give_up() {
  if (match_.empty() || session_->topic(match_) == nullptr) return;
  if (view_.ending && view_.offer && view_.players[view_.offer->by].mine) {
    act_briefly({{"type", "withdraw"}, {"offer", state_of(match_)["offer"]["id"].json()}});
  }
  if (!view_.ending && (view_.waiting || view_.abortable)) act_briefly({{"type", "abort"}});
  const bool tried_in_vain = (view_.waiting || view_.abortable) && !session_->online();
  if (!view_.ending && !tried_in_vain) act_briefly({{"type", "resign"}});
  if (!view_.ending) warn_(say::engine_still_seated());
}

void MatchClient::act_briefly(Json action) {
  constexpr Millis timeout{5'000};
  const auto over = std::make_shared<bool>(false);
  session_->request({{"type", "act"}, {"match", match_}, {"action", std::move(action)}},
                    [over](const client::Reply&) { *over = true; });
  loop_.run_until([over] { return *over; }, timeout);
}

Field MatchClient::state_of(const std::string& match) const {
  const client::Topic* topic = session_->topic(match);
  if (topic == nullptr) throw std::runtime_error(say::match_gone(""));
  return Field(topic->replica.state(), "state");
}

void MatchClient::pushed(const Field& push) {
  if (const auto topic = push.find("topic"); !topic || topic->json() != match_) return;
  if (push["type"].json() == "in_play") warn_(say::weak_move());
  refresh();
}

void MatchClient::reconnected() {
  offline_since_.reset();
  warn_(say::reconnected());
}

void MatchClient::refresh() {
  const Field state = state_of(match_);
  view_ = terminal::read_match_view(state, session_->player().id,
                                    session_->topic(match_)->replica.clock_read_at());
  for (const std::string& line : commentary_.lines_for(state)) print_(line);
}

void MatchClient::watch_outage() {
  if (session_ == nullptr) return;
  if (!match_.empty()) std::ignore = state_of(match_);
  const auto& outage = session_->outage();
  if (!outage) return;
  if (outage->final() || (offline_since_ && loop_.now() - *offline_since_ > patience_)) {
    throw std::runtime_error(terminal::outage_cause(*outage, server_));
  }
  if (offline_since_) return;
  offline_since_ = loop_.now();
  warn_(terminal::outage_line(*session_).text);
}

}  // namespace inarow::engine
