#include "tests/simulation/simulator/connection.hpp"

namespace inarow::simulation {

Connection::Connection(Environment& env, Server& server, Checker& checker, std::string name,
                       Receiver receiver)
    : env_(env),
      server_(server),
      home_(env.random.pick(server.network_threads())),
      server_number_(server.number()),
      checker_(checker),
      name_(std::move(name)),
      receiver_(std::move(receiver)) {
  session_ =
      std::make_shared<host::Session>(server.host(), home_, "192.0.2.1", [this] { write(); });
  session_->set_round_trip(Millis{env.random.pick({0, 20, 400})});
  env_.trace(name_, fmt::format("connects to node{}", server_number_));
  speed = env.random.pick({1, 8, 8, 16});
}

void Connection::cut() {
  session_.reset();
  writing_.reset();
}

void Connection::close() {
  if (!session_) return;
  env_.trace(name_, "closed");
  session_->close();
  cut();
}

void Connection::ping() {
  if (session_ && !server_.is_paused()) session_->send_heartbeat();
}

bool Connection::is_ready() const {
  return session_ && !server_.is_paused() && (!receiver_ || writing_ || can_read());
}

void Connection::step() {
  if (can_read() && (!writing_ || env_.random.one_in(2))) {
    const std::string text = std::move(requests_.front());
    requests_.pop_front();
    env_.trace(name_, ">", text);
    if (!receiver_) env_.count("request from a connection that was given up");
    serving_ = true;
    const Thread::Running running(home_);
    session_->receive(text);
  } else if (receiver_) {
    finish_write();
  } else {
    close();
  }
}

void Connection::write() {
  if (writing_ || !session_) return;
  const host::SharedFrame frame = session_->next_frame();
  if (!frame) return;
  env_.trace(name_, "<", frame->text);
  writing_ = Json::parse(frame->text);
  if (writing_->contains("token")) viewer_ = checker_.viewer(writing_->at("player"));
  apply_bug(*writing_);
  checker_.check_frame(*writing_, frame->text, viewer_);
}

void Connection::finish_write() {
  const Json message = *std::exchange(writing_, std::nullopt);
  if (message.contains("id")) serving_ = false;
  write();
  // A copy, as the client may abandon the connection while it reads.
  const Receiver receiver = receiver_;
  receiver(message);
}

void Connection::apply_bug(Json& message) {
  if (env_.bug == Bug::clipped_patch && message.contains("ops")) {
    Json& ops = message["ops"];
    if (!ops.empty() && env_.random.one_in(200)) ops.erase(ops.size() - 1);
  }
  if (env_.bug == Bug::leaked_snapshot && message.at("type") == "snapshot") {
    const StoredMatch* match = checker_.model().match(message.at("topic").get<std::string>());
    if (match == nullptr || !match->now().seated.first) return;
    message["state"] = match->state_for(match->now().seated.first->player.id,
                                        message.at("seq").get<std::size_t>());
  }
  if (env_.bug == Bug::undelayed_snapshot && message.at("type") == "snapshot") {
    const StoredMatch* match = checker_.model().match(message.at("topic").get<std::string>());
    if (match != nullptr && match->now().origin.policy.spectator_delay > Millis{} &&
        !match->now().seat_of(viewer_.player))
      message.update({{"seq", match->log().size()}, {"state", match->public_state()}});
  }
  if (env_.bug == Bug::clipped_log && message.contains("ops")) {
    std::erase_if(message["ops"].get_ref<Json::array_t&>(),
                  [](const Json& op) { return op.value("path", "").starts_with("/log/"); });
  }
}

}  // namespace inarow::simulation
