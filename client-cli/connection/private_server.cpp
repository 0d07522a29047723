#include "client-cli/connection/private_server.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/file.h>
#include <sys/wait.h>

#include <csignal>
#include <fstream>
#include <vector>

#include "client-cli/connection/child.hpp"
#include "client-cli/connection/folders.hpp"

namespace inarow::client {
namespace {

namespace fs = std::filesystem;

constexpr int start_timeout_ms = 30'000;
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
    while ((readable = poll(&wait, 1, start_timeout_ms)) < 0 && errno == EINTR) {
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
std::vector<char*> server_environment() {
  std::vector<char*> variables;
  for (char** variable = environ; *variable != nullptr; ++variable) {
    if (!std::string_view(*variable).starts_with("INAROW_")) variables.push_back(*variable);
  }
  variables.push_back(nullptr);
  return variables;
}

}  // namespace

std::optional<fs::path> find_server_program() {
  const std::string name = "inarow-server";
  std::error_code ignored;
  fs::path beside = fs::read_symlink("/proc/self/exe", ignored).parent_path() / name;
  if (beside.is_absolute() && access(beside.c_str(), X_OK) == 0) return beside;
  return find_on_path(name);
}

PrivateServer::~PrivateServer() { stop(SIGTERM); }

Result<Address, std::string> PrivateServer::locate() try {
  if (child_ != 0 && waitpid(child_, nullptr, WNOHANG) == 0) return address_;
  child_ = 0;
  const fs::path claim = folder_ / "address";
  make_private_folder(folder_);
  if (!claim_) claim_ = open_private(claim, O_RDWR);
  for (int waited = 0; flock(claim_.get(), LOCK_EX | LOCK_NB) != 0; waited += share_poll_ms) {
    if (errno != EWOULDBLOCK || waited >= start_timeout_ms) checked(-1, claim);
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
  {
    Pipe pipe = make_pipe();
    output_ = std::move(pipe.reading);
    const Descriptor nothing(open("/dev/null", O_RDONLY | O_CLOEXEC));
    const auto variables = server_environment();
    const std::string listen = "127.0.0.1:" + std::to_string(port_);
    Launch launch{{program_.string(), "--listen", listen, "--data", data.string()},
                  variables.data(),
                  nothing.get(),
                  pipe.writing.get(),
                  log.get()};
    launch.arguments.insert(launch.arguments.end(), flags_.begin(), flags_.end());
    child_ = spawn(launch);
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
  reap(child_);
  child_ = 0;
}

}  // namespace inarow::client
