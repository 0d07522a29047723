#pragma once

#include <boost/asio/steady_timer.hpp>
#include <list>

#include "server/net/accepted.hpp"

namespace inarow::net {

// Accepts the connections of one port, and deals them out in turn.
class Listener {
 public:
  struct Destination {
    boost::asio::io_context& context;
    Thread thread;
  };

  // Binds every address of the host. Throws, naming the cause.
  Listener(boost::asio::io_context& context, settings::Endpoint where, Port port);

  // With the port that was picked if it was 0.
  [[nodiscard]] const settings::Endpoint& endpoint() const { return where_; }

  // New connections speak TLS with this from now on.
  void present(Certificate certificate) { certificate_ = std::move(certificate); }
  void start(std::vector<Destination> destinations);
  void close();

 private:
  struct Door {
    boost::asio::ip::tcp::acceptor acceptor;
    boost::asio::steady_timer pause;
  };

  void accept(Door& door);
  void admit(Socket socket, const Destination& destination);

  settings::Endpoint where_;
  Port port_;
  std::optional<Certificate> certificate_;
  std::list<Door> doors_;
  std::vector<Destination> destinations_;
  std::size_t next_ = 0;
};

}  // namespace inarow::net
