#include "server/host/cluster/proxies.hpp"

namespace inarow::host {

std::optional<Handover> Proxies::route(const std::string& topic, Job& job, bool serving) {
  // A wake or a relayed job comes where the topic is thought to be. A runner's load finds out.
  const bool wakes = serving && job.is<job::Wake>();
  const auto found = proxies_.find(topic);
  if (found == proxies_.end() && (wakes || (serving && job.relayed))) return Handover{};
  const std::shared_ptr<Proxy> proxy = found == proxies_.end() ? add(topic) : found->second;
  if (!wakes || proxy->awaits_replies()) {
    proxy->submit(std::move(job));
    return std::nullopt;
  }
  on_idle(topic, Proxy::Needs::nothing);
  return proxy->close();
}

std::shared_ptr<Proxy> Proxies::add(const std::string& topic) {
  ++services_.gauges.proxies;
  return proxies_[topic] = std::make_shared<Proxy>(topic, services_, cluster_, home_,
                                                   std::bind_front(&Proxies::on_idle, this, topic));
}

void Proxies::on_idle(const std::string& topic, Proxy::Needs needs) {
  if (needs == Proxy::Needs::retrying) {
    retrying_.insert(topic);
  } else {
    retrying_.erase(topic);
  }
  if (needs != Proxy::Needs::nothing) return;
  proxies_.erase(topic);
  --services_.gauges.proxies;
}

void Proxies::deliver(const std::string& topic, const SharedLink& link,
                      internode::Message message) {
  const auto found = proxies_.find(topic);
  if (found != proxies_.end()) std::shared_ptr(found->second)->receive(link, std::move(message));
}

void Proxies::retry() {
  for (const std::string& topic : std::exchange(retrying_, {}))
    std::shared_ptr(proxies_.at(topic))->run();
}

void Proxies::retry_all() {
  for (const auto& [topic, proxy] : proxies_) retrying_.insert(topic);
  retry();
}

}  // namespace inarow::host
