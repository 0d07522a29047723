#pragma once

#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>

#include <functional>
#include <string_view>
#include <utility>
#include "client-cli/connection/event_loop.hpp"
#include "client-cli/connection/operations/tcp_operation.hpp"
#include "protocol/records/read.hpp"

namespace inarow::client::operations {

namespace http = beast::http;

inline constexpr std::chrono::seconds download_timeout{60};
inline constexpr std::size_t download_piece_bytes = 65'536;

class Download final : public TcpOperation {
 public:
  using TcpOperation::TcpOperation;

  void start(const Address& address, HttpRequest request,
             std::function<void(Result<HttpReply, std::string>)> done) {
    done_ = std::move(done);
    sink_ = std::move(request.sink);
    request_ = {http::verb::get, address.prefix + request.path, 11};
    request_.set(http::field::host, authority(address));
    if (!request.token.empty()) request_.set(http::field::authorization, "Bearer " + request.token);
    parser_.body_limit(records::max_json_record_bytes);
    // Beast reads as much as the buffer has room for, and else 512 bytes.
    buffer_.reserve(download_piece_bytes);
    restart_timeout();
    connect(address);
  }

 private:
  void restart_timeout() {
    timeout_.expires_after(download_timeout);
    timeout_.async_wait(then([this](Error replaced) {
      if (!replaced) give_up(Error(asio::error::timed_out).message());
    }));
  }

  void connected() override {
    http::async_write(transport_, request_, then<std::size_t>([this](Error error, std::size_t) {
                        if (error) return give_up(error.message());
                        read();
                      }));
  }

  void read() {
    http::async_read_some(
        transport_, buffer_, parser_, then<std::size_t>([this](Error error, std::size_t) {
          if (error) return give_up(error.message());
          if (sink_ && parser_.is_header_done() && parser_.get().result_int() == 200) {
            parser_.body_limit(boost::none);
            sink_(std::exchange(parser_.get().body(), {}));
            restart_timeout();
          }
          if (!parser_.is_done()) return read();
          stop();
          done_(HttpReply{parser_.get().result_int(), std::move(parser_.get().body())});
        }));
  }

  void failed(const std::string& cause) override { done_(fail(cause)); }
  void distrusted(const std::string& fault) override { failed(distrust_text(fault)); }

  void cancel() override {
    timeout_.cancel();
    TcpOperation::cancel();
  }

  asio::steady_timer timeout_{socket_.get_executor()};
  http::request<http::empty_body> request_;
  http::response_parser<http::string_body> parser_;
  std::function<void(std::string_view)> sink_;
  std::function<void(Result<HttpReply, std::string>)> done_;
};

}  // namespace inarow::client::operations
