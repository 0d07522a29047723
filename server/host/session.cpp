#include "server/host/session.hpp"

#include <fmt/core.h>

#include "server/match/entry_json.hpp"

namespace inarow::host {
namespace {

bool may_lead_to_rematch(const Json& action) {
  const Json& type = action.at("type");
  return type == "accept" || (type == "offer" && action.value("kind", Json()) == "rematch");
}

}  // namespace

Session::Session(Host& host, Executor& home, std::string address, std::function<void()> has_output)
    : host_(host),
      home_(home),
      desk_(host.services(), home),
      address_(std::move(address)),
      has_output_(std::move(has_output)),
      outbox_(host.services().limits.outbox_bytes) {}

void Session::receive(std::string_view text) {
  wire::Request request = wire::parse_request(text, host_.services().limits.request);
  request_id_ = std::move(request.id);
  if (auto refusal = host_.count_request(requests_)) return reply(fail(std::move(*refusal)));
  if (!request.body) return reply(fail(std::move(request.body.error())));
  if (!greeted() && !std::holds_alternative<wire::Hello>(*request.body)) {
    return reply(refuse(Code::unauthorized, "Send 'hello' first."));
  }
  std::visit([this](auto& body) { serve(std::move(body)); }, *request.body);
}

void Session::receive_unreadable(std::string why) {
  request_id_ = nullptr;
  reply(refuse(Code::bad_request, std::move(why)));
}

SharedFrame Session::next_frame() {
  SharedFrame frame = outbox_.pop();
  catch_up();
  return frame;
}

void Session::send_heartbeat() {
  if (!greeted()) return;
  queue(std::make_shared<Frame>(Frame{Frame::Kind::heartbeat, wire::heartbeat(outbox_.latest())}));
}

void Session::set_round_trip(Millis time) {
  // Real milliseconds would blur the exact deadlines that a test clock is for.
  if (!host_.has_test_clock()) round_trip_ = time;
}

void Session::close() {
  closed_ = true;
  for (const std::string& topic : std::exchange(topics_, {})) {
    host_.services().router.submit(topic, {job::Leave{}, shared_from_this()});
  }
}

void Session::send(SharedFrame frame) {
  home_.post([self = shared_from_this(), frame = std::move(frame)] { self->queue(frame); });
}

void Session::serve(const wire::Hello& hello) {
  if (greeted())
    return reply(refuse(Code::bad_request, "This connection has said 'hello' already."));
  auto welcome = [this, self = shared_from_this()](OrRefusal<FrontDesk::Welcome> found) {
    if (!found) return reply(fail(std::move(found.error())));
    player_ = std::move(found->player);
    reply(Json{{"protocol", wire::protocol_version},
               {"player", match::write_player(player_)},
               {"token", found->token},
               {"matches", found->matches}});
  };
  if (!hello.token.empty()) return desk_.find_player(hello.token, welcome);
  if (auto refusal = host_.count_guest(address_)) return reply(fail(std::move(*refusal)));
  desk_.add_guest(hello.name, welcome);
}

void Session::serve(const wire::Create& create) {
  if (auto refusal = make_room_for("")) return reply(fail(std::move(*refusal)));
  desk_.create(player_, create, [this, self = shared_from_this()](OrRefusal<store::Creation> made) {
    if (!made) return reply(fail(std::move(made.error())));
    subscribe(made->match, job::Watch{}, {{"match", made->match}, {"seat", made->seat}});
  });
}

void Session::serve(const wire::Join& join) {
  if (!host_.services().limits.rates) return subscribe(join.match, job::Join{join});
  desk_.standing(player_.id, [this, self = shared_from_this(), join](auto standing) {
    if (!standing) return reply(fail(std::move(standing.error())));
    subscribe(join.match, job::Join{join, std::move(standing->over_limit)});
  });
}

void Session::serve(const wire::Watch& watch) { subscribe(watch.topic, job::Watch{}); }

void Session::serve(const wire::Unwatch& unwatch) {
  if (!topics_.contains(unwatch.topic)) return reply({});
  leave(unwatch.topic, replier());
}

void Session::serve(wire::Act act) {
  const std::string match = act.match;
  if (!may_lead_to_rematch(act.action))
    return submit(match, job::Act{std::move(act)}, replier(match));
  desk_.standing(player_.id,
                 [this, self = shared_from_this(), act = std::move(act)](auto standing) {
                   if (!standing) return reply(fail(std::move(standing.error())));
                   submit(act.match, job::Act{act, standing->next_secret, standing->over_limit},
                          replier(act.match));
                 });
}

void Session::serve(const wire::Hint& hint) { submit(hint.match, job::Hint{}, replier()); }

void Session::serve(wire::Levels) { desk_.levels(player_.id, replier()); }

void Session::serve(wire::Commitment) { desk_.commitments(player_.id, replier()); }

void Session::serve(wire::AdvanceClock advance) {
  host_.advance_clock(advance.by, here(replier()));
}

std::optional<Refusal> Session::make_room_for(const std::string& topic) {
  const Limits& limits = host_.services().limits;
  const std::size_t most = limits.subscriptions;
  if (topics_.size() < most || topics_.contains(topic)) return std::nullopt;
  if (!finished_.empty()) {
    const std::string oldest = finished_.front();
    leave(oldest, [](const wire::Answer&) {});
    return std::nullopt;
  }
  if (!limits.rates) return std::nullopt;
  return Refusal{
      Code::rate_limited,
      fmt::format("A connection may follow {} unfinished matches. Unwatch one first.", most)};
}

void Session::subscribe(const std::string& topic, Job::What what, Json extra) {
  if (closed_) return;
  if (auto refusal = make_room_for(topic)) return reply(fail(std::move(*refusal)));
  // Noted now, so that a close before the answer still leaves the room.
  const bool added = topics_.insert(topic).second;
  submit(topic, std::move(what),
         [this, topic, added, extra = std::move(extra)](wire::Answer answer) {
           if (!answer && added) topics_.erase(topic);
           if (answer && !extra.is_null()) answer = extra;
           reply(std::move(answer), topic);
         });
}

void Session::leave(const std::string& topic, Done done) {
  topics_.erase(topic);
  finished_.remove(topic);
  submit(topic, job::Leave{}, [this, topic, done = std::move(done)](wire::Answer answer) {
    if (!topics_.contains(topic)) outbox_.forget(topic);
    done(std::move(answer));
  });
}

void Session::submit(const std::string& match, Job::What what, Done done) {
  host_.services().router.submit(match,
                                 {std::move(what), shared_from_this(), here(std::move(done))});
}

Done Session::here(Done done) {
  return [self = shared_from_this(), done = std::move(done)](wire::Answer answer) {
    self->home_.post(
        [self, done, answer = std::move(answer)]() mutable { done(std::move(answer)); });
  };
}

Done Session::replier(std::string topic) {
  return [self = shared_from_this(), topic = std::move(topic)](wire::Answer answer) {
    self->reply(std::move(answer), topic);
  };
}

void Session::reply(wire::Answer answer, std::string topic) {
  queue(std::make_shared<Frame>(
      Frame{Frame::Kind::reply, wire::reply(request_id_, std::move(answer)), std::move(topic)}));
}

void Session::queue(SharedFrame frame) {
  if (closed_) return;
  if (frame->finished && topics_.contains(frame->topic)) {
    finished_.remove(frame->topic);
    finished_.push_back(frame->topic);
  }
  outbox_.push(std::move(frame));
  has_output_();
}

// One topic at a time, or the snapshots could overflow the outbox again. Only as frames are taken,
// so a client that reads nothing costs nothing more.
void Session::catch_up() {
  if (resyncing_) return;
  const auto topic = outbox_.wanted();
  if (!topic) return;
  resyncing_ = true;
  submit(*topic, job::Resync{}, [this, topic = *topic](const wire::Answer& answer) {
    resyncing_ = false;
    if (!answer) outbox_.forget(topic);
    if (!closed_) has_output_();
  });
}

}  // namespace inarow::host
