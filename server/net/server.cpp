#include "server/net/server.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <csignal>

#include "server/host/host.hpp"
#include "server/host/runtime/entropy.hpp"
#include "server/log/out_of_memory.hpp"
#include "server/net/listener.hpp"
#include "server/net/loop.hpp"
#include "server/net/nats_bus.hpp"
#include "server/net/page.hpp"
#include "server/store/features/heartbeat.hpp"
#include "server/store/postgres/postgres_store.hpp"
#include "server/store/sqlite/sqlite_store.hpp"

namespace inarow::net {
namespace {

namespace asio = boost::asio;
using namespace std::chrono_literals;
using Ready = std::function<void(const std::string&)>;

// How late a timeout may be announced. Whether a move was in time never depends on it.
constexpr Millis tick_interval = 50ms;
// With the longest drain delay, this leaves a second before the deadline.
constexpr Millis closing_time = 3s;
constexpr Millis sending_away_interval = 3s;
constexpr unsigned stop_deadline_seconds = 9;

struct NetworkThread {
  Loop loop;
  // After the loop, as their sockets must go first.
  Watchdog watchdog;
  WriteQueue writes{loop};
};

// Runs `task` at every interval for as long as it returns true.
void repeat(asio::steady_timer& timer, Millis interval, std::function<bool()> task) {
  timer.expires_after(interval);
  timer.async_wait(
      [&timer, interval, task = std::move(task)](boost::system::error_code error) mutable {
        bool again = !error;
        if (again) log::runs_out_of_memory([&] { again = task(); });
        if (again) repeat(timer, interval, std::move(task));
      });
}

// Not through the event loop, which has ended by the time that a hung disk holds up the exit.
// Leaving at any moment loses nothing that a client was shown.
void exit_at_next_signal() {
  for (const int signal : {SIGINT, SIGTERM, SIGALRM}) std::signal(signal, [](int) { ::_exit(0); });
}

// Asio puts the default handlers back, under which a signal would kill a server that is still
// closing its store.
void take_signals_back(asio::signal_set& from) {
  sigset_t all{};
  sigset_t usual{};
  ::sigfillset(&all);
  ::pthread_sigmask(SIG_BLOCK, &all, &usual);
  boost::system::error_code ignored;
  from.clear(ignored);
  std::signal(SIGHUP, SIG_IGN);
  exit_at_next_signal();
  ::pthread_sigmask(SIG_SETMASK, &usual, nullptr);
}

std::unique_ptr<store::Store> open_store(const settings::Settings& settings,
                                         std::function<void()> displaced,
                                         std::function<void()> replaced) {
  if (settings.postgres.empty()) return store::open_sqlite(settings.data);
  store::NodeIdentity identity;
  if (!settings.nats.urls.empty()) {
    identity = {static_cast<store::Node>((host::random_seed() >> 2U) + 1), host::random_secret()};
  }
  return store::open_postgres(settings.postgres, std::move(displaced), identity,
                              std::move(replaced));
}

// What only a node of a cluster has.
struct NodeParts {
  Loop bus_thread;
  Loop lease_thread;
  std::unique_ptr<host::Bus> bus;
};

// Members are destroyed in reverse: what may hold a socket goes before the loop that it is on.
class Server {
 public:
  explicit Server(const settings::Settings& settings)
      : settings_(settings),
        admission_(settings),
        catalog_(settings.levels),
        page_(settings.web),
        store_(open_store(
            settings, [this] { displaced_ = true; }, [this] { replaced_ = true; })),
        test_time_(std::max(real_time_.now(), store::last_heartbeat(store_->reader()))),
        threads_(settings.threads),
        bot_threads_(settings.bot_threads),
        listener_(control_, *settings.listen, Port::players),
        host_(wiring()),
        site_{settings, page_, host_, metrics_, admission_, draining_} {
    hasher_.give_way();
    analyst_.give_way();
    exporter_.give_way();
    // The lowest. Under SCHED_IDLE, a busy machine would not finish a review in a minute.
    reviewer_.give_way(19);
    for (Loop& loop : bot_threads_) loop.give_way();
    if (has_tls()) load_certificate();
    if (settings.metrics_listen)
      operators_.emplace(control_, *settings.metrics_listen, Port::operators);
  }

  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;

