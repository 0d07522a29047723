#pragma once

#include "server/host/cluster/proxy.hpp"

namespace inarow::host {

// The proxies of one thread. A topic never has both a proxy and a runner. Used only on `home`.
class Proxies {
 public:
  Proxies(const ClusterServices& services, Cluster& cluster, Executor& home)
      : services_(services), cluster_(cluster), home_(home) {}

  [[nodiscard]] Executor& home() const { return home_; }

  // See Placement.
  [[nodiscard]] std::optional<Handover> route(const std::string& topic, Job& job, bool serving);
  void inherit(const std::string& topic, Handover handover) {
    add(topic)->inherit(std::move(handover));
  }

  // A message from the topic's owner.
  void deliver(const std::string& topic, const SharedLink& link, internode::Message message);
  // Often: lets them try again what has failed.
  void retry();
  // After a link has broken.
  void retry_all();

 private:
  [[nodiscard]] std::shared_ptr<Proxy> add(const std::string& topic);
  void on_idle(const std::string& topic, Proxy::Needs needs);

  const ClusterServices& services_;
  Cluster& cluster_;
  Executor& home_;
  std::unordered_map<std::string, std::shared_ptr<Proxy>> proxies_;
  std::set<std::string> retrying_;
};

}  // namespace inarow::host
