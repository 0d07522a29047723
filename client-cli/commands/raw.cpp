#include <fmt/core.h>
#include <unistd.h>

#include <CLI/CLI.hpp>
#include <iostream>

#include "client-cli/commands/run_servers.hpp"
#include "client-cli/script/run/environment.hpp"
#include "protocol/codec/encoding.hpp"
#include "protocol/codec/json.hpp"

namespace inarow::cli {
namespace {

struct RawFlags {
  std::vector<std::string> server;
  Millis timeout{10'000};
  bool follow = false;
  bool test_clock = false;
};

// Standard input as lines of UTF-8, without ever blocking.
class InputLines {
 public:
  static constexpr std::size_t longest = std::size_t{1} << 20;

  // Call when there is something to read.
  void read_some() {
    std::array<char, 65536> chunk{};
    const ssize_t size = read(STDIN_FILENO, chunk.data(), chunk.size());
    if (size < 0 && (errno == EINTR || errno == EAGAIN)) return;
    if (size < 0) throw BadInput("Can't read the input: " + std::generic_category().message(errno));
    text_.erase(0, std::exchange(taken_, 0));
    ended_ = size == 0;
    const std::string more =
        decoder_.decode({chunk.data(), static_cast<std::size_t>(size)}, ended_);
    if (decoder_.failed() || more.find('\0') != std::string::npos) {
      throw BadInput("The input is neither UTF-8, nor UTF-16 with a byte order mark.");
    }
    text_ += more;
  }

  // The next whole line that is not blank.
  [[nodiscard]] std::optional<std::string> next() {
    while (taken_ < text_.size()) {
      const std::size_t end = std::min(text_.find_first_of("\r\n", taken_), text_.size());
      if (end - taken_ > longest) throw BadInput("A line of the input is over 1 MiB long.");
      if (end == text_.size() && !ended_) break;
      std::string line = text_.substr(taken_, end - taken_);
      taken_ = std::min(end + 1, text_.size());
      if (line.find_first_not_of(" \t") != std::string::npos) return line;
    }
    return std::nullopt;
  }

  [[nodiscard]] bool ended() const { return ended_; }

 private:
  Decoder decoder_;
  std::string text_;
  std::size_t taken_ = 0;
  bool ended_ = false;
};

class RawPipe {
 public:
  RawPipe(client::EventLoop& loop, const client::Address& address, const RawFlags& flags)
      : loop_(loop), address_(address), flags_(flags) {
    const auto opened = [this] {
      open_ = true;
      feed();
    };
    connection_ =
        loop.dial(address, {.opened = opened,
                            .received = [this](std::string_view frame) { show(frame); },
                            .closed = [this](const std::string& cause) { give_up(cause); }});
    wait_for_server();
  }

  [[nodiscard]] bool done() const { return done_; }

 private:
  // So that an endless input can't fill the memory.
  static constexpr int most_unanswered = 256;

  void feed() {
    if (done_) return;
    while (unanswered_ < most_unanswered) {
      auto line = input_.next();
      if (!line) break;
      connection_->send(std::move(*line));
      if (unanswered_++ == 0) wait_for_server();
    }
    if (unanswered_ == 0) alarm_.reset();
    done_ |= input_.ended() && unanswered_ == 0 && !flags_.follow;
    if (input_.ended() || unanswered_ == most_unanswered || readable_) return;
    readable_ = loop_.when_readable(STDIN_FILENO, [this] {
      readable_.reset();
      input_.read_some();
      feed();
    });
  }

  void show(std::string_view frame) {
    std::string type;
    try {
      const Json message = parse_json(frame);
      if (message.contains("type")) type = to_text(message["type"]);
    } catch (const BadInput& error) {
      give_up(fmt::format("it sent what is no message. {}", error.what()));
    }
    std::string line(frame);
    std::ranges::replace_if(
        line, [](char c) { return c == '\n' || c == '\r'; }, ' ');
    if (!(std::cout << line << std::endl)) {
      if (errno != EPIPE) throw std::system_error(errno, std::generic_category(), "Can't write");
      done_ = true;
      return connection_.reset();
    }
    if (unanswered_ == 0 || (type != R"("ok")" && type != R"("error")")) return;
    --unanswered_;
    wait_for_server();
    feed();
  }

  void wait_for_server() {
    alarm_ = loop_.after(flags_.timeout, [this] { give_up("no answer in time"); });
  }

  void give_up(const std::string& cause) const {
    if (done_) return;
    if (!open_) {
      throw script::NoServer(fmt::format("Can't connect to {}: {}", to_string(address_), cause));
    }
    throw std::runtime_error(
        fmt::format("The connection ended: {}. Replies still due: {}.", cause, unanswered_));
  }

  client::EventLoop& loop_;
  const client::Address& address_;
  const RawFlags& flags_;
  InputLines input_;
  int unanswered_ = 0;
  bool open_ = false;
  bool done_ = false;
  std::unique_ptr<client::Connection> connection_;
  std::unique_ptr<client::AsyncHandle> readable_;
  std::unique_ptr<client::AsyncHandle> alarm_;
};

int pipe_raw(const RawFlags& flags) {
  auto addresses = addresses_in(flags.server);
  client::EventLoop loop;
  const auto signals = unwind_on_signals(loop);
  std::optional<ScratchServer> scratch;
  if (addresses.empty()) addresses = {scratch.emplace(flags.test_clock).address()};
  RawPipe pipe(loop, addresses.front(), flags);
  while (!pipe.done()) loop.run_once();
  return 0;
}

Run declare_raw(CLI::App& app) {
  const auto flags = std::make_shared<RawFlags>();
  auto* server =
      app.add_option("--server", flags->server, "Without one, a private server is started")
          ->type_name("URL")
          ->expected(1);
  app.add_flag("-f,--follow", flags->follow, "Go on showing pushes after the input has ended");
  app.add_flag("--test-clock", flags->test_clock, "Give the private server a test clock")
      ->excludes(server);
  add_seconds_flag(app, "--timeout", flags->timeout, "The longest wait for a reply");
  app.footer(
      "Sends each line of standard input as it is, and prints each frame as a line. At the end of\n"
      "the input it waits for the replies that are due. Exits 0 whatever they say, 1 if the\n"
      "connection ends first, 2 for a bad flag or input, and 3 if there is no server.");
  return [flags] { return with_exit_codes([&] { return pipe_raw(*flags); }); };
}

const Command raw_command{"raw", "Pipe JSON lines to and from a server", declare_raw};

}  // namespace
}  // namespace inarow::cli
