#include "server/host/cluster/visitors.hpp"

#include "server/host/lobby/directory.hpp"
#include "server/host/match_router.hpp"

namespace inarow::host {
namespace {

// Sooner than the tie breaks, so that no flag falls in between.
constexpr Millis suspect_silence{750};

}  // namespace

class Visitors::RemotePeer final : public Peer {
 public:
  RemotePeer(const Visitors& visitors, SharedTie tie, const mail::Visitor& visitor)
      : Peer({visitor.address, visitor.player}),
        visitors_(visitors),
        tie_(std::move(tie)),
        far_serial_(visitor.serial) {}

  void send(SharedFrame frame) override {
    visitors_.exchange_.send(tie_, mail::Push{std::move(frame), {far_serial_}});
  }

  // Its own node does that.
  void sign_out(wire::SignOut /*reason*/) override {}

  bool redirect(const std::string& match) override {
    visitors_.exchange_.send(tie_, mail::Moved{match});
    return true;
  }

  [[nodiscard]] std::optional<Instant> cut_off_since() const override {
    const Millis silence = visitors_.services_.real_time.now() - tie_->heard_at.load();
    if (!sent_away && !tie_->broken && silence < suspect_silence) return std::nullopt;
    return tie_->alive_at.load();
  }

  std::atomic<bool> sent_away{false};

 private:
  const Visitors& visitors_;
  SharedTie tie_;
  std::uint64_t far_serial_;
};

void Visitors::serve(const SharedTie& tie, mail::Request request) {
  std::shared_ptr<RemotePeer> peer;
  if (auto& visitor = request.from) {
    auto& peers = peers_[tie->node];
    const Place place{request.match, visitor->serial};
    const auto found = peers.find(place);
    peer =
        found != peers.end() ? found->second : std::make_shared<RemotePeer>(*this, tie, *visitor);
    if (found == peers.end() && subscribes(request.what)) {
      peers.emplace(place, peer);
      services_.directory.begin_visit(peer->player, std::move(visitor->muted));
    }
    peer->round_trip = visitor->round_trip;
  }
  Done done = [&exchange = exchange_, tie, match = request.match,
               call = request.call](wire::Answer answer) {
    exchange.send(tie, mail::Reply{match, call, std::move(answer)});
  };
  services_.router.submit(request.match, {.what = std::move(request.what),
                                          .peer = std::move(peer),
                                          .done = std::move(done),
                                          .relayed = true});
}

void Visitors::serve(const SharedTie& tie, const mail::Farewell& farewell) {
  const auto gone = peers_[tie->node].extract({farewell.match, farewell.serial});
  if (!gone) return;
  gone.mapped()->sent_away = farewell.sent_away;
  see_off(farewell.match, gone.mapped());
}

void Visitors::dismiss(store::Node node) {
  const auto gone = peers_.extract(node);
  if (!gone) return;
  for (const auto& [place, peer] : gone.mapped()) see_off(place.first, peer);
}

std::vector<store::Node> Visitors::nodes() const {
  std::vector<store::Node> all;
  all.reserve(peers_.size());
  for (const auto& [node, peers] : peers_) all.push_back(node);
  return all;
}

void Visitors::see_off(const std::string& match, const std::shared_ptr<RemotePeer>& peer) {
  services_.directory.end_visit(peer->player);
  services_.router.submit(match, {.what = job::Leave{}, .peer = peer, .relayed = true});
}

}  // namespace inarow::host
