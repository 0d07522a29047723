#pragma once

#include <boost/asio/steady_timer.hpp>
#include <list>

#include "server/net/accepted.hpp"

namespace inarow::net {

// Accepts connections, up to what the descriptor limit allows, and deals them out in turn.
class Listener {
 public:
  struct Destination {
    boost::asio::io_context& context;
    Thread thread;
  };

  // Binds every address of "HOST:PORT". Throws, naming the cause.
  Listener(boost::asio::io_context& context, const std::string& host_and_port);

  // "HOST:PORT", with the port that was picked if it was 0.
  [[nodiscard]] const std::string& address() const { return address_; }

  void start(std::vector<Destination> destinations);

 private:
  struct Door {
    boost::asio::ip::tcp::acceptor acceptor;
    boost::asio::steady_timer pause;
  };

  void accept(Door& door);
  void admit(Socket socket, const Destination& destination);

  std::list<Door> doors_;
  std::string address_;
  std::vector<Destination> destinations_;
  std::size_t next_ = 0;
  long max_connections_;
  Ticket ticket_ = std::make_shared<int>();
};

}  // namespace inarow::net
