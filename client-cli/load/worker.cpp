#include "client-cli/load/worker.hpp"

#include <fmt/core.h>

#include "client-cli/load/accounts.hpp"
#include "common/core/text.hpp"

namespace inarow::load {
namespace {

constexpr Millis usual_wait{500};

std::size_t digest_of(const Field& state) {
  return std::hash<std::string>{}(to_text(state["position"].json()) +
                                  to_text(state["result"].json()));
}

Json watching(const std::string& match) { return {{"type", "watch"}, {"topic", match}}; }
Json leaving(const std::string& match) { return {{"type", "unwatch"}, {"topic", match}}; }

}  // namespace

Worker::Worker(RunState& run, std::size_t number, const std::optional<Game>& game)
    : run_(run), plays_once_(game.has_value()) {
  for (std::size_t i = 0; std::cmp_less(i, run.settings.clients_per_match()); ++i) {
    // Not dealt out in one long turn: with as many clients as servers, one would make every match.
    Client::Role role{.server = number + i, .keeps_state = i == 0 || (i == 1 && run.settings.duel)};
    if (i < seats() && game) {
      role.token = game->tokens.at(i);
    } else if (i < seats() && !run.tokens.empty()) {
      role.token = run.tokens[accounts_of(number, run.tokens.size()).at(i)];
    }
    clients_.push_back(std::make_unique<Client>(run, static_cast<Client::Owner&>(*this), role));
  }
  game ? join(game->match) : next_match();
}

void Worker::stop() {
  stopping_ = true;
  if (!think_timer_) return;
  think_timer_.reset();
  await(clients_.size(), &Worker::finish);
}

void Worker::check_timeouts() {
  if (closed_ || think_timer_) return;
  const auto waited = run_.network.now() - waiting_since_;
  for (const auto& client : clients_) client->check_silence(waited >= usual_wait);
  if (waited < run_.settings.timeout) return;
  std::string trouble;
  for (const auto& client : clients_) trouble = std::max(trouble, client->trouble());
  failed(no_progress(run_.settings, trouble));
}

void Worker::advanced(const Client& client, bool by_patch) {
  const auto move = static_cast<std::size_t>(client.seq() - first_seq_ - 1);
  if (by_patch && move < sent_at_.size() && &client != clients_[move % seats()].get()) {
    run_.stats.deliveries.add(std::chrono::ceil<Micros>(Clock::now() - sent_at_[move]));
  }
  resume_if_reached();
}

void Worker::failed(const std::string& cause) {
  run_.stats.note_fault(match_.empty() ? cause
                                       : fmt::format("Match {}: {}", excerpt(match_), cause));
  close();
}

void Worker::next_match() {
  match_.clear();
  sent_at_.clear();
  if (plays_once_) return close();
  if (to_recheck_ > 0) return recheck();
  const Settings& settings = run_.settings;
  if (stopping_ || run_.stats.begun == settings.matches) return close();
  made_ = 0;
  plan_ = settings.make_plan(run_.random);
  for (const auto& client : clients_) client->return_to_own_server();
  ask(*clients_.front(),
      {{"type", "create"},
       {"game", settings.game->name},
       {"options", settings.options_of(*plan_)},
       {"rated", settings.accounts > 0},
       {"seat", 0},
       {"key", std::to_string(run_.stats.begun++)}},
      [this](const Field& reply) {
        match_ = reply["match"].text(1, 256);
        seat_others();
      });
}

void Worker::join(const std::string& match) {
  match_ = match;
  plan_ = run_.settings.make_plan(run_.random);
  ++run_.stats.begun;
  ask(*clients_.front(), {{"type", "join"}, {"match", match_}},
      [this](const Field&) { seat_others(); });
}

// A server that was killed may have lost a match that was checked long before.
void Worker::recheck() {
  const Finished old = std::move(finished_.front());
  finished_.pop_front();
  --to_recheck_;
  match_ = old.match;
  ask(*clients_.front(), watching(match_), [this, digest = old.digest](const Field&) {
    if (digest_of(state()) != digest) throw BadInput("It had ended, but moves were lost since.");
    ++run_.stats.rechecked;
    ask(*clients_.front(), leaving(match_), [this](const Field&) { next_match(); });
  });
}

void Worker::seat_others() {
  const auto begin = [this] {
    for (const auto& client : clients_) seq_ = first_seq_ = std::max(seq_, client->seq());
    await(seats(), &Worker::think);
  };
  seq_ = 0;
  replies_due_ = clients_.size() - 1;
  if (replies_due_ == 0) return begin();
  for (std::size_t i = 1; i < clients_.size(); ++i) {
    ask(*clients_[i], i < seats() ? Json{{"type", "join"}, {"match", match_}} : watching(match_),
        [this, begin](const Field&) {
          if (--replies_due_ == 0) begin();
        });
  }
}

void Worker::think() {
  plan_->check(state(), made_);
  if (stopping_ || made_ == run_.settings.moves) return await(clients_.size(), &Worker::finish);
  const Millis mean = run_.settings.think;
  if (mean == Millis{0}) return move();
  const Millis time = mean / 2 + Millis{run_.random() % (mean.count() + 1)};
  think_timer_ = run_.network.after(time, [this] {
    think_timer_.reset();
    try {
      move();
    } catch (const std::exception& error) {
      failed(printable(error.what()));
    }
  });
}

void Worker::move() {
  Client& mover = *clients_[made_ % seats()];
  Json request{
      {"type", "act"},
      {"match", match_},
      {"seen", mover.seq()},
      {"key", std::to_string(made_)},
      {"action", plan_->action(run_.settings.duel ? Field(mover.state()) : state(), made_)}};
  sent_at_.push_back(Clock::now());
  ask(mover, std::move(request), [this](const Field& reply) {
    run_.stats.replies.add(std::chrono::ceil<Micros>(Clock::now() - sent_at_.back()));
    ++made_;
    seq_ = reply["seq"].integer64(seq_ + 1, Field::max_exact);
    first_seq_ = seq_ - made_;
    await(seats(), &Worker::think);
  });
}

void Worker::finish() {
  ask(*clients_.front(), watching(match_), [this](const Field&) {
    plan_->check(state(), made_);
    if (made_ < run_.settings.moves) {
      ++run_.stats.cut_short;
      const Json resign{
          {"type", "act"}, {"match", match_}, {"key", "end"}, {"action", {{"type", "resign"}}}};
      return ask(*clients_.front(), resign, [this](const Field&) { leave(); });
    }
    ++run_.stats.finished;
    finished_.push_back({match_, digest_of(state())});
    if (finished_.size() > most_remembered / run_.settings.concurrency) {
      finished_.pop_front();
      to_recheck_ -= to_recheck_ > 0 ? 1 : 0;
    }
    leave();
  });
}

void Worker::leave() {
  replies_due_ = clients_.size();
  for (const auto& client : clients_) {
    ask(*client, leaving(match_), [this](const Field&) {
      if (--replies_due_ == 0) next_match();
    });
  }
}

void Worker::close() {
  closed_ = true;
  think_timer_.reset();
  for (const auto& client : clients_) client->close();
}

void Worker::await(std::size_t clients, void (Worker::*then)()) {
  waiting_since_ = run_.network.now();
  awaited_ = clients;
  then_ = then;
  resume_if_reached();
}

void Worker::resume_if_reached() {
  if (then_ == nullptr) return;
  while (awaited_ > 0 && clients_[awaited_ - 1]->seq() >= seq_) --awaited_;
  if (awaited_ == 0) (this->*std::exchange(then_, nullptr))();
}

void Worker::ask(Client& client, Json request, Client::Then then) {
  waiting_since_ = run_.network.now();
  client.request(std::move(request), std::move(then));
}

}  // namespace inarow::load
