#pragma once

#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>

#include "client-cli/connection/event_loop.hpp"
#include "client-cli/connection/operations/tcp_operation.hpp"
#include "protocol/records/read.hpp"

namespace inarow::client::operations {

namespace http = beast::http;

inline constexpr std::chrono::seconds download_timeout{60};

class Download final : public TcpOperation {
 public:
  using TcpOperation::TcpOperation;

  void start(const Address& address, std::string_view path,
             std::function<void(Result<HttpReply, std::string>)> done) {
    done_ = std::move(done);
    request_ = {http::verb::get, address.prefix + std::string(path), 11};
    request_.set(http::field::host, authority(address));
    parser_.body_limit(records::max_json_record_bytes);
    timeout_.expires_after(download_timeout);
    timeout_.async_wait(then([this](Error) { give_up(Error(asio::error::timed_out).message()); }));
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
    timeout_.cancel();
    TcpOperation::cancel();
  }

  asio::steady_timer timeout_{socket_.get_executor()};
  http::request<http::empty_body> request_;
  http::response_parser<http::string_body> parser_;
  std::function<void(Result<HttpReply, std::string>)> done_;
};

}  // namespace inarow::client::operations
