#pragma once

#include "server/host/runtime/executor.hpp"
#include "server/net/admission.hpp"

namespace inarow::host {
class Host;
}

namespace inarow::net {

class Page;

// That of --listen, or of --metrics-listen.
enum class Port { players, operators };

// What all connections share.
struct Site {
  const settings::Settings& settings;
  const Page& page;
  host::Host& host;
  metrics::Metrics& metrics;
  Admission& admission;
  const std::atomic<bool>& draining;
};

}  // namespace inarow::net
