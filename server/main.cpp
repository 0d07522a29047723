#include <openssl/crypto.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <iostream>

#include "common/core/entropy.hpp"
#include "protocol/codec/json.hpp"
#include "server/log/log.hpp"
#include "server/net/health_check.hpp"
#include "server/net/server.hpp"
#include "server/settings/load.hpp"
#include "server/settings/sources.hpp"
#include "server/store/postgres/copy.hpp"
#include "server/store/sqlite/backup.hpp"

namespace {

using namespace inarow;
using Task = settings::Invocation::Task;

int serve(const settings::Settings& settings) {
  // Until the server can take it: a renewed certificate may come while it starts.
  std::signal(SIGHUP, SIG_IGN);
  log::start(settings.log_format, settings.log_level);
  int status = 0;
  try {
    if (settings.test_clock) log::warning("--test-clock is on: any client can move game time");
    net::serve(settings, [](const std::string& url) {
      std::cout << "listening on " << url << '\n' << std::flush;
    });
  } catch (const std::exception& error) {
    log::error(error.what());
    status = 1;
  }
  if (!log::finish()) std::_Exit(status);
  return status;
}

int perform(const settings::Invocation& invocation) {
  switch (invocation.task) {
    case Task::serve: return serve(invocation.settings);
    case Task::help: std::cout << settings::help_text(); break;
    case Task::version: std::cout << "inarow-server " INAROW_VERSION "\n"; break;
    case Task::print_settings: std::cout << invocation.printed; break;
    case Task::check_health:
      net::check_health(invocation.settings);
      std::cout << "ready\n";
      break;
    case Task::backup: store::back_up(invocation.settings.data, invocation.file); break;
    case Task::restore: store::restore(invocation.file, invocation.settings.data); break;
    case Task::copy_to_postgres: {
      const auto [players, matches] =
          store::copy_to_postgres(invocation.settings.data, invocation.settings.postgres);
      std::cout << "copied players: " << players << ", matches: " << matches << '\n';
      break;
    }
  }
  return std::cout.flush() ? 0 : 1;
}

}  // namespace

int main(int argc, char** argv) {
  // A closed log pipe or a file size limit is a failed write, not a reason to die.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  // The store holds secrets, and its folder may be one that others can read.
  ::umask(S_IRWXG | S_IRWXO);
  // When libnats closes, it frees OpenSSL's list of compression methods. OpenSSL's own clean-up at
  // exit would free that again.
  OPENSSL_init_crypto(OPENSSL_INIT_NO_ATEXIT, nullptr);

  std::vector<std::string> environment;
  for (char** entry = environ; *entry != nullptr; ++entry) environment.emplace_back(*entry);
  try {
    start_sodium();
    return perform(settings::load({argv + 1, argv + argc}, environment));
  } catch (const std::exception& error) {
    std::cerr << "inarow-server: " << error.what() << '\n';
    return dynamic_cast<const BadInput*>(&error) != nullptr ? 2 : 1;
  }
}
