#include "client-cli/engine/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>

#include <array>
#include <csignal>
#include <cstring>

#include "client-cli/terminal/words/engine.hpp"
#include "common/core/stripped.hpp"
#include "common/core/text.hpp"

namespace inarow::engine {

namespace say = terminal::say;

Process::Process(client::EventLoop& loop, std::vector<std::string> command, Transcript transcript)
    : loop_(loop),
      transcript_(std::move(transcript)),
      // Only to wake the loop. The pipe may stay open, if the engine has children of its own.
      child_signals_(loop.on_signals({SIGCHLD}, [](int) {})) {
  std::string& program = command.front();
  if (program.find('/') == std::string::npos) {
    const auto found = client::find_on_path(program);
    if (!found) throw Fault(Fault::Kind::not_started, say::engine_not_on_path(printable(program)));
    program = found->string();
  }
  std::signal(SIGPIPE, SIG_IGN);
  try {
    client::Pipe in = client::make_pipe();
    client::Pipe out = client::make_pipe();
    client::Pipe errors = client::make_pipe();
    child_ = client::spawn(
        {command, environ, in.reading.get(), out.writing.get(), errors.writing.get()});
    input_ = std::move(in.writing);
    output_.pipe = std::move(out.reading);
    errors_.pipe = std::move(errors.reading);
  } catch (const std::system_error& error) {
    throw Fault(Fault::Kind::not_started, say::engine_not_started(printable(error.what())));
  }
  for (const auto* end : {&input_, &output_.pipe, &errors_.pipe})
    fcntl(end->get(), F_SETFL, O_NONBLOCK);
  listen(output_);
  listen(errors_);
}

Process::~Process() {
  constexpr int exit_timeout_ms = 1000;
  constexpr int poll_ms = 5;
  send("END");
  // Its input stays open: some engines spin at the end of a file.
  for (int waited = 0; !fault_ && waited < exit_timeout_ms && !ending(); waited += poll_ms) {
    poll(nullptr, 0, poll_ms);
  }
  // Before it is reaped, the group's number can't have become someone else's.
  kill(-child_, SIGKILL);
  client::reap(child_);
}

void Process::send(const std::string& line) {
  if (transcript_) transcript_("> " + line);
  reply_bytes_ = 0;
  last_line_.clear();
  const std::string bytes = line + "\r\n";
  // A line is shorter than PIPE_BUF, so all of it goes or none. EPIPE shows as a crash or silence.
  if (write(input_.get(), bytes.data(), bytes.size()) < 0 && errno == EAGAIN && !fault_) {
    fault_.emplace(Fault::Kind::silence, say::engine_deaf());
  }
}

std::optional<std::string> Process::next_line() {
  if (const auto end = lines_.empty() && !fault_ ? ending() : std::nullopt) {
    for (Stream* stream : {&output_, &errors_}) {
      while (drain(*stream)) {
      }
      end_line(*stream);
    }
    fault_.emplace(Fault::Kind::crash, with_last_line(*end));
  }
  if (lines_.empty() && fault_) throw Fault(*fault_);
  if (lines_.empty()) return std::nullopt;
  std::string line = std::move(lines_.front());
  lines_.pop_front();
  return line;
}

std::string Process::with_last_line(const std::string& clause) const {
  const std::string& last = output_.unended.empty() ? last_line_ : output_.unended;
  return last.empty() ? clause : clause + " " + say::engine_last_said(excerpt(last, longest_quote));
}

void Process::listen(Stream& stream) {
  stream.watch.reset();
  if (!stream.pipe || fault_) return;
  stream.watch = loop_.when_readable(stream.pipe.get(), [this, &stream] {
    drain(stream);
    listen(stream);
  });
}

// Reads once. False if nothing came.
bool Process::drain(Stream& stream) {
  if (!stream.pipe || fault_) return false;
  std::array<char, 16'384> buffer{};
  const auto count = read(stream.pipe.get(), buffer.data(), buffer.size());
  if (count == 0) {
    stream.watch.reset();
    stream.pipe = client::Descriptor();
  }
  if (count <= 0) return false;
  for (const char byte : std::string_view(buffer.data(), count)) {
    if (byte == '\r' || byte == '\n') {
      end_line(stream);
    } else {
      stream.unended += byte;
    }
  }
  reply_bytes_ += count;
  if (stream.unended.size() > max_line_bytes) {
    fault_.emplace(Fault::Kind::flood,
                   say::engine_long_line(max_line_bytes >> 10, excerpt(stream.unended)));
  } else if (reply_bytes_ > max_reply_bytes) {
    fault_.emplace(Fault::Kind::flood,
                   say::engine_flooded(max_reply_bytes >> 20, excerpt(last_line_)));
  }
  return true;
}

void Process::end_line(Stream& stream) {
  std::string line(stripped(stream.unended));
  stream.unended.clear();
  if (line.empty()) return;
  const bool spoken = &stream == &output_;
  if (transcript_) transcript_((spoken ? "< " : "! ") + line);
  last_line_ = line;
  if (spoken) lines_.push_back(std::move(line));
}

std::optional<std::string> Process::ending() const {
  siginfo_t info{};
  waitid(P_PID, child_, &info, WEXITED | WNOHANG | WNOWAIT);
  if (info.si_pid == 0) return std::nullopt;
  if (info.si_code == CLD_EXITED) return say::engine_exited(info.si_status);
  return say::engine_killed(info.si_status, strsignal(info.si_status));
}

}  // namespace inarow::engine
