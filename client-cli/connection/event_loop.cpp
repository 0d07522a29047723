// The client's only source file with Beast's streams in it, because they are slow to compile.
#include "client-cli/connection/event_loop.hpp"

#include <fcntl.h>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/posix/stream_descriptor.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <deque>

#include "client-cli/connection/transport.hpp"
#include "protocol/records/read.hpp"

namespace inarow::client {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using Tcp = asio::ip::tcp;
using Error = boost::system::error_code;

constexpr std::size_t max_frame_bytes = std::size_t{4} << 20;
constexpr std::chrono::seconds patience_per_address{3};
constexpr std::chrono::seconds patience_per_download{60};

}  // namespace

struct Reactor {
  asio::io_context io{1};
  std::size_t steps = 0;  // Handlers that have run for an errand that was still wanted.
};

namespace {

// What Asio's handlers keep alive after the errand that began it is gone.
class Operation : public std::enable_shared_from_this<Operation> {
 public:
  explicit Operation(Reactor& reactor) : reactor_(reactor) {}
  virtual ~Operation() = default;

  void stop() {
    if (!std::exchange(stopped_, true)) cancel();
  }

 protected:
  // A handler that does nothing once the operation has been stopped.
  template <class... Results, class Step>
  std::function<void(Error, Results...)> then(Step step) {
    return [self = shared_from_this(), step](Error error, Results... results) {
      if (self->stopped_) return;
      ++self->reactor_.steps;
      step(error, results...);
    };
  }

  [[nodiscard]] bool stopped() const { return stopped_; }

 private:
  virtual void cancel() = 0;

  Reactor& reactor_;
  bool stopped_ = false;
};

class Wait final : public Operation {
 public:
  explicit Wait(Reactor& reactor) : Operation(reactor), timer_(reactor.io) {}

  void start(Millis delay, const std::function<void()>& due) {
    timer_.expires_after(delay);
    timer_.async_wait(then([due](Error) { due(); }));
  }

 private:
  void cancel() override { timer_.cancel(); }

  asio::steady_timer timer_;
};

class Readable final : public Operation {
 public:
  explicit Readable(Reactor& reactor) : Operation(reactor), watched_(reactor.io) {}

  void start(int descriptor, std::function<void()> ready) {
    // Asio makes the descriptor non-blocking, and a terminal shares that flag with its output.
    const int flags = fcntl(descriptor, F_GETFL);
    watched_.assign(descriptor);
    watched_.async_wait(asio::posix::descriptor_base::wait_read,
                        then([ready = std::move(ready)](Error) { ready(); }));
    fcntl(descriptor, F_SETFL, flags);
  }

 private:
  void cancel() override { watched_.release(); }

  asio::posix::stream_descriptor watched_;
};

class Signals final : public Operation {
 public:
  explicit Signals(Reactor& reactor) : Operation(reactor), signals_(reactor.io) {}

  void start(std::initializer_list<int> signals, std::function<void(int)> caught) {
    for (const int signal : signals) signals_.add(signal);
    caught_ = std::move(caught);
    wait();
  }

 private:
  void wait() {
    signals_.async_wait(then<int>([this](Error, int signal) {
      wait();
      caught_(signal);
    }));
  }

  void cancel() override {
    signals_.cancel();
    signals_.clear();
  }

  asio::signal_set signals_;
  std::function<void(int)> caught_;
};

// Opens a connection, trying each address of the host in turn.
class Call : public Operation {
 public:
  explicit Call(Reactor& reactor)
      : Operation(reactor), socket_(reactor.io), deadline_(reactor.io), resolver_(reactor.io) {}

 protected:
  void connect(const Address& address) {
    address_ = address;
    // Without address_configured, which hides ::1 on a host that has no other IPv6 address.
    resolver_.async_resolve(address.host, std::to_string(address.port),
                            Tcp::resolver::numeric_service,
                            then<Tcp::resolver::results_type>([this](Error error, auto found) {
                              for (const auto& entry : found) untried_.push_back(entry.endpoint());
                              try_next(error);
                            }));
  }

