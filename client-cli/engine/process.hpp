#pragma once

#include <deque>
#include <stdexcept>

#include "client-cli/connection/child.hpp"
#include "client-cli/connection/event_loop.hpp"
#include "common/core/names.hpp"

namespace inarow::engine {

// What an outside engine did wrong. what() is a clause about it, and safe to show.
struct Fault : std::runtime_error {
  enum class Kind : std::uint8_t {
    not_started,
    crash,
    silence,
    flood,
    error,
    unknown,
    garbage,
    off_board,
    occupied,
    forbidden,
  };

  Fault(Kind named, const std::string& clause) : std::runtime_error(clause), kind(named) {}

  Kind kind;
};

inline constexpr auto fault_names =
    names<Fault::Kind>("not_started", "crash", "silence", "flood", "error", "unknown", "garbage",
                       "off_board", "occupied", "forbidden");

// How much of an engine's line a fault quotes.
inline constexpr std::size_t longest_quote = 120;

// Gets each line, after "> " if it went to the engine, "< " if it came from it, and "! " if it
// came from its standard error.
using Transcript = std::function<void(const std::string&)>;

// A running engine, as lines in and out. Nothing of its process group outlives this object.
class Process {
 public:
  static constexpr std::size_t max_line_bytes = std::size_t{64} << 10;
  static constexpr std::size_t max_reply_bytes = std::size_t{4} << 20;  // Between two send()s.

  // Throws Fault.
  Process(client::EventLoop& loop, std::vector<std::string> command, Transcript transcript);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  void send(const std::string& line);
  // The next line that is not blank, if one has come. Once none is left, throws Fault if the
  // engine has died or broken a limit.
  [[nodiscard]] std::optional<std::string> next_line();

  // Adds the last line that it wrote since send(), if any, to a fault's clause.
  [[nodiscard]] std::string with_last_line(const std::string& clause) const;

 private:
  struct Stream {
    client::Descriptor pipe;
    std::string unended;
    std::unique_ptr<client::AsyncHandle> watch;
  };

  void listen(Stream& stream);
  bool drain(Stream& stream);
  void end_line(Stream& stream);
  [[nodiscard]] std::optional<std::string> ending() const;

  client::EventLoop& loop_;
  Transcript transcript_;
  std::unique_ptr<client::AsyncHandle> child_signals_;
  pid_t child_ = 0;
  client::Descriptor input_;
  Stream output_;
  Stream errors_;
  std::deque<std::string> lines_;
  std::string last_line_;
  std::size_t reply_bytes_ = 0;
  std::optional<Fault> fault_;
};

}  // namespace inarow::engine
