#include "client-cli/load/table.hpp"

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

Table::Table(Hall& hall, std::size_t number) : hall_(hall) {
  for (std::size_t i = 0; std::cmp_less(i, hall.settings.lines_a_table()); ++i) {
    // Not dealt out in one long turn: with as many lines as servers, one would make every match.
    Line::Role role{.server = number + i, .keeps_state = i == 0};
    if (i < seats() && !hall.tokens.empty()) {
      role.token = hall.tokens[accounts_at(number, hall.tokens.size()).at(i)];
    }
    lines_.push_back(std::make_unique<Line>(hall, static_cast<Line::Owner&>(*this), role));
  }
  next_match();
}

void Table::wind_up() {
  winding_up_ = true;
  if (!thought_) return;
  thought_.reset();
  await(lines_.size(), &Table::finish);
}

void Table::check_patience() {
  if (closed_ || thought_) return;
  const auto waited = hall_.network.now() - waiting_since_;
  for (const auto& line : lines_) line->check_silence(waited >= usual_wait);
  if (waited < hall_.settings.timeout) return;
  std::string trouble;
  for (const auto& line : lines_) trouble = std::max(trouble, line->trouble());
  failed(no_progress(hall_.settings, trouble));
}

void Table::advanced(const Line& line, bool by_patch) {
  const auto move = static_cast<std::size_t>(line.seq() - first_seq_ - 1);
  if (by_patch && move < sent_at_.size() && &line != lines_[move % seats()].get()) {
    hall_.tally.deliveries.add(std::chrono::ceil<Micros>(Clock::now() - sent_at_[move]));
  }
  resume_if_reached();
}

void Table::failed(const std::string& cause) {
  hall_.tally.note_fault(match_.empty() ? cause
                                        : fmt::format("Match {}: {}", excerpt(match_), cause));
  close();
}

void Table::next_match() {
  match_.clear();
  sent_at_.clear();
  if (to_recheck_ > 0) return recheck();
  const Settings& settings = hall_.settings;
  if (winding_up_ || hall_.tally.begun == settings.matches) return close();
  made_ = 0;
  plan_ = make_plan(settings.game, settings.moves, hall_.random);
  Json options = plan_->options();
  if (settings.clock > Millis{0}) options["clock"] = {{"move_ms", settings.clock.count()}};
  for (const auto& line : lines_) line->return_to_own_server();
  ask(*lines_.front(),
      {{"type", "create"},
       {"game", game_names.of(settings.game)},
       {"options", options},
       {"rated", settings.accounts > 0},
       {"seat", 0},
       {"key", std::to_string(hall_.tally.begun++)}},
      [this](const Field& reply) {
        match_ = reply["match"].text(1, 256);
        seat_others();
      });
}

// A server that was killed may have lost a match that was checked long before.
void Table::recheck() {
  const Finished old = std::move(finished_.front());
  finished_.pop_front();
  --to_recheck_;
  match_ = old.match;
  ask(*lines_.front(), watching(match_), [this, digest = old.digest](const Field&) {
    if (digest_of(state()) != digest) throw BadInput("It had ended, but moves were lost since.");
    ++hall_.tally.rechecked;
    ask(*lines_.front(), leaving(match_), [this](const Field&) { next_match(); });
  });
}

void Table::seat_others() {
  const auto begin = [this] {
    for (const auto& line : lines_) seq_ = first_seq_ = std::max(seq_, line->seq());
    await(seats(), &Table::think);
  };
  seq_ = 0;
  replies_due_ = lines_.size() - 1;
  if (replies_due_ == 0) return begin();
  for (std::size_t i = 1; i < lines_.size(); ++i) {
    ask(*lines_[i], i < seats() ? Json{{"type", "join"}, {"match", match_}} : watching(match_),
        [this, begin](const Field&) {
          if (--replies_due_ == 0) begin();
        });
  }
}

void Table::think() {
  plan_->check(state(), made_);
  if (winding_up_ || made_ == hall_.settings.moves) return await(lines_.size(), &Table::finish);
  const Millis mean = hall_.settings.think;
  if (mean == Millis{0}) return move();
  const Millis time = mean / 2 + Millis{hall_.random() % (mean.count() + 1)};
  thought_ = hall_.network.after(time, [this] {
    thought_.reset();
    try {
      move();
    } catch (const std::exception& error) {
      failed(printable(error.what()));
    }
  });
}

void Table::move() {
  Line& mover = *lines_[made_ % seats()];
  Json request{{"type", "act"},
               {"match", match_},
               {"seen", mover.seq()},
               {"key", std::to_string(made_)},
               {"action", plan_->action(state(), made_)}};
  sent_at_.push_back(Clock::now());
  ask(mover, std::move(request), [this](const Field& reply) {
    hall_.tally.replies.add(std::chrono::ceil<Micros>(Clock::now() - sent_at_.back()));
    ++made_;
    seq_ = reply["seq"].integer64(seq_ + 1, Field::max_exact);
    first_seq_ = seq_ - made_;
    await(seats(), &Table::think);
  });
}

void Table::finish() {
  ask(*lines_.front(), watching(match_), [this](const Field&) {
    plan_->check(state(), made_);
    if (made_ < hall_.settings.moves) {
      ++hall_.tally.cut_short;
      const Json resign{
          {"type", "act"}, {"match", match_}, {"key", "end"}, {"action", {{"type", "resign"}}}};
      return ask(*lines_.front(), resign, [this](const Field&) { leave(); });
    }
    ++hall_.tally.finished;
    finished_.push_back({match_, digest_of(state())});
    if (finished_.size() > most_remembered / hall_.settings.tables) {
      finished_.pop_front();
      to_recheck_ -= to_recheck_ > 0 ? 1 : 0;
    }
    leave();
  });
}

void Table::leave() {
  replies_due_ = lines_.size();
  for (const auto& line : lines_) {
    ask(*line, leaving(match_), [this](const Field&) {
      if (--replies_due_ == 0) next_match();
    });
  }
}

void Table::close() {
  closed_ = true;
  thought_.reset();
  for (const auto& line : lines_) line->close();
}

void Table::await(std::size_t lines, void (Table::*then)()) {
  waiting_since_ = hall_.network.now();
  awaited_ = lines;
  then_ = then;
  resume_if_reached();
}

void Table::resume_if_reached() {
  if (then_ == nullptr) return;
  while (awaited_ > 0 && lines_[awaited_ - 1]->seq() >= seq_) --awaited_;
  if (awaited_ == 0) (this->*std::exchange(then_, nullptr))();
}

void Table::ask(Line& line, Json request, Line::Then then) {
  waiting_since_ = hall_.network.now();
  line.request(std::move(request), std::move(then));
}

}  // namespace inarow::load