  void give_up(const std::string& cause) {
    stop();
    failed(cause);
  }

  void cancel() override {
    resolver_.cancel();
    deadline_.cancel();
    close();
  }

  Address address_;
  Tcp::socket socket_;
  Transport transport_{socket_};
  beast::flat_buffer buffer_;

 private:
  virtual void connected() = 0;
  virtual void failed(const std::string& cause) = 0;
  virtual void distrusted(const std::string& fault) = 0;

  void secure() {
    transport_.secure(address_.host, then([this](Error error) {
                        if (!error) return connected();
                        const std::string fault = transport_.certificate_fault();
                        if (fault.empty()) return give_up("TLS failed: " + error.message());
                        stop();
                        distrusted(fault);
                      }));
  }

  void try_next(Error last_error) {
    if (untried_.empty()) return give_up(last_error.message());
    close();
    socket_.async_connect(untried_.front(), then([this](Error error) {
                            deadline_.cancel();
                            if (!socket_.is_open() && !error) error = asio::error::timed_out;
                            if (error) return try_next(error);
                            untried_.clear();
                            socket_.set_option(Tcp::no_delay(true), error);
                            address_.tls ? secure() : connected();
                          }));
    untried_.pop_front();
    if (untried_.empty()) return;
    deadline_.expires_after(patience_per_address);
    deadline_.async_wait(then([this](Error error) {
      if (!error && !untried_.empty()) close();
    }));
  }

  void close() {
    Error ignored;
    socket_.close(ignored);
  }

  asio::steady_timer deadline_;
  Tcp::resolver resolver_;
  std::deque<Tcp::endpoint> untried_;
};

std::string distrust_text(const std::string& fault) {
  return "its certificate can't be trusted (" + fault + ")";
}

class WebSocket final : public Call {
 public:
  explicit WebSocket(Reactor& reactor) : Call(reactor), stream_(transport_) {}

  void start(const Address& address, WireEvents events) {
    events_ = std::move(events);
    stream_.read_message_max(max_frame_bytes);
    connect(address);
  }

  void send(std::string frame) {
    if (stopped()) return;
    unsent_.push_back(std::move(frame));
    if (unsent_.size() == 1) write();
  }

 private:
  void connected() override {
    stream_.async_handshake(response_, authority(address_), address_.prefix + "/ws",
                            then([this](Error error) {
                              if (error == beast::websocket::error::upgrade_declined) {
                                return give_up("HTTP " + std::to_string(response_.result_int()));
                              }
                              if (error) return give_up(error.message());
                              read();
                              events_.opened();
                            }));
  }

  void failed(const std::string& cause) override { events_.closed(cause); }
  void distrusted(const std::string& fault) override {
    events_.distrusted ? events_.distrusted(fault) : failed(distrust_text(fault));
  }

  // A read is always under way, because that is when Beast answers pings.
  void read() {
    stream_.async_read(buffer_, then<std::size_t>([this](Error error, std::size_t size) {
                         if (error) return read_failed(error);
                         const std::string frame(static_cast<char*>(buffer_.data().data()), size);
                         buffer_.clear();
                         read();
                         events_.received(frame);
                       }));
  }

  void read_failed(Error error) {
    const bool restart = error == beast::websocket::error::closed &&
                         stream_.reason().code == beast::websocket::close_code::service_restart;
    give_up(restart ? std::string(restart_cause) : error.message());
  }

  void write() {
    stream_.async_write(asio::buffer(unsent_.front()),
                        then<std::size_t>([this](Error error, std::size_t) {
                          if (error) return give_up(error.message());
                          unsent_.pop_front();
                          if (!unsent_.empty()) write();
                        }));
  }

