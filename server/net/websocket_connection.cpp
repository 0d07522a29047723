#include "server/net/websocket_connection.hpp"

#include <fmt/core.h>

#include <boost/beast/websocket/stream.hpp>

#include "server/host/session.hpp"
#include "server/log/out_of_memory.hpp"
#include "server/net/http_date.hpp"
#include "server/net/outlet.hpp"

namespace inarow::net {
namespace {

namespace websocket = boost::beast::websocket;
using boost::system::error_code;
using namespace std::chrono_literals;

// A request that is too long is read and refused, up to this. Past it the connection is closed.
constexpr std::size_t max_message_bytes = std::size_t{1024} * 1024;
// Every quiet connection keeps a buffer of this size. A move fits in it.
constexpr std::size_t read_chunk = 192;
// Frames are gathered up to this. The rest stay in the outbox, which can shed them.
constexpr std::size_t write_chunk = 16384;
constexpr auto close_timeout = 2s;

// There is at most one read, one write and one ping in flight, and one way out: finish().
class WebSocketConnection final : public Watched,
                                  public Outlet::Owner,
                                  public WriteQueue::Writer,
                                  public std::enable_shared_from_this<WebSocketConnection> {
 public:
  WebSocketConnection(Accepted accepted, std::string address, Thread thread)
      : outlet_(std::move(accepted.stream)),
        pass_(std::move(accepted.pass)),
        writes_(thread.writes),
        timeouts_(thread.site.settings.timeouts),
        max_request_bytes_(thread.site.settings.limits.request.bytes),
        session_(std::make_shared<host::Session>(thread.site.host, thread.executor,
                                                 std::move(address), [this] { write_soon(); })) {}

  void start(const RequestHead& upgrade) {
    // No limit of Beast's: it hangs up with input unread, and the client loses the close frame.
    stream_.read_message_max(0);
    stream_.set_option(websocket::stream_base::decorator([](websocket::response_type& response) {
      response.set(boost::beast::http::field::date, http_date());
    }));
    outlet_.belong_to(weak_from_this());
    stream_.control_callback([this](websocket::frame_type type, boost::beast::string_view) {
      heard_at_ = Steady::now();
      if (type != websocket::frame_type::pong || !awaiting_pong_) return;
      awaiting_pong_ = false;
      session_->set_round_trip(std::chrono::floor<Millis>(heard_at_ - pinged_at_));
    });
    stream_.async_accept(upgrade, [self = shared_from_this()](error_code error) {
      if (error || self->is_closed()) return self->finish();
      self->open_ = true;
      self->stopping_ ? self->write() : self->read();
    });
  }

  [[nodiscard]] bool is_closed() const override { return !outlet_.next_layer().is_open(); }

  void check_deadlines(Steady::time_point now) override {
    const bool silent = now - heard_at_ >= timeouts_.idle;
    const bool stuck = now - outlet_.blocked_since().value_or(now) >= timeouts_.idle;
    if (silent || stuck || now >= close_by_) return finish();
    if (!open_) return;
    note_greeting();
    if (stranger_since_ && now - *stranger_since_ >= timeouts_.hello) {
      close({websocket::close_code::policy_error, "No 'hello' came in time."});
    } else if (now - pinged_at_ >= timeouts_.ping) {
      pinged_at_ = now;
      ping_due_ = true;
      session_->send_heartbeat();
      write_soon();
    }
  }

  void wind_down() override {
    stopping_ = true;
    write();
  }

  void drained(error_code error) override {
    if (error) return finish();
    wrote();
    write();
  }

  void write_due() override {
    write_due_ = false;
    if (log::runs_out_of_memory([this] { write(); })) finish();
  }

 private:
  // After a logout or a ban, the time to say hello starts anew.
  void note_greeting() {
    if (session_->greeted()) {
      stranger_since_.reset();
    } else if (!stranger_since_) {
      stranger_since_ = Steady::now();
    }
  }

  void read() {
    stream_.async_read_some(boost::asio::buffer(chunk_), [self = shared_from_this()](
                                                             error_code error, std::size_t bytes) {
      if (error || log::runs_out_of_memory([&] { self->take_input(bytes); })) self->finish();
    });
  }

  // The next read starts when the reply has been written, so a client that sends but never reads
  // is slowed by its own socket and fills no queue here.
  void take_input(std::size_t bytes) {
    if (!open_) return;
    heard_at_ = Steady::now();
    message_bytes_ += bytes;
    if (message_bytes_ > max_message_bytes) return close(websocket::close_code::too_big);
    const std::string_view chunk(chunk_.data(), bytes);
    const bool is_whole = stream_.is_message_done() && bytes == message_bytes_;
    if (!is_whole && message_bytes_ <= max_request_bytes_) long_message_ += chunk;
    if (!stream_.is_message_done()) return read();
    const std::string joined = std::exchange(long_message_, {});
    answering_ = true;
    if (std::exchange(message_bytes_, 0) > max_request_bytes_) {
      session_->receive_unreadable(
          fmt::format("A request may be at most {} bytes long.", max_request_bytes_));
    } else if (stream_.got_binary()) {
      session_->receive_unreadable("A request must come in a text frame.");
    } else {
      session_->receive(is_whole ? chunk : joined);
    }
  }

  void write_soon() {
    if (write_due_) return;
    writes_.add(shared_from_this());
    write_due_ = true;
  }

  void write() {
    // Beast's stream is no longer open once it has begun a close frame, which nothing may follow.
    if (!open_ || !stream_.is_open() || outlet_.blocked_since()) return;
    bool more = true;
    while (more && outlet_.unflushed_bytes() < write_chunk) {
      const host::SharedFrame frame = session_->next_frame();
      more = frame != nullptr;
      if (!more) break;
      outlet_.add_text_frame(frame->text);
      replying_ = replying_ || frame->kind == host::Frame::Kind::reply;
    }
    // Here, so that it shares a write with its heartbeat.
    if (std::exchange(ping_due_, false)) ping();
    outlet_.flush();
    if (outlet_.blocked_since()) return;
    wrote();
    if (more) return write_soon();
    if (stopping_ && !answering_) {
      close({websocket::close_code::service_restart, "The server is restarting."});
    }
  }

  void wrote() {
    if (!std::exchange(replying_, false) || !open_) return;
    answering_ = false;
    note_greeting();
    // So that the lag allowance is known by the first move.
    if (session_->greeted() && !std::exchange(measured_, true)) ping();
    if (!stopping_) read();
  }

  void ping() {
    if (std::exchange(pinging_, true)) return;
    pinged_at_ = Steady::now();
    awaiting_pong_ = true;
    stream_.async_ping({}, [self = shared_from_this()](error_code) { self->pinging_ = false; });
  }

  void close(const websocket::close_reason& reason) {
    end_session();
    close_by_ = Steady::now() + close_timeout;
    stream_.async_close(reason, [self = shared_from_this()](error_code) { self->finish(); });
  }

  void end_session() {
    open_ = false;
    if (!std::exchange(ended_, true)) session_->close();
  }

  void finish() {
    end_session();
    outlet_.next_layer().close();
    pass_ = {};
  }

  // Not inside Beast's state, which would then take the allocator's next size.
  Outlet outlet_;
  websocket::stream<Outlet&, false> stream_{outlet_};
  Pass pass_;
  WriteQueue& writes_;
  const settings::Timeouts& timeouts_;
  std::size_t max_request_bytes_;
  std::shared_ptr<host::Session> session_;

  std::array<char, read_chunk> chunk_{};
  std::string long_message_;
  std::size_t message_bytes_ = 0;
  bool write_due_ = false;
  bool replying_ = false;  // The reply is among the bytes being written.
  bool open_ = false;
  bool answering_ = false;
  bool stopping_ = false;
  bool ended_ = false;

  bool ping_due_ = false;
  bool pinging_ = false;
  bool awaiting_pong_ = false;
  bool measured_ = false;

  Steady::time_point heard_at_ = Steady::now();
  std::optional<Steady::time_point> stranger_since_ = heard_at_;
  Steady::time_point pinged_at_ = heard_at_;
  Steady::time_point close_by_ = Steady::time_point::max();
};

}  // namespace

void serve_websocket(Accepted accepted, std::string address, Thread thread,
                     const RequestHead& upgrade) {
  const auto connection =
      std::make_shared<WebSocketConnection>(std::move(accepted), std::move(address), thread);
  thread.watchdog.watch(connection);
  connection->start(upgrade);
}

}  // namespace inarow::net
