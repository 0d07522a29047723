#include "server/net/admission.hpp"

#include <sys/resource.h>

namespace inarow::net {
namespace {

constexpr std::size_t most_spare_descriptors = 256;
constexpr std::size_t descriptors_per_thread = 3;
constexpr std::size_t most_bulk_responses = 64;
constexpr std::size_t most_downloads = 1000;
constexpr std::size_t most_downloads_per_address = 50;

std::size_t raise_descriptor_limit(std::size_t wanted) {
  rlimit limit{};
  ::getrlimit(RLIMIT_NOFILE, &limit);
  const rlimit raised{std::min<rlim_t>(limit.rlim_max, wanted), limit.rlim_max};
  if (raised.rlim_cur > limit.rlim_cur && ::setrlimit(RLIMIT_NOFILE, &raised) == 0) limit = raised;
  return limit.rlim_cur;
}

// For the store, the threads, and the connections that Admission counts apart.
std::size_t spare_descriptors(const settings::Settings& settings, std::size_t descriptors) {
  return std::min(most_spare_descriptors + descriptors_per_thread * settings.threads,
                  descriptors / 2);
}

}  // namespace

Admission::Admission(const settings::Settings& settings)
    : Admission(settings, raise_descriptor_limit(settings.connections +
                                                 2 * spare_descriptors(settings, SIZE_MAX))) {}

Admission::Admission(const settings::Settings& settings, std::size_t descriptors)
    : settings_(settings),
      all_(std::min(settings.connections, descriptors - spare_descriptors(settings, descriptors))),
      by_address_(settings.connections_per_address),
      denied_(1 + std::min(most_spare_descriptors / 2, descriptors / 8)),
      operators_(1 + std::min(most_spare_descriptors / 8, descriptors / 32)),
      bulk_(most_bulk_responses),
      downloads_(most_downloads),
      downloads_by_address_(most_downloads_per_address) {}

Pass Admission::admit(const Ip& peer) {
  Pass pass{all_.take()};
  if (!pass.place) return {denied_.take(), {}, Denial::server_full};
  if (is_among(peer, settings_.trusted_proxies) || assign(pass, counted_as(peer))) return pass;
  return {denied_.take(), {}, Denial::address_full};
}

bool Admission::admit_handshake(const Ip& peer) {
  if (!settings_.limits.rates || is_among(peer, settings_.trusted_proxies)) return true;
  const Instant now{
      std::chrono::floor<Millis>(std::chrono::steady_clock::now().time_since_epoch())};
  return !handshakes_.use(counted_as(peer), settings_.handshakes, now);
}

Pass Admission::admit_download(const std::string& address) {
  Quota::Ticket own = downloads_by_address_.take(address);
  if (!own && settings_.limits.rates) return {};
  return {downloads_.take(), std::move(own)};
}

bool Admission::assign(Pass& pass, const std::string& address) {
  if (!settings_.limits.rates) return true;
  if (!pass.address_place) pass.address_place = by_address_.take(address);
  return pass.address_place != nullptr;
}

}  // namespace inarow::net
