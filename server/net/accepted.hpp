#pragma once

#include "server/net/site.hpp"
#include "server/net/stream.hpp"
#include "server/net/watchdog.hpp"
#include "server/net/write_queue.hpp"

namespace inarow::net {

// What a connection uses of the thread that it stays on.
struct Thread {
  const Site& site;
  host::Executor& executor;
  Watchdog& watchdog;
  WriteQueue& writes;
};

struct Accepted {
  Stream stream;
  Ip peer;
  Port port;
  Pass pass;
};

// Takes a new connection on. Call it on `thread`.
void serve_http(Accepted accepted, Thread thread);

}  // namespace inarow::net
