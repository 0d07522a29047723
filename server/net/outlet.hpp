#pragma once

#include <optional>

#include "server/net/stream.hpp"
#include "server/net/watchdog.hpp"

namespace inarow::net {

// The stream under a WebSocket, with one queue of whole frames to send: the connection's messages,
// and Beast's handshake, pings, pongs and close. Beast itself would make a system call for each
// message, where a mover's patch and reply can share one.
class Outlet {
 public:
  using executor_type = Stream::executor_type;

  class Owner {
   public:
    virtual ~Owner() = default;
    // Bytes that the socket did not take at once have gone, or never will.
    virtual void drained(boost::system::error_code error) = 0;
  };

  explicit Outlet(Stream stream) : stream_(std::move(stream)) {}
  // Before the first write. A write that has to wait keeps the owner alive.
  void belong_to(std::weak_ptr<Owner> owner) { owner_ = std::move(owner); }

  void add_text_frame(std::string_view text);
  [[nodiscard]] std::size_t unflushed_bytes() const { return waiting_.size(); }
  void flush();
  // While the socket has not taken all that was flushed.
  [[nodiscard]] std::optional<Steady::time_point> blocked_since() const { return blocked_since_; }

  // For Beast

  [[nodiscard]] executor_type get_executor() { return stream_.get_executor(); }
  [[nodiscard]] Stream& next_layer() { return stream_; }
  [[nodiscard]] const Stream& next_layer() const { return stream_; }

  template <class Buffers, class Handler>
  void async_read_some(const Buffers& buffers, Handler&& handler) {
    stream_.async_read_some(buffers, std::forward<Handler>(handler));
  }

  // Takes all of it, so that nothing can come between a frame's parts. It completes only when the
  // socket has it, or a peer that pings and never reads could fill the queue with pongs.
  template <class Buffers, class Handler>
  void async_write_some(const Buffers& buffers, Handler&& handler) {
    const std::size_t start = waiting_.size();
    const std::size_t size = boost::asio::buffer_size(buffers);
    waiting_.resize(start + size);
    boost::asio::buffer_copy(boost::asio::buffer(waiting_) + start, buffers);
    on_waiting_sent_ = [size, done = Stream::erased(std::forward<Handler>(handler))](
                           boost::system::error_code error) { done(error, error ? 0 : size); };
    flush();
  }

  template <class Handler>
  friend void async_teardown(boost::beast::role_type role, Outlet& outlet, Handler&& handler) {
    async_teardown(role, outlet.stream_, std::forward<Handler>(handler));
  }

 private:
  using Sent = std::function<void(boost::system::error_code)>;

  void report(Sent sent, boost::system::error_code error);

  Stream stream_;
  std::weak_ptr<Owner> owner_;
  std::string waiting_;
  Sent on_waiting_sent_;  // Beast has one write in flight at most.
  std::optional<Steady::time_point> blocked_since_;
};

}  // namespace inarow::net
