#pragma once

#include <deque>

#include "client-cli/connection/child.hpp"
#include "client-cli/connection/event_loop.hpp"
#include "client-cli/engine/fault.hpp"

namespace inarow::engine {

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