  ~Server() {
    host_.bots().cut_searches_short();
    for (NetworkThread& thread : threads_) thread.loop.stop();
    for (Loop* loop : {&writer_, &reader_, &worker_, &hasher_, &analyst_, &exporter_, &reviewer_})
      loop->stop();
    for (Loop& loop : bot_threads_) loop.stop();
    if (node_) {
      node_->lease_thread.stop();
      node_->bus_thread.stop();
      node_->bus.reset();
    }
    take_signals_back(signals_);
  }

  // Returns the settings of the server that must follow it, if its memory has gone stale.
  std::optional<settings::Settings> run(const Ready& ready) {
    await_signal();
    try {
      host_.recover([this, &ready] { asio::post(control_, [this, &ready] { open(ready); }); });
    } catch (const store::Error& error) {
      throw store::Error(fmt::format("can't start on what the store holds: {}", error.what()));
    }
    if (cluster() != nullptr) {
      repeat(cluster_tick_, tick_interval, [this] {
        cluster()->tick();
        if (cluster()->is_cut_off()) send_clients_away();
        return true;
      });
    }
    run_loop(control_);
    if (displaced_) throw store::Error("stopped, as another server has taken the database over");
    if (!starting_afresh_) return std::nullopt;
    settings::Settings next = settings_;
    next.listen = listener_.endpoint();
    if (operators_) next.metrics_listen = operators_->endpoint();
    return next;
  }

 private:
  [[nodiscard]] host::Cluster* cluster() const { return host_.cluster(); }

  host::Wiring wiring() {
    std::vector<host::Executor*> loops;
    loops.reserve(threads_.size());
    for (NetworkThread& thread : threads_) loops.push_back(&thread.loop);
    host::Wiring wiring{*store_, writer_, reader_, worker_, std::move(loops), catalog_, real_time_};
    if (settings_.test_clock) wiring.test_time = &test_time_;
    wiring.limits = settings_.limits;
    wiring.hasher = &hasher_;
    wiring.analyst = &analyst_;
    wiring.exporter = &exporter_;
    wiring.reviewer = &reviewer_;
    for (Loop& loop : bot_threads_) wiring.bot_threads.push_back(&loop);
    wiring.meter = &metrics_;
    wiring.admin_token = settings_.admin_token;
    if (settings_.retention_days > 0)
      wiring.retention = std::chrono::days{settings_.retention_days};
    if (!settings_.nats.urls.empty()) {
      node_.emplace().bus = make_nats_bus(settings_.nats);
      wiring.cluster.emplace(host::ClusterWiring{*node_->bus, node_->bus_thread,
                                                 node_->lease_thread, settings_.lease});
    }
    return wiring;
  }

  [[nodiscard]] bool has_tls() const { return !settings_.tls_cert.empty(); }

  void load_certificate() {
    Certificate certificate(settings_.tls_cert, settings_.tls_key);
    if (certificate.has_expired()) {
      log::warning("the certificate has expired", {{"until", certificate.last_day()}});
    }
    log::info("read the certificate", {{"until", certificate.last_day()}});
    listener_.present(std::move(certificate));
  }

  void open(const Ready& ready) {
    if (draining_) return;
    open_ = true;
    repeat(tick_, tick_interval, [this] {
      if ((displaced_ || replaced_) && !draining_) {
        starting_afresh_ = replaced_;
        drain();
      }
      if (!closing_) host_.tick();
      return !closing_;
    });
    const auto& [ping, hello, idle] = settings_.timeouts;
    const Millis whole_sweep = std::min({Millis{1s}, ping, hello, idle});
    repeat(sweep_, std::max(whole_sweep / Watchdog::parts, Millis{1}), [this] {
      on_each_thread(&Watchdog::sweep_part);
      return true;
    });

    std::vector<Listener::Destination> destinations;
    destinations.reserve(threads_.size());
    for (NetworkThread& thread : threads_) {
      destinations.push_back(
          {thread.loop.context(), {site_, thread.loop, thread.watchdog, thread.writes}});
    }
    listener_.start(destinations);
    if (operators_) {
      operators_->start(destinations);
      log::info("serving metrics", {{"address", to_string(operators_->endpoint())}});
    }
    const std::string url = fmt::format("{}://{}{}", has_tls() ? "https" : "http",
                                        to_string(listener_.endpoint()), settings_.prefix);
    log::info("serving", {{"url", url},
                          {"version", INAROW_VERSION},
                          {"max_connections", admission_.most_connections()}});
    ready(url);
  }

