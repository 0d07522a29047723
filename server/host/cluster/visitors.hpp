#pragma once

#include "server/host/cluster/exchange.hpp"

namespace inarow::host {

// Other nodes' connections, as peers of this node's matches. So every view is made here, and no
// node is sent more than its own clients may see. Used only on the exchange's thread.
class Visitors {
 public:
  Visitors(const Services& services, Exchange& exchange)
      : services_(services), exchange_(exchange) {}

  void serve(const SharedTie& tie, mail::Request request);
  void serve(const SharedTie& tie, const mail::Farewell& farewell);
  // Not as soon as their tie breaks: while they are only cut off, they have not left their games.
  void dismiss(store::Node node);
  [[nodiscard]] std::vector<store::Node> nodes() const;

 private:
  class RemotePeer;
  using Place = std::pair<std::string, std::uint64_t>;  // A match, and a serial.

  void see_off(const std::string& match, const std::shared_ptr<RemotePeer>& peer);

  const Services& services_;
  Exchange& exchange_;
  std::map<store::Node, std::map<Place, std::shared_ptr<RemotePeer>>> peers_;
};

}  // namespace inarow::host
