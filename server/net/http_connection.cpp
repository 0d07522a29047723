#include <fmt/core.h>

#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>
#include <boost/beast/websocket/rfc6455.hpp>
#include <optional>

#include "server/log/out_of_memory.hpp"
#include "server/net/http_date.hpp"
#include "server/net/routes.hpp"
#include "server/net/websocket_connection.hpp"

namespace inarow::net {
namespace {

namespace http = boost::beast::http;
using boost::system::error_code;

// Browsers send the cookies of every other service on the same host.
constexpr std::uint32_t max_head_bytes = 32 * 1024;
constexpr std::size_t bulk_bytes = std::size_t{128} * 1024;
// For a denied connection to ask, and for any to hang up after its last response.
constexpr Millis brief_stay{2000};

class HttpConnection final : public Watched, public std::enable_shared_from_this<HttpConnection> {
 public:
  HttpConnection(Accepted accepted, Thread thread)
      : accepted_(std::move(accepted)), thread_(thread), site_(thread.site) {}

  void read() {
    allow(site_.settings.timeouts.hello);
    parser_.emplace().header_limit(max_head_bytes);
    http::async_read_header(accepted_.stream, buffer_, *parser_,
                            [self = shared_from_this()](error_code error, std::size_t) {
                              if (log::runs_out_of_memory([&] { self->serve(error); }))
                                self->finish();
                            });
  }

  [[nodiscard]] bool is_closed() const override { return !accepted_.stream.is_open(); }

  void check_deadlines(Steady::time_point now) override {
    if (now >= deadline_) finish();
  }

  void wind_down() override {
    if (accepted_.port == Port::operators) return;
    stopping_ = true;
    if (parser_->got_some()) return;
    if (answered_) return finish();
    // A request may be on its way, or a browser may have connected just in case.
    deadline_ = std::min(deadline_, Steady::now() + Millis{1000});
  }

 private:
  void allow(Millis time) {
    deadline_ = Steady::now() + (accepted_.pass.denial ? std::min(time, brief_stay) : time);
  }

  void finish() {
    accepted_.stream.close();
    accepted_.pass = {};
    download_pass_ = {};
    more_ = nullptr;
  }

  void serve(error_code error) {
    if (is_closed() || error == http::error::end_of_stream) return finish();
    allow(site_.settings.timeouts.idle);
    if (error == Stream::tls_expected)
      return refuse({400, "This port speaks TLS: use https://.\n"});
    if (error == http::error::header_limit)
      return refuse({431, "The request's head is too long.\n"});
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
    dispatch(head, read_request(head, accepted_.peer, site_.settings));
  }

  void dispatch(const RequestHead& head, HttpRequest request) {
    const Respond answer = [self = shared_from_this(),
                            address = request.address](HttpResponse response) {
      if (response.more) {
        self->download_pass_ = self->site_.admission.admit_download(address);
        if (!self->download_pass_.place) response = deny(Denial::downloads, address, self->site_);
      }
      self->respond(std::move(response), self->parser_->get().keep_alive());
    };
    // Even on a full server, which would otherwise be taken for dead and restarted.
    if (route_probe(request, accepted_.port, site_, thread_.executor, answer)) return;
    if (accepted_.port == Port::operators) {
      return answer({404, "This port serves /metrics, /healthz and /readyz.\n"});
    }
    if (accepted_.pass.denial) return refuse(deny(*accepted_.pass.denial, request.address, site_));
    if (request.path != site_.settings.prefix + "/ws" ||
        !boost::beast::websocket::is_upgrade(head)) {
      return route(std::move(request), site_, thread_.executor, answer);
    }
    if (stopping_) return refuse(deny(Denial::stopping, request.address, site_));
    if (!check_origin(head, accepted_.peer, site_.settings)) {
      return refuse(deny(Denial::origin, request.address, site_));
    }
    if (!site_.admission.assign(accepted_.pass, request.address)) {
      return refuse(deny(Denial::address_full, request.address, site_));
    }
    serve_websocket(std::move(accepted_), std::move(request.address), thread_, head);
  }

  void refuse(HttpResponse response) { respond(std::move(response), false); }

