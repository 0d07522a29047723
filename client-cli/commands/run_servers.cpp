#include "client-cli/commands/run_servers.hpp"

#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <csignal>
#include <iostream>

#include "client-cli/commands/context.hpp"
#include "client-cli/connection/folders.hpp"
#include "client-cli/connection/random.hpp"
#include "common/core/text.hpp"

namespace inarow::cli {

int with_exit_codes(const Run& work) {
  const auto complain = [](const std::exception& error, int code) {
    std::cerr << "inarow: " << printable(error.what()) << '\n';
    return code;
  };
  // A reader that has left, as `head` does, must not leave a temporary folder behind.
  std::signal(SIGPIPE, SIG_IGN);
  try {
    return work();
  } catch (const script::NoServer& error) {
    return complain(error, exit_code::no_server);
  } catch (const BadInput& error) {
    return complain(error, exit_code::bad_input);
  } catch (const std::invalid_argument& error) {
    return complain(error, exit_code::bad_input);
  }
}

void add_seconds_flag(CLI::App& app, const std::string& name, Millis& time,
                      const std::string& about, double least) {
  static constexpr double week = 7 * 86'400;
  const auto set = [&time, name, least](double seconds) {
    if (seconds >= least && seconds <= week) {
      time = std::chrono::round<Millis>(std::chrono::duration<double>(seconds));
      return;
    }
    throw CLI::ValidationError(name, fmt::format("must be from {} to {} seconds", least, week));
  };
  auto* flag = app.add_option_function<double>(name, set, about)->type_name("SECONDS");
  if (time == Millis{0}) return;
  flag->default_str(fmt::format("{:g}", std::chrono::duration<double>(time).count()));
}

std::vector<client::Address> addresses_in(const std::vector<std::string>& texts) {
  std::vector<client::Address> addresses;
  for (const std::string& text : texts) {
    const auto address = server_in({.server = text});
    if (!address) throw std::invalid_argument("--server is empty.");
    addresses.push_back(*address);
  }
  return addresses;
}

std::unique_ptr<client::AsyncHandle> unwind_on_signals(client::EventLoop& loop) {
  return loop.on_signals({SIGINT, SIGTERM, SIGHUP},
                         [](int signal) { throw terminal::Interrupted(128 + signal); });
}

ScratchServer::Folder::Folder() {
  const char* base = std::getenv("TMPDIR");
  std::string name = fmt::format("{}/inarow-XXXXXX", base != nullptr && *base != 0 ? base : "/tmp");
  if (mkdtemp(name.data()) == nullptr) {
    throw script::NoServer(fmt::format("Can't make the private server's folder {}: {}", name,
                                       std::generic_category().message(errno)));
  }
  path = name;
}

ScratchServer::Folder::~Folder() {
  std::error_code ignored;
  std::filesystem::remove_all(path, ignored);
}

ScratchServer::ScratchServer(bool test_clock) : admin_token_(client::random_word()) {
  const auto program = client::find_server_program();
  if (!program) {
    throw script::NoServer(
        "There is no inarow-server beside this program or on PATH. Name a server with --server.");
  }
  const std::filesystem::path token_file = folder_.path / "admin-token";
  client::write_private_file(token_file, admin_token_);
  // A script's results are arranged, and a review would change its ratings at no fixed moment.
  std::vector<std::string> flags{"--rate-limits",      "off",     "--review-cpu", "0",
                                 "--admin-token-file", token_file};
  if (test_clock) flags.emplace_back("--test-clock");
  server_.emplace(*program, folder_.path, std::move(flags));
  start();
  server_->keep_port();
}

void ScratchServer::start() {
  const auto address = server_->locate();
  if (!address) throw script::NoServer("The private server did not start: " + address.error());
  address_ = *address;
}

}  // namespace inarow::cli
