#include "client-cli/commands/sitting.hpp"

#include "client-cli/connection/random.hpp"
#include "client-cli/terminal/match3/scores.hpp"
#include "client-cli/terminal/screens/outage.hpp"
#include "client-cli/terminal/words/commands.hpp"
#include "client-cli/terminal/words/fair_play.hpp"

namespace inarow::cli {
namespace {

namespace say = terminal::say;
using terminal::Next;

std::string level_of(const Json& state) {
  const auto level = Field(state)["position"].find("level");
  return level ? (*level)["id"].text(1, terminal::max_state_items) : "";
}

}  // namespace

void Sitting::create(Json request) {
  order_ = request;
  request["type"] = "create";
  const bool sealed =
      request["game"] == "match3" && request["options"].value("seed", Json()).is_null();
  std::optional<client::Promise> promise;
  client::Reply reply;
  for (int tries = 0; tries < client::max_commitment_tries; ++tries) {
    if (sealed) {
      promise = client::promise_in(visit_.call({{"type", "commitment"}}));
      request.update(
          {{"commitment", or_null(promise->commitment)}, {"nonce", client::random_word()}});
    }
    reply = visit_.try_call(request);
    if (reply || reply.error().code != "stale") break;
  }
  if (!reply) throw Declined(terminal::refusal_text(reply.error()));
  turn_to(Field(*reply)["match"].text(1, terminal::max_state_items), true);
  if (Field(*reply).find("resumed")) {
    attendance_.greeting = say::daily_resumed();
  } else {
    attendance_.promise = promise;
  }
  if (Field(state())["status"].json() != "waiting") return;
  visit_.print(visit_.is_private() ? say::invite_here(attendance_.command)
                                   : say::invite(attendance_.link));
}

void Sitting::join(const std::string& match, std::optional<std::string> passcode) {
  // Watching first shows us the commitment before the server sees our nonce.
  watch(match, std::move(passcode));
  const auto table = terminal::read_table(Field(state()), visit_.session().player().id, {});
  if (!table.my_seat() && table.ending) return;
  Json request{{"type", "join"}, {"match", match}, {"passcode", topic().passcode}};
  if (const Field position = Field(state())["position"]; position.has("commitment")) {
    attendance_.promise = client::promise_in(position.json());
    request["nonce"] = client::random_word();
  }
  const auto reply = visit_.try_call(std::move(request));
  if (!reply && reply.error().code != "match_full") {
    throw Declined(terminal::refusal_text(reply.error()));
  }
  attendance_.seated = reply.has_value();
  if (!reply) attendance_.greeting = say::watching_instead();
  if (table.waiting && table.my_seat()) attendance_.greeting = say::own_game();
}

void Sitting::watch(const std::string& match, std::optional<std::string> passcode) {
  const auto look = [&] {
    Json request{{"type", "watch"}, {"topic", match}};
    if (passcode && !passcode->empty()) request["passcode"] = *passcode;
    return visit_.try_call(std::move(request));
  };
  auto reply = look();
  if (!reply && reply.error().reason == "passcode" && !passcode) {
    passcode = visit_.ask(say::ask_passcode(), terminal::Echo::on);
    reply = look();
  }
  if (!reply) throw Declined(terminal::refusal_text(reply.error()));
  turn_to(match, false);
}

bool Sitting::pick_level() {
  const auto all = levels();
  const std::string last = attendance_.match.empty() ? "" : level_of(state());
  auto start = std::ranges::find_if(all, [&](const terminal::Level& level) {
    return last.empty() ? level.best_stars == 0 && !level.goals.empty() : level.id == last;
  });
  if (start == all.end()) start = all.begin();
  terminal::ListScreen screen(terminal::level_list(all), start - all.begin());
  visit_.show(screen);
  if (screen.picked()) play_level(all[*screen.picked()].id);
  return screen.picked().has_value();
}

void Sitting::attend() {
  for (bool more = true; more;) {
    if (std::string news = visit_.take_news(); !news.empty())
      attendance_.greeting = std::move(news);
    terminal::MatchScreen screen(visit_.session(), attendance_);
    attendance_.greeting.clear();
    attendance_.rings = false;
    try {
      visit_.show(screen);
      attendance_.promise = screen.promise();
      more = go_on(screen);
    } catch (const std::exception&) {
      leave_word(screen);
      throw;
    }
    if (!more) leave_word(screen);
  }
  visit_.session().request({{"type", "unwatch"}, {"topic", attendance_.match}}, {});
}

std::vector<terminal::Level> Sitting::levels() {
  const Json reply = visit_.call({{"type", "levels"}});
  std::vector<terminal::Level> all;
  for (const Field& level : Field(reply)["levels"].items(terminal::max_state_items)) {
    all.push_back(terminal::read_level(level));
  }
  if (all.empty()) throw std::runtime_error(say::no_levels());
  return all;
}

const client::Topic& Sitting::topic() {
  const client::Topic* known = visit_.session().topic(attendance_.match);
  if (known == nullptr) throw std::runtime_error(terminal::refusal_text({"not_found"}));
  return *known;
}

bool Sitting::go_on(const terminal::MatchScreen& screen) {
  switch (screen.next()) {
    case Next::quit: return false;
    case Next::levels: return pick_level();
    case Next::next_level: return play_next_level();
    case Next::new_opponent: return seek(Json(seek_));
    case Next::again: play_again(); break;
    case Next::rematch: {
      const std::string next = screen.table().rematch;
      const bool seated = attendance_.seated;
      visit_.call({{"type", seated ? "join" : "watch"},
                   {seated ? "match" : "topic", next},
                   {"passcode", topic().passcode}});
      turn_to(next, seated);
      attendance_.promise = screen.rematch_promise();
      break;
    }
    case Next::replay:
    case Next::analysis:
      if (const auto record = visit_.fetch_record(attendance_.match)) {
        visit_.detour([&] {
          show_replay(visit_, *record,
                      {.source = attendance_.match, .analyse = screen.next() == Next::analysis});
        });
      } else {
        attendance_.greeting = record.error();
      }
      break;
  }
  return true;
}

void Sitting::play_again() {
  const Field last(state());
  create(order_.is_null() ? Json{{"game", last["game"].json()}, {"options", last["options"].json()}}
                          : order_);
}

void Sitting::play_level(const std::string& id) {
  create({{"game", "match3"}, {"options", {{"level", id}}}});
}

bool Sitting::play_next_level() {
  const auto all = levels();
  const auto last = std::ranges::find(all, level_of(state()), &terminal::Level::id);
  if (all.end() - last < 2) return pick_level();
  play_level(std::next(last)->id);
  return true;
}

void Sitting::leave_word(const terminal::MatchScreen& screen) {
  for (const std::string& line : screen.summary()) visit_.print(line);
  const auto& outage = visit_.session().outage();
  if (visit_.session().topic(attendance_.match) == nullptr || (outage && outage->final())) return;
  if (Field(state())["status"].json() == "finished") {
    visit_.print(say::see_again(visit_.command_for("replay", attendance_.match)));
  } else if (attendance_.seated) {
    visit_.print(say::come_back(visit_.command_for("join", attendance_.match)));
  }
}

void Sitting::turn_to(const std::string& match, bool seated) {
  if (!attendance_.match.empty()) {
    visit_.session().request({{"type", "unwatch"}, {"topic", attendance_.match}}, {});
  }
  attendance_ = {.match = match,
                 .seated = seated,
                 .link = visit_.link_to(match),
                 .command = visit_.opponents_command(match),
                 .sought = !seek_.is_null(),
                 .draft = attendance_.draft};
}

}  // namespace inarow::cli
