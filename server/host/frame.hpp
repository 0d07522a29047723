#pragma once

#include <memory>
#include <string>

#include "protocol/codec/seq.hpp"

namespace inarow::host {

// A message, encoded once and shared by all who get it.
struct Frame {
  enum class Kind { snapshot, patch, presence, heartbeat, reply };

  Kind kind = Kind::reply;
  std::string text;
  std::string topic;      // For a reply: the topic whose state it must not overtake, if any.
  Seq seq{};              // Of a snapshot or patch,
  bool finished = false;  // and whether it shows a match that is over.
};
using SharedFrame = std::shared_ptr<const Frame>;

}  // namespace inarow::host
