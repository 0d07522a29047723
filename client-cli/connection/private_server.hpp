#pragma once

#include <sys/types.h>

#include <filesystem>
#include <vector>

#include "client-cli/connection/address.hpp"
#include "client-cli/connection/descriptor.hpp"

namespace inarow::client {

// `inarow-server` beside this program, or else on PATH.
[[nodiscard]] std::optional<std::filesystem::path> find_server_program();

// A server on a free loopback port that lives no longer than this object or this process.
// Clients that name the same folder share one: the first runs it, and when that client leaves,
// the next takes over.
class PrivateServer {
 public:
  PrivateServer(std::filesystem::path program, std::filesystem::path folder,
                std::vector<std::string> flags = {})
      : program_(std::move(program)), folder_(std::move(folder)), flags_(std::move(flags)) {}
  PrivateServer(const PrivateServer&) = delete;
  PrivateServer& operator=(const PrivateServer&) = delete;
  ~PrivateServer();

  // Starts the server if it is not running, and waits until it listens. The error is the cause in
  // the system's or the server's words.
  [[nodiscard]] Result<Address, std::string> locate();
  // From now on, it starts on the port that it last had.
  void keep_port() { port_ = address_.port; }
  // Waits until it has gone.
  void stop(int signal);

 private:
  [[nodiscard]] Result<Address, std::string> start();

  std::filesystem::path program_;
  std::filesystem::path folder_;
  std::vector<std::string> flags_;  // For the server, besides its address and its data.
  Descriptor claim_;  // Locked by the client that runs the server, who writes the address into it.
  Descriptor output_;
  pid_t child_ = 0;
  Address address_;
  std::uint16_t port_ = 0;
};

}  // namespace inarow::client
