#pragma once

#include <vector>

#include "client-cli/commands/command.hpp"
#include "client-cli/connection/event_loop.hpp"
#include "client-cli/connection/private_server.hpp"
#include "client-cli/script/run/environment.hpp"

// What `run`, `raw` and `load` share.
namespace inarow::cli {

namespace exit_code {
inline constexpr int failed = 1;
inline constexpr int bad_input = 2;
inline constexpr int no_server = 3;
inline constexpr int skipped = 4;
}  // namespace exit_code

// Runs a command's work, and turns script::NoServer and bad input into their exit codes.
[[nodiscard]] int with_exit_codes(const Run& work);

void add_seconds_flag(CLI::App& app, const std::string& name, Millis& time,
                      const std::string& about, double least = 0.001);

// Throws std::invalid_argument.
[[nodiscard]] std::vector<client::Address> addresses_in(const std::vector<std::string>& texts);

// While it lives, these signals throw terminal::Interrupted out of the loop, so that all is tidied.
[[nodiscard]] std::unique_ptr<client::AsyncHandle> unwind_on_signals(client::EventLoop& loop);

// A server with no rate limits, on a new temporary folder that is removed with it.
class ScratchServer final : public script::OwnServer {
 public:
  explicit ScratchServer(bool test_clock);  // Throws script::NoServer.

  [[nodiscard]] const client::Address& address() const { return address_; }
  [[nodiscard]] const std::string& admin_token() const { return admin_token_; }

  void stop(int signal) override { server_->stop(signal); }
  void start() override;

 private:
  struct Folder {
    Folder();
    Folder(const Folder&) = delete;
    Folder& operator=(const Folder&) = delete;
    ~Folder();

    std::filesystem::path path;
  };

  Folder folder_;
  std::string admin_token_;
  std::optional<client::PrivateServer> server_;
  client::Address address_;
};

}  // namespace inarow::cli
