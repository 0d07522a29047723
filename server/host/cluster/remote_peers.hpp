#pragma once

#include "server/host/cluster/services.hpp"
#include "server/host/cluster/transport.hpp"

namespace inarow::host {

// Other nodes' connections, as peers of this node's topics. So every view is made here, and no
// node is sent more than its own clients may see. Used only on the transport's thread.
class RemotePeers {
 public:
  RemotePeers(const ClusterServices& services, Transport& transport)
      : services_(services), transport_(transport) {}

  void serve(const SharedLink& link, internode::Request request);
  void serve(const SharedLink& link, const internode::Unsubscribe& request);
  // Not as soon as their link breaks: while they are only cut off, they have not left their games.
  void drop_node(store::Node node);
  [[nodiscard]] std::vector<store::Node> nodes() const;

 private:
  class RemotePeer;
  using Place = std::pair<std::string, std::uint64_t>;  // A topic, and a serial.

  void unsubscribe(const std::string& topic, const std::shared_ptr<RemotePeer>& peer);

  const ClusterServices& services_;
  Transport& transport_;
  std::map<store::Node, std::map<Place, std::shared_ptr<RemotePeer>>> peers_;
};

}  // namespace inarow::host
