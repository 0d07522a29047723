#include "server/host/cluster/exchange.hpp"

#include "server/host/cluster/seal.hpp"
#include "server/log/log.hpp"

namespace inarow::host {
namespace {

// An empty envelope shows that this node is there, and whether the one before it came.
constexpr Millis beat_interval{250};
constexpr Millis longest_silence{2000};
constexpr long most_unread_bytes = 64L * 1024 * 1024;

std::string subject_of(store::Node node) { return "inarow." + name_of(node); }

}  // namespace

std::string name_of(store::Node node) { return std::to_string(static_cast<std::int64_t>(node)); }

void Exchange::open() {
  echoed_at_ = parts_.real_time.now();
  parts_.bus.listen(subject_of(parts_.self), [this](std::string sealed) {
    // Dropped, it breaks its tie, which stops the flow.
    if (unread_bytes_ > most_unread_bytes) return;
    unread_bytes_ += std::ssize(sealed);
    parts_.home.post([this, sealed = std::move(sealed)] {
      unread_bytes_ -= std::ssize(sealed);
      take(sealed);
    });
  });
}

void Exchange::meet(std::span<const store::Node> nodes) {
  for (auto& [node, channel] : channels_) {
    if (std::ranges::count(nodes, node) > 0) continue;
    break_tie(channel, "");
    first_generation_ = std::max(first_generation_, channel.generation + 1);
  }
  const std::lock_guard lock(mutex_);
  std::erase_if(channels_, [&](auto& one) { return std::ranges::count(nodes, one.first) == 0; });
  for (const store::Node node : nodes) channels_.try_emplace(node, Channel{first_generation_});
}

void Exchange::pulse() {
  const Instant now = parts_.real_time.now();
  for (auto& [node, channel] : channels_) {
    if (channel.received > 0 && now - channel.received_at > longest_silence) {
      start_afresh(channel, channel.generation + 1, "it is silent");
    }
    if (now - channel.sent_at >= beat_interval) flush(node, channel);
  }
  if (now - echo_.sent_at >= beat_interval) publish(parts_.self, echo_, {});
}

SharedTie Exchange::tie_to(store::Node node) const {
  const std::lock_guard lock(mutex_);
  const auto found = channels_.find(node);
  return found == channels_.end() ? nullptr : found->second.tie;
}

std::vector<SharedTie> Exchange::ties() const {
  const std::lock_guard lock(mutex_);
  std::vector<SharedTie> all;
  for (const auto& [node, channel] : channels_) {
    if (channel.tie) all.push_back(channel.tie);
  }
  return all;
}

bool Exchange::hears() const { return since_echo() <= longest_silence; }

void Exchange::send(const SharedTie& tie, mail::Message message) {
  std::unique_lock lock(mutex_);
  if (tie->broken) return;
  std::vector<mail::Message>& waiting = channels_.at(tie->node).waiting;
  const auto* push = std::get_if<mail::Push>(&message);
  auto* last =
      push == nullptr || waiting.empty() ? nullptr : std::get_if<mail::Push>(&waiting.back());
  // A crowd's frame crosses once.
  if (last != nullptr && last->frame == push->frame) {
    last->to.insert(last->to.end(), push->to.begin(), push->to.end());
    return;
  }
  waiting.push_back(std::move(message));
  if (waiting.size() > 1) return;
  lock.unlock();
  parts_.home.post([this, tie] {
    if (!tie->broken) flush(tie->node, channels_.at(tie->node));
  });
}

void Exchange::broadcast(const mail::Message& message) {
  for (const SharedTie& tie : ties()) send(tie, message);
}

void Exchange::take(const std::string& sealed) {
  const auto bytes = unseal(sealed, subject_of(parts_.self), parts_.key);
  if (!bytes) return log::seldom("a message on NATS is not from a node of this cluster", {});
  mail::Envelope envelope;
  try {
    envelope = mail::decode(*bytes);
  } catch (const BadInput& error) {
    return log::error("another node's message can't be read", {{"cause", error.what()}});
  }
  accept(std::move(envelope));
}

void Exchange::accept(mail::Envelope envelope) {
  const mail::Header& header = envelope.header;
  const Instant now = parts_.real_time.now();
  if (header.from == parts_.self) return echoed_at_.store(now);
  const auto found = channels_.find(header.from);
  if (found == channels_.end()) return listener_.heard_stranger();
  Channel& channel = found->second;
  if (header.generation < channel.generation) return;
  if (header.generation > channel.generation) {
    start_afresh(channel, header.generation, "it has started afresh");
  }
  if (header.number != channel.received) {
    start_afresh(channel, channel.generation + 1, "a message was lost");
    return flush(header.from, channel);
  }
  const bool first = channel.received++ == 0;
  channel.received_at = now;
  // Not before, or a node that can send but not receive would leave requests unanswered for ever.
  const bool ties = header.heard && !channel.tie;
  if (ties) {
    const std::lock_guard lock(mutex_);
    channel.tie = std::make_shared<Tie>(header.from);
  }
  if (first) flush(header.from, channel);
  if (!channel.tie) return;
  channel.tie->heard_at = now;
  channel.tie->alive_at = parts_.time.now();
  if (ties) listener_.tied(channel.tie);
  for (mail::Message& message : envelope.messages)
    listener_.receive(channel.tie, std::move(message));
}

void Exchange::break_tie(Channel& channel, std::string_view cause) {
  std::unique_lock lock(mutex_);
  const SharedTie tie = std::exchange(channel.tie, nullptr);
  if (!tie) return;
  tie->broken = true;
  channel.waiting.clear();
  lock.unlock();
  if (!cause.empty()) {
    log::warning("lost touch with a node", {{"node", name_of(tie->node)}, {"cause", cause}});
  }
  listener_.broken(tie);
}

void Exchange::start_afresh(Channel& channel, std::uint64_t generation, std::string_view cause) {
  channel.generation = generation;
  channel.sent = 0;
  channel.received = 0;
  break_tie(channel, cause);
}

void Exchange::flush(store::Node node, Channel& channel) {
  std::unique_lock lock(mutex_);
  const std::vector<mail::Message> messages = std::exchange(channel.waiting, {});
  lock.unlock();
  publish(node, channel, messages);
}

void Exchange::publish(store::Node node, Channel& channel,
                       std::span<const mail::Message> messages) {
  const std::string bytes =
      mail::encode({parts_.self, channel.generation, channel.sent, channel.received > 0}, messages);
  if (bytes.size() > most_envelope_bytes && messages.size() > 1) {
    publish(node, channel, messages.first(messages.size() / 2));
    return publish(node, channel, messages.subspan(messages.size() / 2));
  }
  ++channel.sent;
  channel.sent_at = parts_.real_time.now();
  const std::string subject = subject_of(node);
  parts_.bus.publish(subject, seal(bytes, subject, parts_.key));
}

}  // namespace inarow::host
