#include "server/net/nats_bus.hpp"

#include <fmt/core.h>
#include <nats/nats.h>

#include <atomic>
#include <chrono>

#include "server/log/out_of_memory.hpp"
#include "server/net/tls.hpp"

namespace inarow::net {
namespace {

constexpr std::int64_t nats_patience_ms = 2000;
constexpr std::int64_t nats_ping_ms = 1000;
constexpr int nats_pings_missed = 3;
constexpr std::int64_t nats_reconnect_ms = 250;
constexpr std::chrono::seconds nats_reopen_pause{2};
// With room for the seal.
constexpr std::int64_t nats_least_payload = host::most_envelope_bytes + 1024;

template <auto Destroy>
struct NatsDestroyer {
  void operator()(auto* object) const { Destroy(object); }
};

// Not nats_GetLastError(), which may quote a URL.
void require_of_nats(natsStatus status) {
  if (status != NATS_OK) throw std::runtime_error(natsStatus_GetText(status));
}

class NatsBus final : public host::Bus {
 public:
  explicit NatsBus(settings::Nats servers) : servers_(std::move(servers)) {
    limit_blocking_handshakes();
  }

  ~NatsBus() override {
    stopping_ = true;
    subscription_.reset();
    connection_.reset();
    // Its threads may be in a callback.
    nats_CloseAndWait(nats_patience_ms);
  }

  void listen(const std::string& subject, std::function<void(std::string)> receive) override try {
    subject_ = subject;
    receive_ = std::move(receive);
    connect();
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(fmt::format("can't use NATS: {}", error.what()));
  }

  void publish(const std::string& subject, const std::string& bytes) override {
    if (!connected_ && closed_) reopen();
    // While it reconnects, the library would make this wait.
    if (!connected_) return;
    const natsStatus status = natsConnection_Publish(connection_.get(), subject.c_str(),
                                                     bytes.data(), static_cast<int>(bytes.size()));
    if (status != NATS_OK)
      log::error("NATS takes no message", {{"cause", natsStatus_GetText(status)}});
  }

 private:
  using Options = std::unique_ptr<natsOptions, NatsDestroyer<natsOptions_Destroy>>;

  static NatsBus& self(void* closure) { return *static_cast<NatsBus*>(closure); }

  Options options() {
    natsOptions* made = nullptr;
    require_of_nats(natsOptions_Create(&made));
    Options owned(made);
    std::vector<const char*> urls;
    urls.reserve(servers_.urls.size());
    for (const std::string& url : servers_.urls) urls.push_back(url.c_str());
    for (const natsStatus status : {
             natsOptions_SetServers(made, urls.data(), static_cast<int>(urls.size())),
             servers_.urls.front().starts_with("tls:") ? natsOptions_SetSecure(made, true)
                                                       : NATS_OK,
             natsOptions_SetName(made, "inarow-server"),
             natsOptions_SetTimeout(made, nats_patience_ms),
             natsOptions_SetWriteDeadline(made, nats_patience_ms),
             natsOptions_SetPingInterval(made, nats_ping_ms),
             natsOptions_SetMaxPingsOut(made, nats_pings_missed),
             natsOptions_SetMaxReconnect(made, -1),
             natsOptions_SetReconnectWait(made, nats_reconnect_ms),
             // Mail is batched already, and the library's own flusher would add a millisecond.
             natsOptions_SetSendAsap(made, true),
             natsOptions_SetDisconnectedCB(made, on_disconnected, this),
             natsOptions_SetReconnectedCB(made, on_reconnected, this),
             natsOptions_SetClosedCB(made, on_closed, this),
             natsOptions_SetErrorHandler(made, on_error, this),
         }) {
      require_of_nats(status);
    }
    const char* password = servers_.password.c_str();
    if (!servers_.user.empty()) {
      require_of_nats(natsOptions_SetUserInfo(made, servers_.user.c_str(), password));
    } else if (!servers_.password.empty()) {
      require_of_nats(natsOptions_SetToken(made, password));
    }
    return owned;
  }

  void connect() {
    subscription_.reset();
    natsConnection* connection = nullptr;
    const natsStatus status = natsConnection_Connect(&connection, options().get());
    connection_.reset(connection);
    require_of_nats(status);
    if (const auto most = natsConnection_GetMaxPayload(connection); most < nats_least_payload) {
      throw std::runtime_error(
          fmt::format("its max_payload is {} bytes, and nodes need {}; its default, 1MB, will do",
                      most, nats_least_payload));
    }
    natsSubscription* subscription = nullptr;
    require_of_nats(
        natsConnection_Subscribe(&subscription, connection, subject_.c_str(), on_message, this));
    subscription_.reset(subscription);
    closed_ = false;
    connected_ = true;
  }

  // The library gives up for good on a server that refuses its password twice.
  void reopen() try {
    const auto now = std::chrono::steady_clock::now();
    if (now < reopen_at_) return;
    reopen_at_ = now + nats_reopen_pause;
    connect();
    log::info("connected to NATS again");
  } catch (const std::runtime_error& error) {
    log::error("can't use NATS", {{"cause", error.what()}});
  }

  static void on_message(natsConnection* /*connection*/, natsSubscription* /*subscription*/,
                         natsMsg* message, void* closure) {
    const std::unique_ptr<natsMsg, NatsDestroyer<natsMsg_Destroy>> owned(message);
    const int size = natsMsg_GetDataLength(message);
    if (size <= 0) return;
    log::runs_out_of_memory(
        [&] { self(closure).receive_(std::string(natsMsg_GetData(message), size)); });
  }

  static void on_disconnected(natsConnection* /*connection*/, void* closure) {
    if (self(closure).connected_.exchange(false) && !self(closure).stopping_) {
      log::error("can't reach NATS");
    }
  }

  static void on_reconnected(natsConnection* /*connection*/, void* closure) {
    self(closure).connected_ = true;
    log::info("connected to NATS again");
  }

  static void on_closed(natsConnection* /*connection*/, void* closure) {
    self(closure).connected_ = false;
    self(closure).closed_ = true;
  }

  static void on_error(natsConnection* /*connection*/, natsSubscription* /*subscription*/,
                       natsStatus status, void* /*closure*/) {
    log::error("NATS reports an error", {{"cause", natsStatus_GetText(status)}});
  }

  settings::Nats servers_;
  std::string subject_;
  std::function<void(std::string)> receive_;
  std::atomic<bool> connected_{false};
  std::atomic<bool> closed_{false};
  std::atomic<bool> stopping_{false};
  std::chrono::steady_clock::time_point reopen_at_;
  std::unique_ptr<natsConnection, NatsDestroyer<natsConnection_Destroy>> connection_;
  std::unique_ptr<natsSubscription, NatsDestroyer<natsSubscription_Destroy>> subscription_;
};

}  // namespace

std::unique_ptr<host::Bus> make_nats_bus(settings::Nats servers) {
  return std::make_unique<NatsBus>(std::move(servers));
}

}  // namespace inarow::net
