#include "tests/simulation/world/link.hpp"

namespace inarow::simulation {

Link::Link(Stage& stage, Machine& machine, Witness& witness, std::string name, Receiver receiver)
    : stage_(stage), witness_(witness), name_(std::move(name)), receiver_(std::move(receiver)) {
  const auto threads = machine.network_threads();
  session_ = std::make_shared<host::Session>(machine.host(), stage.dice.pick(threads), "192.0.2.1",
                                             [this] { write(); });
  session_->set_round_trip(Millis{stage.dice.pick({0, 20, 400})});
  speed = stage.dice.pick({1, 8, 8, 16});
}

void Link::cut() {
  session_.reset();
  writing_.reset();
}

void Link::ping() {
  if (session_) session_->send_heartbeat();
}

bool Link::is_ready() const { return session_ && (!receiver_ || writing_ || can_read()); }

void Link::step() {
  if (can_read() && (!writing_ || stage_.dice.one_in(2))) {
    const std::string text = std::move(requests_.front());
    requests_.pop_front();
    stage_.note(name_, ">", text);
    if (!receiver_) stage_.reach("request from a connection that was given up");
    serving_ = true;
    session_->receive(text);
  } else if (receiver_) {
    finish_write();
  } else {
    stage_.note(name_, "closed");
    session_->close();
    cut();
  }
}

void Link::write() {
  if (writing_ || !session_) return;
  const host::SharedFrame frame = session_->next_frame();
  if (!frame) return;
  stage_.note(name_, "<", frame->text);
  writing_ = Json::parse(frame->text);
  if (writing_->contains("token")) viewer_ = witness_.viewer(writing_->at("player"));
  sabotage(*writing_);
  witness_.departs(*writing_, frame->text, viewer_);
}

void Link::finish_write() {
  const Json message = *std::exchange(writing_, std::nullopt);
  if (message.contains("id")) serving_ = false;
  write();
  // A copy, as the client may abandon the link while it reads.
  const Receiver receiver = receiver_;
  receiver(message);
}

void Link::sabotage(Json& message) {
  if (stage_.plant == Plant::clipped_patch && message.contains("ops")) {
    Json& ops = message["ops"];
    if (!ops.empty() && stage_.dice.one_in(200)) ops.erase(ops.size() - 1);
  }
  if (stage_.plant == Plant::crossed_wires && message.at("type") == "snapshot") {
    const StoredMatch* match = witness_.ledger().match(message.at("topic").get<std::string>());
    if (match == nullptr || !match->now().seated.first) return;
    message["state"] = match->state_for(match->now().seated.first->player.id,
                                        message.at("seq").get<std::size_t>());
  }
}

}  // namespace inarow::simulation