  void respond(HttpResponse response, bool keep_alive) {
    if (!response.more && response.body.size() > bulk_bytes && accepted_.port == Port::players) {
      bulk_ = site_.admission.take_bulk();
      if (!bulk_) response = deny(Denial::downloads, "", site_);
    }
    // HTTP/1.0 has no chunks: the end of the connection ends the body.
    const bool delimited = !response.more || parser_->get().version() >= 11;
    keep_alive = keep_alive && delimited && !stopping_ && !accepted_.pass.denial;
    auto& message = response_.emplace();
    message.result(response.status);
    message.keep_alive(keep_alive);
    message.set(http::field::content_type, response.content_type);
    message.set(http::field::date, http_date());
    message.set("X-Content-Type-Options", "nosniff");
    for (const auto& [name, value] : response.headers) message.set(name, value);
    if (response.more) {
      message.chunked(delimited);
      return start_download(std::move(response));
    }
    if (message.result() != http::status::not_modified)
      message.content_length(response.body.size());
    if (parser_->get().method() != http::verb::head) message.body() = std::move(response.body);
    http::async_write(accepted_.stream, message,
                      [self = shared_from_this(), keep_alive](error_code error, std::size_t) {
                        error ? self->finish() : self->responded(keep_alive);
                      });
  }

  void start_download(HttpResponse response) {
    more_ = std::move(response.more);
    piece_ = {std::move(response.body)};
    http::async_write_header(accepted_.stream, serializer_.emplace(*response_),
                             [self = shared_from_this()](error_code error, std::size_t) {
                               if (error) return self->finish();
                               if (self->parser_->get().method() != http::verb::head)
                                 return self->send_piece();
                               self->responded(self->response_->keep_alive());
                             });
  }

  // The next is asked for only when the socket has taken this one.
  void send_piece() {
    allow(site_.settings.timeouts.idle);
    if (response_->chunked()) {
      piece_.text = fmt::format("{:x}\r\n{}\r\n{}", piece_.text.size(), piece_.text,
                                piece_.is_last ? "0\r\n\r\n" : "");
    }
    boost::asio::async_write(accepted_.stream, boost::asio::buffer(piece_.text),
                             [self = shared_from_this()](error_code error, std::size_t) {
                               error || self->is_closed() ? self->finish() : self->sent_piece();
                             });
  }

  void sent_piece() {
    if (piece_.is_last) return responded(response_->keep_alive());
    more_([self = shared_from_this()](std::optional<BodyPiece> piece) {
      // Without its last chunk, the client knows the body to be cut short.
      if (!piece || self->is_closed()) return self->finish();
      self->piece_ = std::move(*piece);
      self->send_piece();
    });
  }

  void responded(bool keep_alive) {
    serializer_.reset();
    response_.reset();
    more_ = nullptr;
    std::string().swap(piece_.text);
    download_pass_ = {};
    bulk_.reset();
    answered_ = true;
    if (keep_alive && !stopping_) return read();
    allow(brief_stay);
    accepted_.stream.shut_down();
    discard_input();
  }

  // Closing with input unread would reset the connection, and the client might lose the response.
  void discard_input() {
    constexpr std::size_t chunk = 4096;
    buffer_.clear();
    accepted_.stream.next_layer().async_read_some(
        buffer_.prepare(chunk), [self = shared_from_this()](error_code error, std::size_t) {
          error ? self->finish() : self->discard_input();
        });
  }

  Accepted accepted_;
  Thread thread_;
  const Site& site_;
  Steady::time_point deadline_;
  boost::beast::flat_buffer buffer_;
  std::optional<http::request_parser<http::empty_body>> parser_;
  std::optional<http::response<http::string_body>> response_;
  std::optional<http::response_serializer<http::string_body>> serializer_;
  MoreBody more_;
  BodyPiece piece_;
  Pass download_pass_;
  Quota::Ticket bulk_;
  bool answered_ = false;
  bool stopping_ = false;
};

}  // namespace

void serve_http(Accepted accepted, Thread thread) {
  const auto connection = std::make_shared<HttpConnection>(std::move(accepted), thread);
  thread.watchdog.watch(connection);
  connection->read();
}

}  // namespace inarow::net