  // Most load balancers leave open connections alone. Not so often that none could ask /readyz.
  void send_clients_away() {
    if (Steady::now() < next_sending_away_) return;
    next_sending_away_ = Steady::now() + sending_away_interval;
    log::warning("this node is cut off from the cluster, and sends its clients to the others");
    on_each_thread(&Watchdog::wind_down);
  }

  void on_each_thread(void (Watchdog::*task)()) {
    for (NetworkThread& thread : threads_) {
      thread.loop.post([&thread, task] { (thread.watchdog.*task)(); });
    }
  }

  void await_signal() {
    signals_.async_wait([this](boost::system::error_code error, int signal) {
      if (error) return;
      await_signal();
      if (signal == SIGHUP) return reload();
      // A second signal may have come before the first was seen.
      if (draining_) ::_exit(0);
      drain();
    });
  }

  void reload() try {
    if (has_tls()) load_certificate();
  } catch (const std::runtime_error& error) {
    log::error("the old certificate stays in use", {{"cause", error.what()}});
  }

  void drain() {
    exit_at_next_signal();
    ::alarm(stop_deadline_seconds);
    draining_ = true;
    log::info("draining", {{"connections", admission_.connections()}});
    if (!open_) return stop();
    if (cluster() != nullptr) cluster()->drain();
    stop_.expires_after(starting_afresh_ ? Millis{0} : settings_.drain_delay);
    stop_.async_wait([this](boost::system::error_code) { close_connections(); });
  }

  // Game time ends here, not at the exit: else a client that is slow to close would run down the
  // clocks of all who have been sent away.
  void close_connections() {
    closing_ = true;
    listener_.close();
    const auto written = [this] { clocks_stopped_ = true; };
    cluster() != nullptr ? cluster()->hand_over(written) : host_.write_heartbeat(written);
    on_each_thread(&Watchdog::wind_down);
    repeat(stop_, 5ms, [this, until = Steady::now() + closing_time] {
      const bool waiting = admission_.connections() > 0 || !clocks_stopped_;
      if (waiting && Steady::now() < until) return true;
      stop();
      return false;
    });
  }

  void stop() {
    if (cluster() == nullptr) return control_.stop();
    cluster()->unregister_node([this] { control_.stop(); });
  }

  const settings::Settings& settings_;
  Admission admission_;
  metrics::Metrics metrics_{INAROW_VERSION};
  std::atomic<bool> draining_{false};
  std::atomic<bool> clocks_stopped_{false};
  std::atomic<bool> displaced_{false};
  std::atomic<bool> replaced_{false};
  bool starting_afresh_ = false;
  bool open_ = false;
  bool closing_ = false;
  Steady::time_point next_sending_away_;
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
  Loop analyst_;
  Loop exporter_;
  Loop reviewer_;
  std::vector<Loop> bot_threads_;
  std::optional<NodeParts> node_;
  asio::io_context control_{1};  // Accepting, timers and signals, on the caller's thread.
  asio::signal_set signals_{control_, SIGINT, SIGTERM, SIGHUP};
  asio::steady_timer tick_{control_};
  asio::steady_timer cluster_tick_{control_};
  asio::steady_timer sweep_{control_};
  asio::steady_timer stop_{control_};
  Listener listener_;
  std::optional<Listener> operators_;
  host::Host host_;
  Site site_;
};

}  // namespace

void serve(const settings::Settings& settings, const Ready& ready) {
  auto next = Server(settings).run(ready);
  while (next) {
    ::alarm(0);
    log::info("starting afresh, on what the database holds");
    const settings::Settings again = std::move(*next);
    next = Server(again).run([](const std::string&) {});
  }
  log::info("stopped; every acknowledged move is on disk");
}

}  // namespace inarow::net
