#include "server/host/session.hpp"

#include <fmt/core.h>

namespace inarow::host {

class Session::OwnPeer final : public Peer {
 public:
  OwnPeer(Requester who, std::weak_ptr<Session> session, Executor& home)
      : Peer(std::move(who)), session_(std::move(session)), home_(home) {}

  void send(SharedFrame frame) override {
    home_.dispatch([weak = session_, own = serial, frame = std::move(frame)]() mutable {
      if (const auto session = if_current(weak, own)) session->queue(std::move(frame));
    });
  }

  void sign_out(wire::SignOut reason) override {
    home_.post([weak = session_, own = serial, reason] {
      if (const auto session = if_current(weak, own)) session->sign_out(reason);
    });
  }

 private:
  // Null once the session has ended, or has another peer.
  static std::shared_ptr<Session> if_current(const std::weak_ptr<Session>& weak,
                                             std::uint64_t own) {
    auto session = weak.lock();
    if (!session || !session->peer_ || session->peer_->serial != own) return nullptr;
    return session;
  }

  std::weak_ptr<Session> session_;
  Executor& home_;
};

Session::Session(Host& host, Executor& home, std::string address, std::function<void()> has_output)
    : host_(host),
      home_(home),
      address_(std::move(address)),
      has_output_(std::move(has_output)),
      outbox_(host.services().limits.outbox_bytes, host.services().gauges.unsent_bytes) {}

SharedFrame Session::next_frame() {
  SharedFrame frame = outbox_.pop(resyncing_);
  catch_up();
  return frame;
}

void Session::send_heartbeat() {
  // So that nobody can hold the room for uploads for long.
  constexpr int upload_heartbeats = 6;
  if (studying_ && ++studying_->heartbeats > upload_heartbeats) std::ignore = take_upload();
  if (greeted()) queue(share({Frame::Kind::heartbeat, wire::heartbeat(outbox_.latest())}));
}

void Session::set_round_trip(Millis time) {
  // Real milliseconds would blur the exact deadlines that a test clock is for.
  if (greeted() && !host_.has_test_clock()) peer_->round_trip = time;
}

void Session::close() {
  const Cause::Scope scope(services().barriers.begin());
  closed_ = true;
  outbox_.clear();
  if (!serving_) forget_player();
}

void Session::greet(const wire::Answer& admitted) {
  if (!admitted) return reply(admitted);
  requests::welcome(
      caller(), admitted->at("token").get<std::string>(),
      [weak = weak_from_this(), &home = home_, address = address_](const std::string& player) {
        return std::make_shared<OwnPeer>(Requester{address, player}, weak, home);
      },
      [this, self = shared_from_this(), members = *admitted](OrRefusal<requests::Welcome> welcome) {
        if (!welcome) return reply(fail(std::move(welcome.error())));
        forget_player();
        peer_ = std::move(welcome->peer);
        token_hash_ = welcome->token_hash;
        welcome->reply.update(members);
        reply(welcome->reply);
      });
}

void Session::sign_out(wire::SignOut reason) {
  if (serving_) {
    signed_out_ = reason;
    return;
  }
  forget_player();
  queue(share({Frame::Kind::news, wire::signed_out(reason)}));
}

void Session::forget_player() {
  signed_out_.reset();
  if (!greeted()) return;
  for (const std::string& topic : std::exchange(topics_, {})) {
    services().router.submit(topic, {job::Leave{}, peer_});
    outbox_.forget(topic);
  }
  finished_.clear();
  studying_.reset();
  has_account_ = false;
  services().directory.leave(*peer_);
  services().lobby.presence_changed(peer_->player);
  peer_.reset();
}

std::optional<Refusal> Session::free_subscription_slot(const std::string& topic) {
  const Limits& limits = services().limits;
  const std::size_t most = limits.subscriptions;
  if (topics_.size() < most || topics_.contains(topic)) return std::nullopt;
  if (!finished_.empty()) {
    const std::string oldest = finished_.front();
    leave(oldest, [](const wire::Answer&) {});
    return std::nullopt;
  }
  if (!limits.rates) return std::nullopt;
  return too_many(
      fmt::format("A connection may follow {} unfinished matches. Unwatch one first.", most));
}

void Session::subscribe(const std::string& topic, Job::What what, Json extra) {
  if (auto refusal = free_subscription_slot(topic)) return reply(fail(std::move(*refusal)));
  const bool added = topics_.insert(topic).second;
  submit(topic, std::move(what),
         [this, topic, added, extra = std::move(extra)](wire::Answer answer) {
           if (!answer && added) topics_.erase(topic);
           if (answer && !extra.is_null()) answer = extra;
           reply(answer, topic);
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

void Session::submit(const std::string& topic, Job::What what, Done done) {
  Done at_home = [self = shared_from_this(), done = std::move(done)](wire::Answer answer) mutable {
    self->home_.dispatch([self, done = std::move(done), answer = std::move(answer)]() mutable {
      done(std::move(answer));
    });
  };
  services().router.submit(topic, {std::move(what), peer_, std::move(at_home)});
}

void Session::submit_act(wire::Act&& act, std::optional<PlayerStatus> status) {
  reply_topic_ = act.match;
  Done done = [self = shared_from_this()](wire::Answer answer) {
    self->home_.dispatch(
        [self, answer = std::move(answer)] { self->reply(answer, self->reply_topic_); });
  };
  const std::string topic = act.match;
  services().router.dispatch(
      topic, {match_command(job::Act{std::move(act), std::move(status)}), peer_, std::move(done)});
}

// One topic at a time, or the snapshots could overflow the outbox again. Only as frames are taken,
// so a client that reads nothing costs nothing more.
void Session::catch_up() {
  if (resyncing_ || !greeted()) return;
  const auto topic = outbox_.wanted();
  if (!topic) return;
  resyncing_ = true;
  submit(*topic, job::Resync{}, [this, topic = *topic, peer = peer_](const wire::Answer& answer) {
    resyncing_ = false;
    // It still lags, and is asked for again with the next frame: a heartbeat at the latest.
    if (!answer && answer.error().retryable() && peer == peer_) return;
    if (!answer && peer == peer_) outbox_.forget(topic);
    if (!closed_) has_output_();
  });
}

void Session::reply(const wire::Answer& answer, std::string topic) {
  if (!answer) services().meter.refused(answer.error().code);
  serving_ = false;
  if (closed_) return forget_player();
  queue(share({Frame::Kind::reply, wire::reply(request_id_, answer), std::move(topic)}));
  if (signed_out_) sign_out(*signed_out_);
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

}  // namespace inarow::host
