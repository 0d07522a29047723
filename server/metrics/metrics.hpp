#pragma once

#include <memory>
#include <string>

#include "server/host/runtime/meter.hpp"

namespace inarow::metrics {

// Why the network turned a connection or an HTTP request away.
enum class Denial { server_full, address_full, origin, stopping, downloads, handshakes };
inline constexpr auto denial_names =
    names<Denial>("server_full", "address_full", "origin", "stopping", "downloads", "handshakes");

struct Traffic {
  std::size_t connections = 0;
  std::size_t most_connections = 0;
  bool draining = false;
  bool store_damaged = false;
};

// Counts what happens, for Prometheus. Threads may share it. No label holds what a client wrote.
class Metrics final : public host::Meter {
 public:
  explicit Metrics(const std::string& version);
  ~Metrics() override;

  void refused(Code code) override;
  void moved(std::string_view game, Clock::duration took) override;
  void ended(std::string_view game, std::string_view reason) override;
  void committed(std::size_t transactions, bool failed, Clock::duration took) override;
  void denied(Denial denial);

  // In the text exposition format.
  [[nodiscard]] std::string text(const host::Gauges& gauges, const Traffic& traffic) const;

 private:
  struct Series;
  std::unique_ptr<Series> series_;
};

}  // namespace inarow::metrics
