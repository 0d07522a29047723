#pragma once

#include <sys/types.h>

#include <filesystem>
#include <optional>
#include <vector>

#include "client-cli/connection/descriptor.hpp"

// Starting other programs.
namespace inarow::client {

struct Pipe {
  Descriptor reading;
  Descriptor writing;
};

// Throws std::system_error.
[[nodiscard]] Pipe make_pipe();

// The first file of this name that can be run, in the absolute folders of PATH.
[[nodiscard]] std::optional<std::filesystem::path> find_on_path(const std::string& name);

struct Launch {
  std::vector<std::string> arguments;  // The first is the program's path.
  char* const* variables = nullptr;
  int input = -1;
  int output = -1;
  int errors = -1;
};

// The child leads a process group, out of reach of the terminal's Ctrl-C and Ctrl-Z, and on Linux
// it is killed when this process dies. Throws std::system_error if it can't be run.
[[nodiscard]] pid_t spawn(const Launch& launch);

// Waits for a child that has ended, or is about to.
void reap(pid_t child);

}  // namespace inarow::client
