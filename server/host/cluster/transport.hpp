#pragma once

#include <mutex>

#include "server/host/cluster/bus.hpp"
#include "server/host/cluster/messages.hpp"

namespace inarow::host {

// An unbroken run of messages between this node and another, both ways. Nothing is sent again: if
// one is lost or the other node falls silent, the link breaks at both ends and a new one is made.
struct Link {
  explicit Link(store::Node other) : node(other) {}

  const store::Node node;
  std::atomic<bool> broken{false};
  std::atomic<bool> has_initial_state{
      false};  // The other has said which seekers are connected to it.
  // When the other was last heard, by the real clock and by the game's.
  std::atomic<Instant> heard_at{};
  std::atomic<Instant> alive_at{};
};
using SharedLink = std::shared_ptr<Link>;

[[nodiscard]] std::string name_of(store::Node node);

// Makes links of a bus that may lose anything. Any thread may call it, unless marked.
class Transport {
 public:
  // Called on `home`.
  class Listener {
   public:
    virtual ~Listener() = default;
    virtual void linked(const SharedLink& link) = 0;
    virtual void receive(const SharedLink& link, internode::Message message) = 0;
    virtual void broken(const SharedLink& link) = 0;
    // A node that is not among those last met.
    virtual void heard_unknown_node() = 0;
  };
  struct Parts {
    Bus& bus;
    Executor& home;
    const TimeSource& time;
    const TimeSource& real_time;
    store::Node self;
    Secret key;
  };

  Transport(const Parts& parts, Listener& listener) : parts_(parts), listener_(listener) {}

  // Throws std::runtime_error.
  void open();
  // On `home`. These are all the other nodes.
  void set_members(std::span<const store::Node> nodes);
  // On `home`, often.
  void tick();

  // Null if there is none just now.
  [[nodiscard]] SharedLink link_to(store::Node node) const;
  [[nodiscard]] std::vector<SharedLink> links() const;
  // Whether this node's own messages come back to it.
  [[nodiscard]] bool bus_is_up() const;
  [[nodiscard]] Millis since_echo() const { return parts_.real_time.now() - echoed_at_.load(); }

  // All that gathers while one envelope is being sent goes into the next.
  void send(const SharedLink& link, internode::Message message);
  void broadcast(const internode::Message& message);

 private:
  struct Channel {
    // For `home` alone.
    std::uint64_t generation = 0;
    std::uint64_t sent = 0;
    std::uint64_t received = 0;
    Instant sent_at;
    Instant received_at;
    // Under the lock.
    SharedLink link;
    std::vector<internode::Message> waiting;
  };

  void take(const std::string& sealed);
  void accept(internode::Envelope envelope);
  void break_link(Channel& channel, std::string_view cause);
  void reset_link(Channel& channel, std::uint64_t generation, std::string_view cause);
  void flush(store::Node node, Channel& channel);
  void publish(store::Node node, Channel& channel, std::span<const internode::Message> messages);

  Parts parts_;
  Listener& listener_;
  mutable std::mutex mutex_;
  std::map<store::Node, Channel> channels_;  // Only `home` adds or removes one.
  // Above that of every channel that has gone, so that its envelopes can't be played again.
  std::uint64_t first_generation_ = 0;
  Channel echo_;
  std::atomic<Instant> echoed_at_{};
  std::atomic<long> unread_bytes_{0};
};

}  // namespace inarow::host
