#include "server/host/cluster/transport.hpp"

#include "server/host/cluster/encryption.hpp"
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

void Transport::open() {
  echoed_at_ = parts_.real_time.now();
  parts_.bus.listen(subject_of(parts_.self), [this](std::string sealed) {
    // Dropped, it breaks its link, which stops the flow.
    if (unread_bytes_ > most_unread_bytes) return;
    unread_bytes_ += std::ssize(sealed);
    parts_.home.post([this, sealed = std::move(sealed)] {
      unread_bytes_ -= std::ssize(sealed);
      take(sealed);
    });
  });
}

void Transport::set_members(std::span<const store::Node> nodes) {
  for (auto& [node, channel] : channels_) {
    if (std::ranges::count(nodes, node) > 0) continue;
    break_link(channel, "");
    first_generation_ = std::max(first_generation_, channel.generation + 1);
  }
  const std::lock_guard lock(mutex_);
  std::erase_if(channels_, [&](auto& one) { return std::ranges::count(nodes, one.first) == 0; });
  for (const store::Node node : nodes) channels_.try_emplace(node, Channel{first_generation_});
}

void Transport::tick() {
  const Instant now = parts_.real_time.now();
  for (auto& [node, channel] : channels_) {
    if (channel.received > 0 && now - channel.received_at > longest_silence) {
      reset_link(channel, channel.generation + 1, "it is silent");
    }
    if (now - channel.sent_at >= beat_interval) flush(node, channel);
  }
  if (now - echo_.sent_at >= beat_interval) publish(parts_.self, echo_, {});
}

SharedLink Transport::link_to(store::Node node) const {
  const std::lock_guard lock(mutex_);
  const auto found = channels_.find(node);
  return found == channels_.end() ? nullptr : found->second.link;
}

std::vector<SharedLink> Transport::links() const {
  const std::lock_guard lock(mutex_);
  std::vector<SharedLink> all;
  for (const auto& [node, channel] : channels_) {
    if (channel.link) all.push_back(channel.link);
  }
  return all;
}

bool Transport::bus_is_up() const { return since_echo() <= longest_silence; }

void Transport::send(const SharedLink& link, internode::Message message) {
  std::unique_lock lock(mutex_);
  if (link->broken) return;
  std::vector<internode::Message>& waiting = channels_.at(link->node).waiting;
  const auto* push = std::get_if<internode::Push>(&message);
  auto* last =
      push == nullptr || waiting.empty() ? nullptr : std::get_if<internode::Push>(&waiting.back());
  // A crowd's frame crosses once.
  if (last != nullptr && last->frame == push->frame) {
    last->to.insert(last->to.end(), push->to.begin(), push->to.end());
    return;
  }
  waiting.push_back(std::move(message));
  if (waiting.size() > 1) return;
  lock.unlock();
  parts_.home.post([this, link] {
    if (!link->broken) flush(link->node, channels_.at(link->node));
  });
}

void Transport::broadcast(const internode::Message& message) {
  for (const SharedLink& link : links()) send(link, message);
}

void Transport::take(const std::string& sealed) {
  const auto bytes = decrypt(sealed, subject_of(parts_.self), parts_.key);
  if (!bytes) return log::seldom("a message on NATS is not from a node of this cluster", {});
  internode::Envelope envelope;
  try {
    envelope = internode::decode(*bytes);
  } catch (const BadInput& error) {
    return log::error("another node's message can't be read", {{"cause", error.what()}});
  }
  accept(std::move(envelope));
}

void Transport::accept(internode::Envelope envelope) {
  const internode::Header& header = envelope.header;
  const Instant now = parts_.real_time.now();
  if (header.from == parts_.self) return echoed_at_.store(now);
  const auto found = channels_.find(header.from);
  if (found == channels_.end()) return listener_.heard_unknown_node();
  Channel& channel = found->second;
  if (header.generation < channel.generation) return;
  if (header.generation > channel.generation) {
    reset_link(channel, header.generation, "it has started afresh");
  }
  if (header.number != channel.received) {
    reset_link(channel, channel.generation + 1, "a message was lost");
    return flush(header.from, channel);
  }
  const bool first = channel.received++ == 0;
  channel.received_at = now;
  // Not before, or a node that can send but not receive would leave requests unanswered for ever.
  const bool links = header.heard && !channel.link;
  if (links) {
    const std::lock_guard lock(mutex_);
    channel.link = std::make_shared<Link>(header.from);
  }
  if (first) flush(header.from, channel);
  if (!channel.link) return;
  channel.link->heard_at = now;
  channel.link->alive_at = parts_.time.now();
  if (links) listener_.linked(channel.link);
  for (internode::Message& message : envelope.messages)
    listener_.receive(channel.link, std::move(message));
}

void Transport::break_link(Channel& channel, std::string_view cause) {
  std::unique_lock lock(mutex_);
  const SharedLink link = std::exchange(channel.link, nullptr);
  if (!link) return;
  link->broken = true;
  channel.waiting.clear();
  lock.unlock();
  if (!cause.empty()) {
    log::warning("lost touch with a node", {{"node", name_of(link->node)}, {"cause", cause}});
  }
  listener_.broken(link);
}

void Transport::reset_link(Channel& channel, std::uint64_t generation, std::string_view cause) {
  channel.generation = generation;
  channel.sent = 0;
  channel.received = 0;
  break_link(channel, cause);
}

void Transport::flush(store::Node node, Channel& channel) {
  std::unique_lock lock(mutex_);
  const std::vector<internode::Message> messages = std::exchange(channel.waiting, {});
  lock.unlock();
  publish(node, channel, messages);
}

void Transport::publish(store::Node node, Channel& channel,
                        std::span<const internode::Message> messages) {
  const std::string bytes = internode::encode(
      {parts_.self, channel.generation, channel.sent, channel.received > 0}, messages);
  if (bytes.size() > most_envelope_bytes && messages.size() > 1) {
    publish(node, channel, messages.first(messages.size() / 2));
    return publish(node, channel, messages.subspan(messages.size() / 2));
  }
  ++channel.sent;
  channel.sent_at = parts_.real_time.now();
  const std::string subject = subject_of(node);
  parts_.bus.publish(subject, encrypt(bytes, subject, parts_.key));
}

}  // namespace inarow::host
