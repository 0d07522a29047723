#include "server/net/outlet.hpp"

#include <boost/asio/post.hpp>
#include <boost/asio/write.hpp>

namespace inarow::net {
namespace {

// A quiet connection holds no buffer. One that writes borrows its thread's.
thread_local std::string spare_buffer;
constexpr std::size_t largest_spare = 65536;

}  // namespace

// RFC 6455, section 5.2: final, unmasked, and its length in the shortest of three forms.
void Outlet::add_text_frame(std::string_view text) {
  const std::size_t size = text.size();
  const int length_bytes = size < 126 ? 0 : size <= 0xFFFF ? 2 : 8;
  if (waiting_.empty()) waiting_.swap(spare_buffer);
  waiting_ += '\x81';
  waiting_ += static_cast<char>(length_bytes == 0 ? size : length_bytes == 2 ? 126 : 127);
  for (int i = length_bytes; i-- > 0;) waiting_ += static_cast<char>(size >> (8 * i));
  waiting_ += text;
}

void Outlet::flush() {
  if (blocked_since_ || (waiting_.empty() && !on_waiting_sent_)) return;
  std::string bytes = std::exchange(waiting_, {});
  Sent sent = std::exchange(on_waiting_sent_, nullptr);
  const std::size_t taken = stream_.write_at_once(bytes);
  if (taken == bytes.size()) {
    bytes.clear();
    if (bytes.capacity() <= largest_spare) spare_buffer.swap(bytes);
    return report(std::move(sent), {});
  }

  blocked_since_ = Steady::now();
  const auto rest = std::make_shared<const std::string>(std::move(bytes));
  boost::asio::async_write(stream_, boost::asio::buffer(*rest) + taken,
                           [this, owner = owner_.lock(), rest, sent = std::move(sent)](
                               boost::system::error_code error, std::size_t) mutable {
                             blocked_since_.reset();
                             report(std::move(sent), error);
                             flush();
                             owner->drained(error);
                           });
}

void Outlet::report(Sent sent, boost::system::error_code error) {
  if (sent) boost::asio::post(get_executor(), [sent = std::move(sent), error] { sent(error); });
}

}  // namespace inarow::net
