#pragma once

#include <memory>
#include <string>

#include "protocol/codec/seq.hpp"

namespace inarow::host {

// A message, encoded once and shared by all who get it.
struct Frame {
  enum class Kind {
    snapshot,
    backlog,  // The chat so far, straight after a snapshot.
    patch,
    presence,
    chat,
    heartbeat,
    news,  // Of no topic, so no snapshot could make up for it.
    reply
  };

  Kind kind = Kind::reply;
  std::string text;
  std::string topic;      // For a reply: the topic whose state it must not overtake, if any.
  Seq seq{};              // Of a snapshot or patch,
  bool finished = false;  // and whether it shows a match that is over.
};
using SharedFrame = std::shared_ptr<const Frame>;

[[nodiscard]] inline SharedFrame share(Frame frame) {
  return std::make_shared<const Frame>(std::move(frame));
}

}  // namespace inarow::host
