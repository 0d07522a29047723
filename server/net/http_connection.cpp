#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>
#include <boost/beast/websocket/rfc6455.hpp>
#include <optional>

#include "server/net/routes.hpp"
#include "server/net/websocket_connection.hpp"

namespace inarow::net {
namespace {

namespace http = boost::beast::http;
using boost::system::error_code;

// Browsers send the cookies of every other service on the same host.
constexpr std::uint32_t max_head_bytes = 32 * 1024;

bool accepts_gzip(const RequestHead& head) {
  for (const auto& [coding, parameters] : http::ext_list(head[http::field::accept_encoding])) {
    if (!boost::beast::iequals(coding, "gzip")) continue;
    const auto weight = parameters.begin();
    return weight == parameters.end() ||
           weight->second.find_first_not_of("0.") != boost::beast::string_view::npos;
  }
  return false;
}

class HttpConnection final : public Watched, public std::enable_shared_from_this<HttpConnection> {
 public:
  HttpConnection(Accepted accepted, Thread thread)
      : accepted_(std::move(accepted)), thread_(thread) {}

  void read() {
    deadline_ = Steady::now() + thread_.timeouts.hello;
    parser_.emplace().header_limit(max_head_bytes);
    http::async_read_header(
        accepted_.socket, buffer_, *parser_,
        [self = shared_from_this()](error_code error, std::size_t) { self->serve(error); });
  }

  [[nodiscard]] bool is_closed() const override { return !accepted_.socket.is_open(); }

  void check_deadlines(Steady::time_point now) override {
    if (now >= deadline_) finish();
  }

 private:
  void finish() {
    error_code ignored;
    accepted_.socket.close(ignored);
    accepted_.ticket.reset();
  }

  void serve(error_code error) {
    if (error == http::error::header_limit)
      return refuse({431, "The request's head is too long.\n"});
    if (error == http::error::end_of_stream) return finish();
    if (error.category() == make_error_code(http::error::bad_method).category()) {
      return refuse({400, "This is not a valid HTTP request.\n"});
    }
    if (error) return finish();
    const RequestHead& head = parser_->get();
    if (head.method() != http::verb::get && head.method() != http::verb::head) {
      return refuse(
          {405, "Only GET and HEAD are served.\n", "text/plain", {{"Allow", "GET, HEAD"}}});
    }
    if (!parser_->is_done()) return refuse({413, "No request here takes a body.\n"});

    const std::string target(head.target());
    const HttpRequest request{target.substr(0, target.find('?')), accepted_.address,
                              std::string(head[http::field::if_none_match]), accepts_gzip(head)};
    if (request.path == "/ws" && boost::beast::websocket::is_upgrade(head)) {
      return serve_websocket(std::move(accepted_), thread_, head);
    }
    deadline_ = Steady::now() + thread_.timeouts.idle;
    route(request, thread_.page, thread_.host, thread_.executor,
          [self = shared_from_this()](HttpResponse response) {
            self->respond(std::move(response), self->parser_->get().keep_alive());
          });
  }

  void refuse(HttpResponse response) { respond(std::move(response), false); }

  void respond(HttpResponse response, bool keep_alive) {
    response_ = {};
    response_.result(response.status);
    response_.keep_alive(keep_alive);
    response_.set(http::field::content_type, response.content_type);
    response_.set("X-Content-Type-Options", "nosniff");
    for (const auto& [name, value] : response.headers) response_.set(name, value);
    if (response_.result() != http::status::not_modified) {
      response_.content_length(response.body.size());
    }
    if (parser_->get().method() != http::verb::head) response_.body() = std::move(response.body);
    http::async_write(accepted_.socket, response_,
                      [self = shared_from_this(), keep_alive](error_code error, std::size_t) {
                        self->response_ = {};
                        if (error) return self->finish();
                        if (keep_alive) return self->read();
                        self->accepted_.socket.shutdown(Socket::shutdown_send, error);
                        self->drain();
                      });
  }

  // Closing with input unread would reset the connection, and the client might lose the response.
  void drain() {
    constexpr std::size_t chunk = 4096;
    buffer_.clear();
    accepted_.socket.async_read_some(buffer_.prepare(chunk),
                                     [self = shared_from_this()](error_code error, std::size_t) {
                                       error ? self->finish() : self->drain();
                                     });
  }

  Accepted accepted_;
  Thread thread_;
  Steady::time_point deadline_;
  boost::beast::flat_buffer buffer_;
  std::optional<http::request_parser<http::empty_body>> parser_;
  http::response<http::string_body> response_;
};

}  // namespace

void serve_http(Accepted accepted, Thread thread) {
  const auto connection = std::make_shared<HttpConnection>(std::move(accepted), thread);
  thread.watchdog.watch(connection);
  connection->read();
}

}  // namespace inarow::net
