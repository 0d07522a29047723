#include "client-cli/commands/match_loop.hpp"

#include <optional>
#include <string>
#include "client-cli/commands/players.hpp"
#include "client-cli/connection/random.hpp"
#include "client-cli/games/catalog/refusals.hpp"
#include "client-cli/games/match3/descriptor.hpp"
#include "client-cli/games/match3/scores.hpp"
#include "client-cli/games/match3/words.hpp"
#include "client-cli/screens/lobby/own_matches.hpp"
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

void MatchLoop::create(Json request) {
  last_create_ = request;
  if (resume_level(request)) return;
  request["type"] = "create";
  const bool uses_secret = terminal::uses_secret(request);
  std::optional<client::Commitments> commitments;
  client::Reply reply;
  for (int tries = 0; tries < client::max_commitment_tries; ++tries) {
    if (uses_secret) {
      commitments = client::commitments_in(context_.call({{"type", "commitment"}}));
      request.update(
          {{"commitment", or_null(commitments->commitment)}, {"nonce", client::random_word()}});
    }
    reply = context_.try_call(request);
    if (reply || reply.error().code != "stale") break;
  }
  if (!reply) throw Declined(terminal::refusal_text(reply.error()));
  turn_to(Field(*reply)["match"].text(1, terminal::max_state_items), true);
  if (Field(*reply).find("resumed")) {
    params_.greeting = say::daily_resumed();
  } else {
    params_.commitments = commitments;
  }
  if (Field(state())["status"].json() != "waiting") return;
  context_.print(context_.is_private() ? say::invite_here(params_.command)
                                       : say::invite(params_.link));
}

bool MatchLoop::resume_level(const Json& request) {
  const Field options = Field(request)["options"];
  const auto level = options.find("level");
  const auto mode = options.find("mode");
  if (!level || (mode && mode->json() != "solo") || options.find("seed")) return false;
  const auto match =
      terminal::unfinished_level(context_.watch_me(), level->text(0, terminal::max_state_items));
  // The topic may not know yet that the match in view is over.
  if (!match || *match == params_.match) return false;
  join(*match, std::nullopt);
  params_.greeting = say::level_resumed();
  return true;
}

void MatchLoop::join(const std::string& match, std::optional<std::string> passcode) {
  // Watching first shows us the commitment before the server sees our nonce.
  watch(match, std::move(passcode));
  const auto view = terminal::read_match_view(Field(state()), context_.session().player().id, {});
  if (!view.my_seat() && view.ending) return;
  Json request{{"type", "join"}, {"match", match}, {"passcode", topic().passcode}};
  if (const Field position = Field(state())["position"];
      position.has("commitment") && view.tournament.empty()) {
    params_.commitments =
        context_.seeker().commitments_for(match).value_or(client::commitments_in(position.json()));
    request["nonce"] = client::random_word();
  }
  const auto reply = context_.try_call(std::move(request));
  if (!reply && reply.error().code != "match_full") {
    throw Declined(terminal::refusal_text(reply.error()));
  }
  params_.seated = reply.has_value();
  if (!reply) params_.greeting = say::watching_instead();
  if (view.waiting && view.my_seat()) params_.greeting = say::own_game();
  if (view.ending && !view.offer)
    context_.session().request({{"type", "dismiss"}, {"match", match}}, {});
}

void MatchLoop::watch(const std::string& match, std::optional<std::string> passcode) {
  const auto look = [&] {
    Json request{{"type", "watch"}, {"topic", match}};
    if (passcode && !passcode->empty()) request["passcode"] = *passcode;
    return context_.try_call(std::move(request));
  };
  auto reply = look();
  if (!reply && reply.error().reason == "passcode" && !passcode) {
    passcode = context_.ask(say::ask_passcode(), terminal::Echo::on);
    reply = look();
  }
  if (!reply) throw Declined(terminal::refusal_text(reply.error()));
  turn_to(match, false);
}

bool MatchLoop::pick_level() {
  const auto all = levels();
  const std::string last = has_match() ? level_of(state()) : "";
  auto start = std::ranges::find_if(all, [&](const terminal::Level& level) {
    return last.empty() ? level.best_stars == 0 && !level.goals.empty() : level.id == last;
  });
  if (start == all.end()) start = all.begin();
  terminal::ListScreen screen(terminal::level_list(all), start - all.begin());
  context_.show(screen);
  if (screen.picked()) play_level(all[*screen.picked()].id);
  return screen.picked().has_value();
}

