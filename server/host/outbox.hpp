#pragma once

#include <atomic>
#include <boost/container/small_vector.hpp>
#include <map>
#include <optional>
#include <set>

#include "server/host/runtime/frame.hpp"

namespace inarow::host {

// What a connection has yet to send, bounded in bytes. On overflow the unsent pushes are dropped,
// and their topics stay silent until a fresh snapshot comes. The reply is never dropped,
// nor is the latest news.
class Outbox {
 public:
  // `gauge` is the sum of the bytes in every outbox.
  Outbox(std::size_t capacity, std::atomic<long>& gauge) : capacity_(capacity), gauge_(gauge) {}

  // As a reply's topic: it waits until nothing else is left to send, or to catch up on.
  static constexpr const char* every_topic = "*";

  // There is one reply at a time: the next request is read when it has been sent.
  void push(SharedFrame frame);
  // Null if there is nothing to send now. While `resyncing`, a snapshot's chat may be yet to come.
  [[nodiscard]] SharedFrame pop(bool resyncing);

  // A topic that needs a snapshot, when there is room for one.
  [[nodiscard]] std::optional<std::string> wanted() const;
  void forget(const std::string& topic);
  // For a connection that has closed.
  void clear();

  // The last seq of each topic, whether sent, waiting or dropped.
  [[nodiscard]] const std::map<std::string, Seq>& latest() const { return latest_; }

 private:
  [[nodiscard]] std::size_t waiting() const { return pushes_.size() - next_; }
  [[nodiscard]] bool reply_is_due(bool resyncing) const;
  void shed();
  void count(long bytes);

  std::size_t capacity_;
  std::atomic<long>& gauge_;
  std::size_t bytes_ = 0;
  // Those from `next_` on. An empty deque would cost each idle connection 600 bytes.
  boost::container::small_vector<SharedFrame, 2> pushes_;
  std::size_t next_ = 0;
  SharedFrame reply_;
  std::size_t ahead_of_reply_ = 0;
  std::set<std::string> lagging_;
  std::map<std::string, Seq> latest_;
};

}  // namespace inarow::host
