#include "server/net/server.hpp"

#include <boost/asio/signal_set.hpp>
#include <future>

#include "server/host/host.hpp"
#include "server/log/log.hpp"
#include "server/net/listener.hpp"
#include "server/net/loop.hpp"
#include "server/net/page.hpp"
#include "server/store/sqlite/sqlite_store.hpp"

namespace inarow::net {
namespace {

namespace asio = boost::asio;
using namespace std::chrono_literals;

// How late a timeout may be announced. Whether a move was in time never depends on it.
constexpr Millis pulse_interval = 50ms;

struct NetworkThread {
  Loop loop;
  Watchdog watchdog;  // After the loop, as its sockets must go first.
};

void repeat(asio::steady_timer& timer, Millis interval, std::function<void()> task) {
  timer.expires_after(interval);
  timer.async_wait(
      [&timer, interval, task = std::move(task)](boost::system::error_code error) mutable {
        if (error) return;
        task();
        repeat(timer, interval, std::move(task));
      });
}

// Members are destroyed in reverse: what may hold a socket goes before the loop that it is on.
class Server {
 public:
  explicit Server(const Settings& settings)
      : settings_(settings),
        catalog_(settings.levels),
        page_(settings.web),
        store_(store::open_sqlite(settings.data)),
        test_time_(std::max(real_time_.now(), store_->last_heartbeat())),
        threads_(settings.threads),
        listener_(control_, to_string(*settings.listen)),
        host_(wiring()) {}

  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;

  ~Server() {
    for (NetworkThread& thread : threads_) thread.loop.stop();
    writer_.stop();
    reader_.stop();
    worker_.stop();
    hasher_.stop();
  }

  void run(const std::function<void(const std::string&)>& ready) {
    asio::signal_set signals(control_, SIGINT, SIGTERM);
    signals.async_wait([this](boost::system::error_code, int) { control_.stop(); });

    const auto recovered = std::make_shared<std::promise<void>>();
    host_.recover([recovered] { recovered->set_value(); });
    recovered->get_future().wait();

    asio::steady_timer pulse(control_);
    asio::steady_timer sweep(control_);
    repeat(pulse, pulse_interval, [this] { host_.pulse(); });
    const Timeouts& timeouts = settings_.timeouts;
    repeat(sweep, std::min({Millis{1s}, timeouts.ping, timeouts.hello, timeouts.idle}), [this] {
      for (NetworkThread& thread : threads_)
        thread.loop.post([&thread] { thread.watchdog.sweep(); });
    });

    std::vector<Listener::Destination> destinations;
    destinations.reserve(threads_.size());
    for (NetworkThread& thread : threads_) {
      destinations.push_back(
          {thread.loop.context(), {page_, host_, thread.loop, thread.watchdog, timeouts}});
    }
    listener_.start(std::move(destinations));
    ready(listener_.address());
    control_.run();
    log::info("stopping; every acknowledged move is on disk");
  }

 private:
  host::Wiring wiring() {
    std::vector<host::Executor*> loops;
    loops.reserve(threads_.size());
    for (NetworkThread& thread : threads_) loops.push_back(&thread.loop);
    return {*store_,
            writer_,
            reader_,
            worker_,
            std::move(loops),
            catalog_,
            real_time_,
            settings_.test_clock ? &test_time_ : nullptr,
            settings_.limits,
            &hasher_,
            nullptr,
            settings_.admin_token,
            settings_.retention_days > 0
                ? std::optional<Millis>(std::chrono::days{settings_.retention_days})
                : std::nullopt};
  }

  const Settings& settings_;
  games::Catalog catalog_;
  Page page_;
  std::unique_ptr<store::Store> store_;
  host::SteadyTime real_time_;
  host::TestTime test_time_;
  std::vector<NetworkThread> threads_;
  Loop writer_;
  Loop reader_;
  Loop worker_;
  Loop hasher_;
  asio::io_context control_{1};  // Accepting, timers and signals, on the caller's thread.
  Listener listener_;
  host::Host host_;
};

}  // namespace

void serve(const Settings& settings, const std::function<void(const std::string&)>& ready) {
  Server(settings).run(ready);
}

}  // namespace inarow::net
