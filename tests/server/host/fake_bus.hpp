#pragma once

#include <map>

#include "server/host/cluster/bus.hpp"

namespace inarow::host {

// Delivers at once, unless `loses` says otherwise.
class FakeBus final : public Bus {
 public:
  void listen(const std::string& subject, std::function<void(std::string)> receive) override {
    receivers[subject] = std::move(receive);
  }

  void publish(const std::string& subject, const std::string& bytes) override {
    largest = std::max(largest, bytes.size());
    total += bytes.size();
    const auto found = receivers.find(subject);
    if (found != receivers.end() && !(loses && loses(subject))) found->second(bytes);
  }

  std::function<bool(const std::string& subject)> loses;
  std::map<std::string, std::function<void(std::string)>> receivers;
  std::size_t largest = 0;
  std::size_t total = 0;
};

}  // namespace inarow::host
