#pragma once

#include "protocol/codec/messages.hpp"
#include "protocol/codec/study_requests.hpp"
#include "server/host/players/services.hpp"
#include "server/host/runtime/fair_queue.hpp"
#include "server/host/runtime/peer.hpp"

namespace inarow::host {

// The engine's work for one `evaluate`. It takes one short turn after another in the engine's
// queue, pushes each result, and stops when its owner drops it. It lives on `home`.
class Evaluation : public std::enable_shared_from_this<Evaluation> {
 public:
  // `positions` is the study's answer to the request.
  Evaluation(const PlayerServices& services, FairQueue& engine, Executor& home,
             std::shared_ptr<Peer> peer, wire::Evaluate request, Json positions)
      : services_(services),
        engine_(engine),
        home_(home),
        peer_(std::move(peer)),
        request_(std::move(request)),
        positions_(std::move(positions)) {}

  void take_turn();

 private:
  // `found` is the push's own members.
  void push(wire::Answer found);

  const PlayerServices& services_;
  FairQueue& engine_;
  Executor& home_;
  std::shared_ptr<Peer> peer_;
  wire::Evaluate request_;
  Json positions_;
  std::size_t turn_ = 0;
};

}  // namespace inarow::host
