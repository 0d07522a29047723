#pragma once

#include <chrono>
#include <functional>
#include <string>
#include <vector>

#include "protocol/codec/json.hpp"

// The commands of `inarow admin`: how each is typed, and what it prints.
namespace inarow::cli::admin {

struct Parameter {
  enum class Kind { text, required_text, link, number, flag, duration };

  std::string flag;
  std::string field;  // Of the request.
  Kind kind = Kind::text;
  std::string about;
  std::chrono::days longest{};  // Of a duration.
};

using Report = std::function<std::string(const Json& reply)>;

struct CommandSpec {
  std::string name;  // The request's `command`, with '-' for '_'.
  std::string about;
  std::vector<Parameter> parameters;
  Report report;
};

[[nodiscard]] std::vector<CommandSpec> command_specs();

}  // namespace inarow::cli::admin
