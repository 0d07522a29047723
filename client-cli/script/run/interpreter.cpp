#include "client-cli/script/run/interpreter.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "client-cli/connection/random.hpp"
#include "client-cli/connection/retries.hpp"
#include "client-cli/games/catalog/catalog.hpp"
#include "common/core/text.hpp"

namespace inarow::script {
namespace {

// So that `retry` is safe wherever the protocol lets it be.
Json with_key(Json request) {
  if (client::takes_key(request)) request.emplace("key", client::random_word());
  return request;
}

template <class... Kinds>
bool is(const Step& step) {
  return (std::holds_alternative<Kinds>(step.what) || ...);
}

bool reads_view(const Step& step) {
  constexpr std::array views{"state", "seq", "presence", "chat",
                             "lobby", "me",  "event",    "study_state"};
  return std::ranges::any_of(views,
                             [&](const char* view) { return step.variables.contains(view); });
}

bool needs_server(const Step& step) {
  return reads_view(step) ||
         !is<step::Kill, step::Restart, step::Drop, step::Expect, step::Let, step::Print>(step);
}

}  // namespace

std::optional<Json> advance_clocks(Environment& environment, const Json& millis) {
  const auto& servers = environment.config().servers;
  for (auto server = servers.begin(); server != servers.end(); ++server) {
    if (std::find(servers.begin(), server, *server) != server) continue;
    // Not through the script's clients, which may all be away.
    Client clock(environment, "(clock)", *server);
    clock.connect();
    check_reply(clock, clock.ask({{"type", "hello"}}));
    Json reply = clock.ask({{"type", "advance_clock"}, {"ms", millis}});
    if (code_of(reply) != "ok") return std::optional<Json>(std::in_place, std::move(reply));
  }
  return std::nullopt;
}

void Interpreter::execute(const Step& step) {
  environment_.transcribe(fmt::format("# {}: {}", step.line, step.source));
  line_ = step.line;
  if (killed_ && needs_server(step))
    throw Failure{"The server is down after 'kill'. This step needs a 'restart' before it."};
  update_views(step);
  for (Member* viewer : viewers_of(step)) {
    subject_ = viewer;
    std::visit([this](const auto& what) { take(what); }, step.what);
    if (!is<step::Expect, step::Board>(step)) break;
  }
  test_.gather_spectators();
}

void Interpreter::conclude() {
  environment_.transcribe("# The end");
  for (Member& member : test_.members()) {
    if (!member.connected()) continue;
    for (const std::string& match : member.matches()) member.refresh(match);
    for (const std::string& topic : member.tournaments_and_studies()) member.refresh(topic);
    if (member.topic(own_topic) != nullptr) member.refresh(own_topic);
  }
}

void Interpreter::update_views(const Step& step) {
  if (is<step::Send>(step)) {
    // All at the start of a race: a sync between two of its requests would decide it.
    for (Member& member : test_.members()) {
      if (member.connected() && member.has_topics()) member.catch_up();
    }
    return;
  }
  const auto* receive = std::get_if<step::Receive>(&step.what);
  const bool expects_none = receive != nullptr && receive->none;
  if (!expects_none && !reads_view(step)) return;
  const bool is_check = expects_none || is<step::Expect, step::Board>(step);
  if (is_check || is<step::Let, step::Print>(step)) await_sends();
  for (Member* viewer : viewers_of(step)) {
    if (is_check || viewer->connected()) viewer->catch_up();
  }
}

void Interpreter::await_sends() {
  for (const Sent& sent : unclaimed_) {
    if (sent.sender->connected()) std::ignore = sent.sender->reply_to(*sent.exchange);
  }
}

std::vector<TestState::Member*> Interpreter::viewers_of(const Step& step) {
  if (!step.client.empty()) return {&test_.named(step.client)};
  for (const char* view : {"state", "seq", "presence", "chat"}) {
    if (step.variables.contains(view)) return test_.following(test_.match());
  }
  if (step.variables.contains("lobby")) return test_.following(lobby_topic);
  if (step.variables.contains("me")) return test_.following(own_topic);
  if (step.variables.contains("event")) return test_.following(test_.tournament());
  if (step.variables.contains("study_state")) return test_.following(test_.study());
  return {nullptr};
}

Json Interpreter::value_of(const Template& value) const { return test_.value_of(value, subject_); }

Json Interpreter::exchange(Member& member, Json request, const Outcome& outcome) {
  // First, so that `$reply` and `$match` in it are those from before the request.
  const Json fields = value_of(outcome.fields);
  member.last_request = with_key(std::move(request));
  const bool patient = outcome.code != "rate_limited" && outcome.code != "any";
  Json reply = patient ? member.ask(member.last_request)
                       : member.reply_to(*member.send(member.last_request));
  check_reply(member, reply, outcome.code, fields);
  test_.note_reply(member.last_request, reply);
  return reply;
}

Json Interpreter::act(Member& member, Json action, const Outcome& outcome) {
  return exchange(
      member, {{"type", "act"}, {"match", test_.match()}, {"action", std::move(action)}}, outcome);
}

TestState::Member& Interpreter::mover(Member* last) {
  // Whoever has just moved was sent the patch before the reply.
  const bool is_current = last != nullptr && last->topic(test_.match()) != nullptr;
  Member& viewer = is_current ? *last : *test_.following(test_.match()).front();
  if (!is_current) viewer.catch_up();
  Json state;
  const auto bot_has_moved = [&] {
    state = test_.value_of("${state}", &viewer);
    const auto next = Field(state)["position"].find("turn");
    return !next || !state["seats"][next->integer(0, 1)]["player"].contains("level");
  };
  if (!viewer.until(bot_has_moved))
    throw Failure{"The bot did not move " + environment_.within() + "."};
  const auto turn = Field(state)["position"].find("turn");
  if (!turn) {
    throw Failure{"It is nobody's turn.", "a match of turns in play",
                  fmt::format("a {} match that is {}", shown(Field(state)["game"].json()),
                              shown(Field(state)["status"].json()))};
  }
  const int seat = turn->integer(0, 1);
  const Json id = test_.value_of(fmt::format("${{state/seats/{}/player/id}}", seat), &viewer);
  for (Member& member : test_.members()) {
    if (member.connected() && member.identity().value("id", Json()) == id) return member;
  }
  throw Failure{fmt::format("It is the turn of seat {}, which no connected client holds.", seat)};
}

void Interpreter::take(const step::Connect& step) {
  for (const std::string& name : step.names) test_.add(name, step.role);
}

void Interpreter::take(const step::Start& step) {
  std::vector<Member*> players;
  for (Member& member : test_.members()) {
    if (member.role == Role::player) players.push_back(&member);
  }
  const Json request = value_of(step.request);
  exchange(*players.front(), request);
  if (test_.value_of("${state/status}", players.front()) != "waiting") return;
  if (players.size() < 2) throw Failure{"This game needs a second name after 'players'."};
  Json join{{"type", "join"}, {"match", test_.match()}};
  if (request.contains("passcode")) join["passcode"] = request["passcode"];
  exchange(*players[1], std::move(join));
}

void Interpreter::take(const step::Play& step) {
  const Json points = value_of(step.points);
  Member* last = nullptr;
  for (std::size_t i = 0; i < points.size(); ++i) {
    const Json action =
        points[i] == "pass" ? Json{{"type", "pass"}} : Json{{"type", "place"}, {"at", points[i]}};
    try {
      last = &mover(last);
      act(*last, action, i + 1 == points.size() ? step.last : Outcome{});
    } catch (Failure& failure) {
      failure.message = fmt::format("At {}: {}", excerpt(plain_text(points[i])), failure.message);
      throw;
    }
  }
}

void Interpreter::take(const step::Autoplay& step) {
  subject_->catch_up();
  for (int made = 0; !step.swaps || made < *step.swaps; ++made) {
    const auto seat = subject_->seat_in(test_.match());
    if (!seat) throw Failure{subject_->name() + " has no seat in the current match."};
    const Json state = value_of("${state}");
    const auto autoplay = terminal::game_named(plain_text(state.at("game"))).script.autoplay;
    if (autoplay == nullptr) throw Failure{"This game has no autoplay."};
    const auto action = autoplay(Field(state), *seat, !step.swaps);
    if (!action) return;
    act(*subject_, *action);
  }
}

void Interpreter::take(const step::JoinGame& /*step*/) {
  const std::string tournament = test_.tournament();
  check_reply(*subject_, subject_->ask({{"type", "watch"}, {"topic", own_topic}}, true));
  subject_->catch_up();
  std::string found;
  const auto has_game = [&] {
    const auto* own = subject_->topic(own_topic);
    if (own == nullptr) return false;
    for (const auto& entry : Field(own->replica.state())["matches"].json().items()) {
      const Json& match = entry.value();
      if (match.value("tournament", Json()) == tournament &&
          match.value("status", Json()) == "playing")
        found = entry.key();
    }
    return !found.empty();
  };
  if (!subject_->until(has_game))
    throw Failure{fmt::format("{} was given no game {}.", subject_->name(), environment_.within())};
  exchange(*subject_, {{"type", "join"}, {"match", found}});
}

void Interpreter::take(const step::Ask& step) {
  exchange(*subject_, value_of(step.request), step.outcome);
}

void Interpreter::take(const step::Send& step) {
  subject_->last_request = with_key(value_of(step.request));
  unclaimed_.push_back({subject_, subject_->send(subject_->last_request)});
}

void Interpreter::take(const step::Replies& step) {
  Json replies = Json::array();
  const auto is_due = [this](const Sent& sent) {
    return subject_ == nullptr || sent.sender == subject_;
  };
  for (const Sent& sent : unclaimed_) {
    if (!is_due(sent)) continue;
    replies.push_back(sent.sender->reply_to(*sent.exchange));
    test_.note_reply(sent.exchange->request, replies.back());
  }
  unclaimed_.remove_if(is_due);
  check_codes(step.codes, replies);
  test_.set("replies", std::move(replies));
}

void Interpreter::take(const step::Retry& step) {
  if (subject_->last_request.is_null()) throw Failure{"This client has sent no request yet."};
  exchange(*subject_, subject_->last_request, step.outcome);
}

void Interpreter::take(const step::Sync& /*step*/) {
  await_sends();
  subject_->sync();
}

void Interpreter::take(const step::Let& step) { test_.set(step.name, value_of(step.value)); }

void Interpreter::take(const step::Print& step) {
  environment_.config().print(line_, printable(plain_text(value_of(step.value))));
}

void Interpreter::take(const step::Advance& step) {
  if (const auto refusal = advance_clocks(environment_, value_of(step.millis))) {
    throw Failure{"The clock did not move.", "ok", shown(*refusal)};
  }
}

}  // namespace inarow::script