  beast::websocket::stream<Transport&, false> stream_;
  beast::websocket::response_type response_;
  WireEvents events_;
  std::deque<std::string> unsent_;
};

class Download final : public Call {
 public:
  using Call::Call;

  void start(const Address& address, std::string_view path,
             std::function<void(Result<HttpReply, std::string>)> done) {
    done_ = std::move(done);
    request_ = {http::verb::get, address.prefix + std::string(path), 11};
    request_.set(http::field::host, authority(address));
    parser_.body_limit(records::max_json_record_bytes);
    patience_.expires_after(patience_per_download);
    patience_.async_wait(then([this](Error) { give_up(Error(asio::error::timed_out).message()); }));
    connect(address);
  }

 private:
  void connected() override {
    http::async_write(transport_, request_, then<std::size_t>([this](Error error, std::size_t) {
                        if (error) return give_up(error.message());
                        read();
                      }));
  }

  void read() {
    http::async_read(
        transport_, buffer_, parser_, then<std::size_t>([this](Error error, std::size_t) {
          if (error) return give_up(error.message());
          stop();
          done_(HttpReply{parser_.get().result_int(), std::move(parser_.get().body())});
        }));
  }

  void failed(const std::string& cause) override { done_(fail(cause)); }
  void distrusted(const std::string& fault) override { failed(distrust_text(fault)); }

  void cancel() override {
    patience_.cancel();
    Call::cancel();
  }

  asio::steady_timer patience_{socket_.get_executor()};
  http::request<http::empty_body> request_;
  http::response_parser<http::string_body> parser_;
  std::function<void(Result<HttpReply, std::string>)> done_;
};

template <class Interface, class Kind>
class Owner : public Interface {
 public:
  template <class... Arguments>
  explicit Owner(Reactor& reactor, Arguments&&... arguments)
      : operation_(std::make_shared<Kind>(reactor)) {
    operation_->start(std::forward<Arguments>(arguments)...);
  }
  ~Owner() override { operation_->stop(); }

 protected:
  std::shared_ptr<Kind> operation_;
};

class OwnedWire final : public Owner<Wire, WebSocket> {
 public:
  using Owner::Owner;

  void send(std::string frame) override { operation_->send(std::move(frame)); }
};

}  // namespace

struct EventLoop::Context : Reactor {};

EventLoop::EventLoop() : context_(std::make_unique<Context>()) {}
EventLoop::~EventLoop() = default;

Moment EventLoop::now() const {
  return std::chrono::floor<Millis>(std::chrono::steady_clock::now());
}

std::unique_ptr<Errand> EventLoop::after(Millis delay, std::function<void()> due) {
  return std::make_unique<Owner<Errand, Wait>>(*context_, delay, due);
}

std::unique_ptr<Wire> EventLoop::dial(const Address& address, WireEvents events) {
  return std::make_unique<OwnedWire>(*context_, address, std::move(events));
}

std::unique_ptr<Errand> EventLoop::get(const Address& address, std::string_view path,
                                       std::function<void(Result<HttpReply, std::string>)> done) {
  return std::make_unique<Owner<Errand, Download>>(*context_, address, path, std::move(done));
}

std::unique_ptr<Errand> EventLoop::when_readable(int descriptor, std::function<void()> ready) {
  return std::make_unique<Owner<Errand, Readable>>(*context_, descriptor, std::move(ready));
}

std::unique_ptr<Errand> EventLoop::on_signals(std::initializer_list<int> signals,
                                              std::function<void(int)> caught) {
  return std::make_unique<Owner<Errand, Signals>>(*context_, signals, std::move(caught));
}

void EventLoop::run_once() {
  auto& io = context_->io;
  io.restart();
  // A cancelled errand completes too. Waking for that would spin a caller who cancels on waking.
  const std::size_t before = context_->steps;
  while (context_->steps == before && io.run_one() > 0) {
  }
  io.poll();
}

}  // namespace inarow::client
