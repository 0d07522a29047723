#include "server/host/outbox.hpp"

#include <cassert>
#include <utility>

namespace inarow::host {

using Kind = Frame::Kind;

void Outbox::push(SharedFrame frame) {
  if (frame->kind == Kind::reply) {
    assert(!reply_);
    reply_ = std::move(frame);
    ahead_of_reply_ = pushes_.size();
    return;
  }
  if (frame->kind == Kind::snapshot || frame->kind == Kind::patch)
    latest_[frame->topic] = frame->seq;
  // Before it is added, so that even a frame larger than the capacity gets through on its own.
  if (bytes_ + frame->text.size() > capacity_) shed();
  if (lagging_.contains(frame->topic)) {
    if (frame->kind != Kind::snapshot) return;
    lagging_.erase(frame->topic);
    if (reply_ && reply_->topic == frame->topic) ahead_of_reply_ = pushes_.size() + 1;
  }
  bytes_ += frame->text.size();
  pushes_.push_back(std::move(frame));
}

SharedFrame Outbox::pop() {
  if (reply_ && ahead_of_reply_ == 0 && !lagging_.contains(reply_->topic)) {
    return std::exchange(reply_, nullptr);
  }
  if (pushes_.empty()) return nullptr;
  SharedFrame frame = std::move(pushes_.front());
  pushes_.pop_front();
  bytes_ -= frame->text.size();
  if (ahead_of_reply_ > 0) --ahead_of_reply_;
  return frame;
}

std::optional<std::string> Outbox::wanted() const {
  if (lagging_.empty() || bytes_ > capacity_ / 2) return std::nullopt;
  return reply_ && lagging_.contains(reply_->topic) ? reply_->topic : *lagging_.begin();
}

void Outbox::forget(const std::string& topic) {
  lagging_.erase(topic);
  latest_.erase(topic);
}

void Outbox::shed() {
  for (const SharedFrame& frame : pushes_) {
    if (latest_.contains(frame->topic)) lagging_.insert(frame->topic);
  }
  pushes_.clear();
  bytes_ = 0;
  ahead_of_reply_ = 0;
}

}  // namespace inarow::host
