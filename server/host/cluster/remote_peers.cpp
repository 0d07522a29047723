#include "server/host/cluster/remote_peers.hpp"

namespace inarow::host {
namespace {

// Sooner than the link breaks, so that no flag falls in between.
constexpr Millis suspect_silence{750};

}  // namespace

class RemotePeers::RemotePeer final : public Peer {
 public:
  RemotePeer(const RemotePeers& remote_peers, SharedLink link, const internode::PeerInfo& sender)
      : Peer({sender.address, sender.player}),
        remote_peers_(remote_peers),
        link_(std::move(link)),
        far_serial_(sender.serial) {}

  void send(SharedFrame frame) override {
    remote_peers_.transport_.send(link_, internode::Push{std::move(frame), {far_serial_}});
  }

  // Its own node does that.
  void sign_out(wire::SignOut /*reason*/) override {}

  bool redirect(const std::string& topic) override {
    remote_peers_.transport_.send(link_, internode::Moved{topic});
    return true;
  }

  [[nodiscard]] std::optional<Instant> cut_off_since() const override {
    const Millis silence = remote_peers_.services_.real_time.now() - link_->heard_at.load();
    if (!node_stopping && !link_->broken && silence < suspect_silence) return std::nullopt;
    return link_->alive_at.load();
  }

  std::atomic<bool> node_stopping{false};

 private:
  const RemotePeers& remote_peers_;
  SharedLink link_;
  std::uint64_t far_serial_;
};

void RemotePeers::serve(const SharedLink& link, internode::Request request) {
  if (!request.what) {
    return transport_.send(link,
                           internode::Reply{request.topic, request.call, fail(unavailable())});
  }
  Job job{.what = internode::job_of(std::move(*request.what)), .relayed = true};
  if (auto& sender = request.from) {
    auto& peers = peers_[link->node];
    const Place place{request.topic, sender->serial};
    const auto found = peers.find(place);
    const auto peer =
        found != peers.end() ? found->second : std::make_shared<RemotePeer>(*this, link, *sender);
    if (found == peers.end() && job.subscribes()) {
      peers.emplace(place, peer);
      services_.directory.add_remote(peer->player, std::move(sender->muted));
    }
    peer->round_trip = sender->round_trip;
    job.peer = peer;
  }
  job.done = [&transport = transport_, link, topic = request.topic,
              call = request.call](wire::Answer answer) {
    transport.send(link, internode::Reply{topic, call, std::move(answer)});
  };
  services_.router.submit(request.topic, std::move(job));
}

void RemotePeers::serve(const SharedLink& link, const internode::Unsubscribe& request) {
  const auto gone = peers_[link->node].extract({request.topic, request.serial});
  if (!gone) return;
  gone.mapped()->node_stopping = request.node_stopping;
  unsubscribe(request.topic, gone.mapped());
}

void RemotePeers::drop_node(store::Node node) {
  const auto gone = peers_.extract(node);
  if (!gone) return;
  for (const auto& [place, peer] : gone.mapped()) unsubscribe(place.first, peer);
}

std::vector<store::Node> RemotePeers::nodes() const {
  std::vector<store::Node> all;
  all.reserve(peers_.size());
  for (const auto& [node, peers] : peers_) all.push_back(node);
  return all;
}

void RemotePeers::unsubscribe(const std::string& topic, const std::shared_ptr<RemotePeer>& peer) {
  services_.directory.remove_remote(peer->player);
  services_.router.submit(topic, {.what = job::Leave{}, .peer = peer, .relayed = true});
}

}  // namespace inarow::host
