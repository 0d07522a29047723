#include "client-cli/connection/private_server.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/file.h>
#include <sys/wait.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <array>
#include <csignal>
#include <fstream>
#include <sstream>
#include <vector>

#include "client-cli/connection/folders.hpp"

namespace inarow::client {
namespace {

namespace fs = std::filesystem;

constexpr int start_patience_ms = 30'000;
constexpr int share_poll_ms = 20;
constexpr std::string_view ready_prefix = "listening on ";

int checked(int result, const fs::path& subject) {
  if (result < 0) throw std::system_error(errno, std::generic_category(), subject.string());
  return result;
}

Descriptor open_private(const fs::path& file, int flags) {
  return Descriptor(checked(open(file.c_str(), flags | O_CREAT | O_CLOEXEC, 0600), file));
}

// Empty if the writer closes or falls silent first.
std::string read_line(int descriptor) {
  std::string line;
  pollfd wait{descriptor, POLLIN, 0};
  for (char c = 0; c != '\n'; line += c) {
    int readable = 0;
    while ((readable = poll(&wait, 1, start_patience_ms)) < 0 && errno == EINTR) {
    }
    if (readable <= 0 || ::read(descriptor, &c, 1) != 1) return "";
  }
  return line;
}

std::string last_line(const fs::path& file) {
  std::ifstream in(file);
  std::string last;
  for (std::string line; std::getline(in, line);) {
    if (!line.empty()) last = line;
  }
  return last;
}

// Without the settings of an operator's own server, such as its certificate or its retention.
std::vector<const char*> server_environment() {
  std::vector<const char*> variables;
  for (char** variable = environ; *variable != nullptr; ++variable) {
    if (!std::string_view(*variable).starts_with("INAROW_")) variables.push_back(*variable);
  }
  variables.push_back(nullptr);
  return variables;
}

// In the forked child, where only async-signal-safe calls are allowed.
[[noreturn]] void become_server(const char* const* arguments, const char* const* variables,
                                pid_t parent, int out, int log) {
#ifdef __linux__
  // SIGKILL frees the folder at once for the next client, and the server loses nothing by it.
  prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
  if (getppid() != parent) _exit(1);
  setsid();  // Out of reach of the terminal's Ctrl-C and Ctrl-Z.
  dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
  dup2(out, STDOUT_FILENO);
  dup2(log, STDERR_FILENO);
  execve(arguments[0], const_cast<char* const*>(arguments), const_cast<char* const*>(variables));
  _exit(1);
}

}  // namespace

std::optional<fs::path> find_server_program() {
  std::error_code ignored;
  std::vector<fs::path> folders{fs::read_symlink("/proc/self/exe", ignored).parent_path()};
  const char* path = std::getenv("PATH");
  std::istringstream list(path != nullptr ? path : "");
  for (std::string folder; std::getline(list, folder, ':');) folders.emplace_back(folder);
  for (const auto& folder : folders) {
    fs::path program = folder / "inarow-server";
    if (folder.is_absolute() && access(program.c_str(), X_OK) == 0) return program;
  }
  return std::nullopt;
}

PrivateServer::~PrivateServer() { stop(SIGTERM); }

Result<Address, std::string> PrivateServer::locate() try {
  if (child_ != 0 && waitpid(child_, nullptr, WNOHANG) == 0) return address_;
  child_ = 0;
  const fs::path claim = folder_ / "address";
  make_private_folder(folder_);
  if (!claim_) claim_ = open_private(claim, O_RDWR);
  for (int waited = 0; flock(claim_.get(), LOCK_EX | LOCK_NB) != 0; waited += share_poll_ms) {
    if (errno != EWOULDBLOCK || waited >= start_patience_ms) checked(-1, claim);
    if (const auto shared = parse_address(last_line(claim))) return *shared;
    poll(nullptr, 0, share_poll_ms);
  }
  checked(ftruncate(claim_.get(), 0), claim);
  auto started = start();
  if (started) {
    address_ = *started;
    const std::string text = to_string(address_) + "\n";
    checked(static_cast<int>(pwrite(claim_.get(), text.data(), text.size(), 0)), claim);
  }
  return started;
} catch (const std::system_error& error) {
  return fail(std::string(error.what()));
}

Result<Address, std::string> PrivateServer::start() {
  const fs::path log_path = folder_ / "server.log";
  const fs::path data = folder_ / "data";
  const Descriptor log = open_private(log_path, O_WRONLY | O_TRUNC);
  std::array<int, 2> ends{};
  checked(pipe(ends.data()), program_);
  output_ = Descriptor(ends[0]);
  {
    const Descriptor input(ends[1]);
    for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
    std::vector<const char*> arguments{program_.c_str(), "--listen", "127.0.0.1:0", "--data",
                                       data.c_str()};
    for (const std::string& flag : flags_) arguments.push_back(flag.c_str());
    arguments.push_back(nullptr);
    const auto variables = server_environment();
    const pid_t parent = getpid();
    child_ = checked(fork(), program_);
    if (child_ == 0)
      become_server(arguments.data(), variables.data(), parent, input.get(), log.get());
  }
  if (const std::string line = read_line(output_.get()); line.starts_with(ready_prefix)) {
    if (const auto address = parse_address(line.substr(ready_prefix.size()))) return *address;
  }
  stop(SIGKILL);
  return fail(program_.string() + ": " + last_line(log_path));
}

void PrivateServer::stop(int signal) {
  if (child_ == 0) return;
  // First, so that no other client dials a port that is about to be someone else's.
  [[maybe_unused]] const int cleared = ftruncate(claim_.get(), 0);
  kill(child_, signal);
  kill(child_, SIGCONT);
  while (waitpid(child_, nullptr, 0) < 0 && errno == EINTR) {
  }
  child_ = 0;
}

}  // namespace inarow::client
