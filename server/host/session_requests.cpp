#include "server/host/session.hpp"
#include "server/host/tournaments/commands.hpp"

namespace inarow::host {
namespace {

bool may_lead_to_rematch(const wire::Action& action) {
  const std::string_view type = action.type();
  return type == "accept" || (type == "offer" && action.json().value("kind", Json()) == "rematch");
}

template <class... Kinds>
bool is_one_of(const wire::Body& body) {
  return (std::holds_alternative<Kinds>(body) || ...);
}

bool needs_hello(const wire::Body& body) {
  return !is_one_of<wire::Hello, wire::Login, wire::Recover, wire::Admin, wire::Sync>(body);
}

// Where guests can't play.
bool needs_account(const wire::Body& body) {
  const auto* watch = std::get_if<wire::Watch>(&body);
  return needs_hello(body) && (watch == nullptr || watch->topic != wire::own_topic) &&
         !is_one_of<wire::Register, wire::Logout, wire::DeleteAccount, wire::Unwatch>(body);
}

}  // namespace

void Session::receive(std::string_view text) {
  const Cause::Scope scope(services().barriers.begin());
  const Limits& limits = services().limits;
  wire::Request request = wire::parse_request(text, limits.request);
  request_id_ = std::move(request.id);
  serving_ = true;
  if (auto refusal =
          services().rates.use(requests_, limits.requests, "Too many requests. Slow down.")) {
    return reply(fail(std::move(*refusal)));
  }
  if (!request.body) return reply(fail(std::move(request.body.error())));
  if (!greeted() && needs_hello(*request.body)) {
    return reply(refuse(Code::unauthorized, "Send 'hello' first."));
  }
  if (limits.guests_play || has_account_ || !needs_account(*request.body))
    return serve_body(std::move(*request.body));
  // They may have registered on any connection.
  with_status([this, body = std::move(*request.body)](const PlayerStatus& status) mutable {
    has_account_ = status.player.account;
    if (has_account_) return serve_body(std::move(body));
    reply(forbid("account_needed", "This server is for accounts. Register, or log in."));
  });
}

void Session::serve_body(wire::Body&& body) {
  std::visit([this](auto& request) { serve(std::move(request)); }, body);
}

void Session::receive_unreadable(std::string why) {
  request_id_ = nullptr;
  reply(refuse(Code::bad_request, std::move(why)));
}

void Session::serve(const wire::Hello& hello) {
  if (greeted()) {
    return reply(refuse(Code::bad_request, "This connection has said 'hello' already."));
  }
  if (!hello.token.empty()) return greet(Json{{"token", hello.token}});
  requests::add_guest(caller(), hello, greeter());
}

void Session::serve(const wire::Login& login) { requests::serve(caller(), login, greeter()); }

void Session::serve(const wire::Recover& recovery) {
  requests::serve(caller(), recovery, greeter());
}

void Session::serve(const wire::Logout& logout) {
  requests::serve(caller(), logout, sign_out_then_reply());
}

void Session::serve(const wire::DeleteAccount& deletion) {
  requests::serve(caller(), deletion, sign_out_then_reply());
}

void Session::serve(const wire::Create& create) {
  requests::create(caller(), create, free_subscription_slot(""), subscriber());
}

void Session::serve(const wire::AcceptSeek& accept) {
  requests::accept_seek(caller(), accept, free_subscription_slot(""), subscriber());
}

void Session::serve(const wire::Join& join) {
  with_status([this, join](PlayerStatus status) {
    subscribe(join.match, match_command(job::Join{join, std::move(status)}));
  });
}

void Session::serve(const wire::Watch& watch) {
  subscribe(watch.topic, job::Watch{watch.passcode});
}

void Session::serve(const wire::Unwatch& unwatch) {
  if (!topics_.contains(unwatch.topic)) return reply({});
  leave(unwatch.topic, replier());
}

void Session::serve(wire::Act&& act) {
  if (!may_lead_to_rematch(act.action)) return submit_act(std::move(act), std::nullopt);
  with_status([this, act = std::move(act)](PlayerStatus status) mutable {
    if (!status.over_limit && act.action.type() == "offer") {
      status.over_limit = services().rates.use(Counted::creations, address_);
    }
    submit_act(std::move(act), std::move(status));
  });
}

void Session::serve(const wire::Hint& hint) {
  submit(hint.match, match_command(job::Hint{}), replier());
}

void Session::serve(const wire::Chat& chat) {
  if (!services().limits.chat_is_on) return reply(forbid("chat_off", "This server has no chat."));
  if (auto refusal = services().rates.use(Counted::chat, peer_->player)) {
    return reply(fail(std::move(*refusal)));
  }
  with_status([this, chat](PlayerStatus status) {
    if (status.silenced) return reply(forbid("muted", "A moderator has turned off your chat."));
    submit(chat.match, match_command(job::Chat{chat, std::move(status.player)}),
           replier(chat.match));
  });
}

void Session::serve(const wire::CreateTournament& create) {
  if (auto refusal = free_subscription_slot("")) return reply(fail(std::move(*refusal)));
  requests::serve(caller(), create, subscriber("tournament"));
}

void Session::serve(const wire::Enter& enter) {
  with_status([this, enter](PlayerStatus status) {
    subscribe(enter.tournament, tournament_command(job::Enter{enter, std::move(status)}));
  });
}

void Session::serve(const wire::Leave& leave) {
  submit(leave.tournament, tournament_command(leave), replier(leave.tournament));
}

void Session::serve(const wire::Direct& direct) {
  with_status([this, direct](PlayerStatus status) {
    submit(direct.tournament, tournament_command(job::Direct{direct, std::move(status)}),
           replier(direct.tournament));
  });
}

void Session::serve(const wire::Standings& standings) {
  submit(standings.tournament, tournament_command(standings), replier());
}

void Session::serve(wire::AdvanceClock advance) {
  host_.advance_clock(advance.by, on(home_, replier()));
}

void Session::serve(wire::Sync) {
  if (auto refusal = services().rates.use(Counted::queries, address_))
    return reply(fail(std::move(*refusal)));
  const auto finish = [done = on(home_, replier(Outbox::every_topic))](bool settled) {
    done(settled ? wire::Answer() : fail(unavailable()));
  };
  services().barriers.wait(home_, [&others = services().other_nodes, finish](bool settled) {
    settled ? others.settle(finish) : finish(false);
  });
}

requests::Caller Session::caller() const {
  return {services(), home_, address_, greeted() ? peer_->player : "", token_hash_};
}

void Session::with_status(std::function<void(PlayerStatus)> then) {
  services().store.read<PlayerStatus>(
      [&services = services(), player = peer_->player](store::Reader& reader) {
        return status_of(reader, services, player);
      },
      home_,
      [self = shared_from_this(), then = std::move(then)](OrRefusal<PlayerStatus> status) {
        if (!status) return self->reply(fail(std::move(status.error())));
        then(std::move(*status));
      },
      peer_->requester());
}

Done Session::replier(std::string topic) {
  return [self = shared_from_this(), topic = std::move(topic)](const wire::Answer& answer) mutable {
    self->reply(answer, std::move(topic));
  };
}

Done Session::greeter() {
  return [self = shared_from_this()](const wire::Answer& admitted) { self->greet(admitted); };
}

Done Session::subscriber(const char* topic) {
  return [self = shared_from_this(), topic](wire::Answer made) {
    if (!made) return self->reply(made);
    self->subscribe(made->at(topic).get<std::string>(), job::Watch{}, *made);
  };
}

Done Session::sign_out_then_reply() {
  return [self = shared_from_this()](const wire::Answer& answer) {
    if (answer) self->forget_player();
    self->reply(answer);
  };
}

}  // namespace inarow::host
