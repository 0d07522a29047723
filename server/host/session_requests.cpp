#include "server/host/session.hpp"

namespace inarow::host {
namespace {

bool may_lead_to_rematch(const Json& action) {
  const std::string_view type = wire::type_of(action);
  return type == "accept" || (type == "offer" && action.value("kind", Json()) == "rematch");
}

bool needs_hello(const wire::Body& body) {
  return !std::holds_alternative<wire::Hello>(body) && !std::holds_alternative<wire::Login>(body) &&
         !std::holds_alternative<wire::Admin>(body);
}

}  // namespace

void Session::receive(std::string_view text) {
  const Limits& limits = services().limits;
  wire::Request request = wire::parse_request(text, limits.request);
  request_id_ = std::move(request.id);
  serving_ = true;
  if (auto refusal =
          services().gate.use(requests_, limits.requests, "Too many requests. Slow down.")) {
    return reply(fail(std::move(*refusal)));
  }
  if (!request.body) return reply(fail(std::move(request.body.error())));
  if (!greeted() && needs_hello(*request.body)) {
    return reply(refuse(Code::unauthorized, "Send 'hello' first."));
  }
  std::visit([this](auto& body) { serve(std::move(body)); }, *request.body);
}

void Session::receive_unreadable(std::string why) {
  request_id_ = nullptr;
  reply(refuse(Code::bad_request, std::move(why)));
}

void Session::serve(const wire::Hello& hello) {
  if (greeted()) {
    return reply(refuse(Code::bad_request, "This connection has said 'hello' already."));
  }
  if (!hello.token.empty()) return greet(Json(hello.token));
  desk::add_guest(caller(), hello, [self = shared_from_this()](wire::Answer token) {
    self->greet(std::move(token));
  });
}

void Session::serve(const wire::Login& login) {
  desk::log_in(caller(), login,
               [self = shared_from_this()](wire::Answer token) { self->greet(std::move(token)); });
}

void Session::serve(const wire::Logout& logout) { desk::serve(caller(), logout, leaver()); }

void Session::serve(const wire::DeleteAccount& deletion) {
  desk::serve(caller(), deletion, leaver());
}

void Session::serve(const wire::Create& create) {
  desk::create(caller(), create, make_room_for(""), subscriber());
}

void Session::serve(const wire::AcceptSeek& accept) {
  desk::accept_seek(caller(), accept, make_room_for(""), subscriber());
}

void Session::serve(const wire::Join& join) {
  with_standing([this, join](Standing standing) {
    subscribe(join.match, job::Join{join, std::move(standing)});
  });
}

void Session::serve(const wire::Watch& watch) {
  subscribe(watch.topic, job::Watch{watch.passcode});
}

void Session::serve(const wire::Unwatch& unwatch) {
  if (!topics_.contains(unwatch.topic)) return reply({});
  leave(unwatch.topic, replier());
}

void Session::serve(wire::Act act) {
  const std::string match = act.match;
  if (!may_lead_to_rematch(act.action)) {
    return submit(match, job::Act{std::move(act)}, replier(match));
  }
  with_standing([this, act = std::move(act)](Standing standing) {
    if (!standing.over_limit && wire::type_of(act.action) == "offer") {
      standing.over_limit = services().gate.use(Counted::creations, address_);
    }
    submit(act.match, job::Act{act, std::move(standing)}, replier(act.match));
  });
}

void Session::serve(const wire::Hint& hint) { submit(hint.match, job::Hint{}, replier()); }

void Session::serve(const wire::Chat& chat) {
  if (auto refusal = services().gate.use(Counted::chat, peer_->player)) {
    return reply(fail(std::move(*refusal)));
  }
  with_standing([this, chat](Standing standing) {
    if (standing.silenced) return reply(forbid("muted", "An admin has turned off your chat."));
    submit(chat.match, job::Chat{chat, std::move(standing.player)}, replier(chat.match));
  });
}

void Session::serve(wire::AdvanceClock advance) {
  host_.advance_clock(advance.by, on(home_, replier()));
}

desk::Caller Session::caller() const {
  return {services(), home_, address_, greeted() ? peer_->player : "", token_hash_};
}

void Session::with_standing(std::function<void(Standing)> then) {
  services().store.read<Standing>(
      [&services = services(), player = peer_->player](store::Reader& reader) {
        return standing_of(reader, services, player);
      },
      home_,
      [self = shared_from_this(), then = std::move(then)](OrRefusal<Standing> standing) {
        if (!standing) return self->reply(fail(std::move(standing.error())));
        then(std::move(*standing));
      },
      peer_->requester());
}

Done Session::replier(std::string topic) {
  return [self = shared_from_this(), topic = std::move(topic)](const wire::Answer& answer) mutable {
    self->reply(answer, std::move(topic));
  };
}

Done Session::subscriber() {
  return [self = shared_from_this()](wire::Answer made) {
    if (!made) return self->reply(made);
    self->subscribe(made->at("match").get<std::string>(), job::Watch{}, *made);
  };
}

Done Session::leaver() {
  return [self = shared_from_this()](const wire::Answer& answer) {
    if (answer) self->forget_player();
    self->reply(answer);
  };
}

}  // namespace inarow::host