void MatchLoop::run() {
  if (params_.seated) context_.note_visit(params_.match);
  if (Field(state()).find("tournament")) params_.draft = context_.event_draft();
  for (bool more = true; more;) {
    if (std::string news = context_.take_news(); !news.empty()) params_.greeting = std::move(news);
    terminal::MatchScreen screen(context_.session(), params_);
    params_.greeting.clear();
    params_.rings = false;
    try {
      context_.show(screen);
      params_.commitments = screen.commitments();
      more = go_on(screen);
    } catch (const std::exception&) {
      print_summary(screen);
      throw;
    }
    if (!more) print_summary(screen);
  }
}

std::vector<terminal::Level> MatchLoop::levels() {
  const Json reply = context_.call({{"type", "levels"}});
  std::vector<terminal::Level> all;
  for (const Field& level : Field(reply)["levels"].items(terminal::max_state_items)) {
    all.push_back(terminal::read_level(level));
    const auto match = terminal::unfinished_level(context_.watch_me(), all.back().id);
    all.back().unfinished = match && *match != params_.match;
  }
  if (all.empty()) throw std::runtime_error(say::no_levels());
  return all;
}

const client::Topic& MatchLoop::topic() {
  const client::Topic* known = context_.session().topic(params_.match);
  if (known == nullptr) throw std::runtime_error(terminal::refusal_text({"not_found"}));
  return *known;
}

bool MatchLoop::go_on(const terminal::MatchScreen& screen) {
  switch (screen.next()) {
    case Next::quit: return false;
    case Next::standings:
      if (from_ == From::standings) return false;
      throw Jump({screen.view().tournament});
    case Next::levels: return pick_level();
    case Next::next_level: return play_next_level();
    case Next::new_opponent: return seek(Json(seek_));
    case Next::challenge:
    case Next::profile: meet_again(screen); break;
    case Next::report:
      params_.greeting = report_player(context_, screen.reported(), params_.match);
      break;
    case Next::again: play_again(); break;
    case Next::rematch: {
      const std::string next = screen.view().rematch;
      const bool seated = params_.seated;
      context_.call({{"type", seated ? "join" : "watch"},
                     {seated ? "match" : "topic", next},
                     {"passcode", topic().passcode}});
      turn_to(next, seated);
      params_.commitments = screen.rematch_commitments();
      break;
    }
    case Next::replay:
    case Next::analysis:
      if (const auto record = context_.fetch_record(params_.match)) {
        context_.nest([&] {
          show_replay(context_, *record,
                      {.source = params_.match, .analyse = screen.next() == Next::analysis},
                      params_.match);
        });
      } else {
        params_.greeting = record.error();
      }
      break;
  }
  return true;
}

void MatchLoop::meet_again(const terminal::MatchScreen& screen) {
  const terminal::Person& rival = screen.view().players[other(*screen.view().my_seat())];
  try {
    context_.nest([&] {
      if (screen.next() == Next::challenge) return challenge(context_, rival);
      show_profile(context_, {{"player", rival.id}});
    });
  } catch (const Declined& declined) {
    params_.greeting = declined.what();
  }
}

void MatchLoop::play_again() {
  const Field last(state());
  create(last_create_.is_null()
             ? Json{{"game", last["game"].json()}, {"options", last["options"].json()}}
             : last_create_);
}

void MatchLoop::play_level(const std::string& id) {
  create({{"game", terminal::match3_descriptor.name}, {"options", {{"level", id}}}});
}

bool MatchLoop::play_next_level() {
  const auto all = levels();
  const auto last = std::ranges::find(all, level_of(state()), &terminal::Level::id);
  if (all.end() - last < 2) return pick_level();
  play_level(std::next(last)->id);
  return true;
}

void MatchLoop::print_summary(const terminal::MatchScreen& screen) {
  for (const std::string& line : screen.summary()) context_.print(line);
  const auto& outage = context_.session().outage();
  if (context_.session().topic(params_.match) == nullptr || (outage && outage->final())) return;
  if (Field(state())["status"].json() == "finished") {
    context_.print(say::see_again(context_.command_for("replay", params_.match)));
  } else if (params_.seated) {
    context_.print(say::come_back(context_.command_for("join", params_.match)));
  }
}

void MatchLoop::unwatch() {
  if (has_match()) context_.session().request({{"type", "unwatch"}, {"topic", params_.match}}, {});
}

void MatchLoop::turn_to(const std::string& match, bool seated) {
  unwatch();
  params_ = {.match = match,
             .seated = seated,
             .link = context_.link_to(match),
             .command = context_.opponents_command(match),
             .sought = !seek_.is_null(),
             .draft = params_.draft};
}

}  // namespace inarow::cli
