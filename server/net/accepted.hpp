#pragma once

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>

#include "server/host/executor.hpp"
#include "server/net/server.hpp"
#include "server/net/watchdog.hpp"

namespace inarow::host {
class Host;
}

namespace inarow::net {

class Page;

// With a concrete executor, which spares every operation the default one's type erasure.
using Socket =
    boost::asio::basic_stream_socket<boost::asio::ip::tcp, boost::asio::io_context::executor_type>;

// What a connection uses of the thread that it stays on.
struct Thread {
  const Page& page;
  host::Host& host;
  host::Executor& executor;
  Watchdog& watchdog;
  const Timeouts& timeouts;
};

// The listener counts the copies of this that are alive.
using Ticket = std::shared_ptr<const int>;

struct Accepted {
  Socket socket;
  std::string address;
  Ticket ticket;
};

// Takes a new connection on. Call it on `thread`.
void serve_http(Accepted accepted, Thread thread);

}  // namespace inarow::net
