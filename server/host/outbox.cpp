#include "server/host/outbox.hpp"

#include <cassert>
#include <utility>

namespace inarow::host {

using Kind = Frame::Kind;

// More than the ten seeks that a player may have, which can all close at once.
constexpr std::size_t news_kept = 16;

void Outbox::push(SharedFrame frame) {
  if (frame->kind == Kind::reply) {
    assert(!reply_);
    reply_ = std::move(frame);
    ahead_of_reply_ = waiting();
    return;
  }
  if (frame->kind == Kind::snapshot || frame->kind == Kind::patch)
    latest_[frame->topic] = frame->seq;
  // Before it is added, so that even a frame larger than the capacity gets through on its own.
  // Not for what follows a snapshot, or one that leaves it no room would be asked for without end.
  const bool follows_snapshot =
      (frame->kind == Kind::backlog || frame->kind == Kind::presence) && !pushes_.empty() &&
      pushes_.back()->topic == frame->topic &&
      (pushes_.back()->kind == Kind::snapshot || pushes_.back()->kind == Kind::backlog);
  if (bytes_ + frame->text.size() > capacity_ && !follows_snapshot) shed();
  if (lagging_.contains(frame->topic)) {
    if (frame->kind != Kind::snapshot) return;
    lagging_.erase(frame->topic);
    if (reply_ && reply_->topic == frame->topic) ahead_of_reply_ = waiting() + 1;
  }
  count(std::ssize(frame->text));
  pushes_.push_back(std::move(frame));
}

bool Outbox::reply_is_due(bool resyncing) const {
  if (reply_->topic == every_topic) return pushes_.empty() && lagging_.empty() && !resyncing;
  return ahead_of_reply_ == 0 && !lagging_.contains(reply_->topic);
}

SharedFrame Outbox::pop(bool resyncing) {
  if (reply_ && reply_is_due(resyncing)) return std::exchange(reply_, nullptr);
  if (pushes_.empty()) return nullptr;
  SharedFrame frame = std::move(pushes_[next_++]);
  if (next_ >= waiting()) {
    pushes_.erase(pushes_.begin(), pushes_.begin() + static_cast<long>(std::exchange(next_, 0)));
    if (pushes_.capacity() > 4 * (pushes_.size() + 2)) pushes_.shrink_to_fit();
  }
  count(-std::ssize(frame->text));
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

void Outbox::clear() {
  count(-static_cast<long>(bytes_));
  pushes_.clear();
  next_ = 0;
  lagging_.clear();
  ahead_of_reply_ = 0;
}

void Outbox::shed() {
  decltype(pushes_) news;
  for (std::size_t i = std::exchange(next_, 0); i < pushes_.size(); ++i) {
    const SharedFrame& frame = pushes_[i];
    if (latest_.contains(frame->topic)) lagging_.insert(frame->topic);
    if (frame->kind == Kind::news) news.push_back(frame);
    if (news.size() > news_kept) news.erase(news.begin());
  }
  count(-static_cast<long>(bytes_));
  for (const SharedFrame& frame : news) count(std::ssize(frame->text));
  pushes_ = std::move(news);
  ahead_of_reply_ = 0;
}

void Outbox::count(long bytes) {
  bytes_ += bytes;
  gauge_ += bytes;
}

}  // namespace inarow::host
