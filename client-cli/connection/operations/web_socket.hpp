#pragma once

#include <boost/beast/websocket/stream.hpp>

#include "client-cli/connection/network.hpp"
#include "client-cli/connection/operations/tcp_operation.hpp"

namespace inarow::client::operations {

inline constexpr std::size_t max_frame_bytes = std::size_t{4} << 20;

class WebSocket final : public TcpOperation {
 public:
  explicit WebSocket(Reactor& reactor) : TcpOperation(reactor), stream_(transport_) {}

  void start(const Address& address, ConnectionEvents events) {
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
  ConnectionEvents events_;
  std::deque<std::string> unsent_;
};

}  // namespace inarow::client::operations
