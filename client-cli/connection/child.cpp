#include "client-cli/connection/child.hpp"

#include <fcntl.h>
#include <sys/wait.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <array>
#include <csignal>
#include <sstream>

namespace inarow::client {
namespace {

// In the forked child, where only async-signal-safe calls are allowed. posix_spawn() could not tie
// its life to ours, and execvp() would hand a file that is no program to a shell.
[[noreturn]] void become(const Launch& launch, char* const* arguments, pid_t parent, int report) {
  constexpr int descriptors_in_use = 1024;
#ifdef __linux__
  prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
  if (getppid() != parent) _exit(1);
  setsid();
  signal(SIGPIPE, SIG_DFL);
  dup2(launch.input, STDIN_FILENO);
  dup2(launch.output, STDOUT_FILENO);
  dup2(launch.errors, STDERR_FILENO);
  // Asio leaves its sockets open across exec.
  for (int other = STDERR_FILENO + 1; other < descriptors_in_use; ++other) {
    fcntl(other, F_SETFD, FD_CLOEXEC);
  }
  execve(arguments[0], arguments, launch.variables);
  const int cause = errno;
  [[maybe_unused]] const auto written = write(report, &cause, sizeof cause);
  _exit(1);
}

}  // namespace

Pipe make_pipe() {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) throw std::system_error(errno, std::generic_category(), "pipe");
  for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

std::optional<std::filesystem::path> find_on_path(const std::string& name) {
  const char* path = std::getenv("PATH");
  std::istringstream list(path != nullptr ? path : "");
  for (std::string folder; std::getline(list, folder, ':');) {
    std::filesystem::path program = std::filesystem::path(folder) / name;
    std::error_code ignored;
    if (program.is_absolute() && is_regular_file(program, ignored) &&
        access(program.c_str(), X_OK) == 0) {
      return program;
    }
  }
  return std::nullopt;
}

pid_t spawn(const Launch& launch) {
  std::vector<char*> arguments;
  arguments.reserve(launch.arguments.size() + 1);
  for (const std::string& word : launch.arguments)
    arguments.push_back(const_cast<char*>(word.c_str()));
  arguments.push_back(nullptr);
  Pipe report = make_pipe();
  const pid_t parent = getpid();
  const pid_t child = fork();
  if (child == 0) become(launch, arguments.data(), parent, report.writing.get());
  int cause = child < 0 ? errno : 0;
  report.writing = Descriptor();
  while (read(report.reading.get(), &cause, sizeof cause) < 0 && errno == EINTR) {
  }
  if (cause == 0) return child;
  if (child > 0) reap(child);
  throw std::system_error(cause, std::generic_category(), launch.arguments.front());
}

void reap(pid_t child) {
  while (waitpid(child, nullptr, 0) < 0 && errno == EINTR) {
  }
}

}  // namespace inarow::client
