#include <sys/stat.h>

#include <CLI/CLI.hpp>
#include <csignal>
#include <iostream>
#include <thread>

#include "server/log/log.hpp"
#include "server/net/server.hpp"

namespace {

using inarow::Millis;

void add_duration(CLI::App& app, const std::string& flag, Millis& value, const std::string& help) {
  app.add_option_function<int>(
         flag, [&value](int ms) { value = Millis{ms}; }, help)
      ->check(CLI::Range(10, 3'600'000))
      ->default_str(std::to_string(value.count()));
}

void add_folder(CLI::App& app, const std::string& flag, std::filesystem::path& value,
                const std::string& help) {
  app.add_option_function<std::string>(
         flag, [&value](const std::string& text) { value = text; }, help)
      ->type_name("DIR")
      ->default_str(value.string());
}

void declare_flags(CLI::App& app, inarow::net::Settings& settings) {
  app.set_version_flag("--version", "inarow-server " INAROW_VERSION);
  app.option_defaults()->always_capture_default();
  app.add_option("--listen", settings.listen, "HOST:PORT to listen on; port 0 picks a free one");
  add_folder(app, "--data", settings.data, "The folder that holds the store");
  add_folder(app, "--levels", settings.levels,
             "A folder of match-3 levels to offer beside the built-in ones");
  add_folder(app, "--web", settings.web, "A folder to serve in place of the built-in page");
  app.add_option("--threads", settings.threads, "Network threads")->check(CLI::Range(1, 256));
  app.add_option_function<std::string>(
         "--rate-limits", [&](const std::string& value) { settings.limits.rates = value == "on"; },
         "Whether limits per address, connection and player hold; size limits always do")
      ->check(CLI::IsMember({"on", "off"}))
      ->default_str("on");
  app.add_flag("--test-clock", settings.test_clock,
               "For tests only: game time moves when a client sends advance_clock, and never else");
  add_duration(app, "--ping-interval-ms", settings.timeouts.ping,
               "Time between pings and heartbeats");
  add_duration(app, "--hello-timeout-ms", settings.timeouts.hello,
               "Time for a client to say hello");
  add_duration(app, "--idle-timeout-ms", settings.timeouts.idle,
               "Time after which a client that sends or reads nothing is dropped");
}

}  // namespace

int main(int argc, char** argv) {
  inarow::log::start(inarow::log::Format::text, inarow::log::Level::info);
  // A closed log pipe or a file size limit is a failed write, not a reason to die.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  // The store holds secrets, and its folder may be one that others can read.
  ::umask(S_IRWXG | S_IRWXO);

  inarow::net::Settings settings;
  // Half the cores, as the store's writer and the kernel need theirs.
  settings.threads = std::clamp(std::thread::hardware_concurrency() / 2, 1U, 8U);
  CLI::App app{"The inarow game server.", "inarow-server"};
  declare_flags(app, settings);
  try {
    app.parse(argc, argv);
    if (settings.test_clock)
      inarow::log::warning("--test-clock is on: any client can move game time");
    inarow::net::serve(settings, [](const std::string& address) {
      std::cout << "listening on http://" << address << '\n' << std::flush;
    });
    return 0;
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : 2;
  } catch (const std::exception& error) {
    inarow::log::error(error.what());
    return 1;
  }
}
