#pragma once

#include <functional>
#include <string>

namespace inarow::host {

// A message is batched up to this. NATS takes a megabyte unless it is set otherwise.
inline constexpr std::size_t most_envelope_bytes = std::size_t{256} * 1024;

// Carries bytes between nodes. A message comes at most once, and those of one sender come in
// order; but any may be lost, and nobody is told.
class Bus {
 public:
  virtual ~Bus() = default;

  // Call it once, first. `receive` is called on any thread. Throws std::runtime_error.
  virtual void listen(const std::string& subject, std::function<void(std::string)> receive) = 0;
  // From one thread.
  virtual void publish(const std::string& subject, const std::string& bytes) = 0;
};

}  // namespace inarow::host
