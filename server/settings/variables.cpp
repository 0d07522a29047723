#include <algorithm>

#include "common/core/ascii.hpp"
#include "common/core/stripped.hpp"
#include "common/core/text.hpp"
#include "server/settings/sources.hpp"

namespace inarow::settings {
namespace {

constexpr std::string_view variable_prefix = "INAROW_";

// Those of the client, the build and the tests, which share a shell with the server.
constexpr std::array<std::string_view, 11> other_programs{
    "ASCII",    "BIN",    "CA_FILE", "INVITATION", "JOBS",  "PROFILE",
    "SANITIZE", "SERVER", "TESTS",   "VERSION",    "WERROR"};

// Kubernetes and Docker's links describe a service called "inarow" or "inarow-metrics" in such
// variables. INAROW_PORT=8080, though, is a person's mistake.
bool is_injected(std::string_view variable, std::string_view value) {
  const auto has = [&](std::string_view part) { return variable.find(part) != variable.npos; };
  return has("_SERVICE_") || has("_PORT_") || has("_ENV_") ||
         (variable.ends_with("_PORT") && value.find("://") != value.npos) ||
         (variable.ends_with("_NAME") && value.starts_with('/'));
}

}  // namespace

Layer read_variables(const std::vector<std::string>& environment) {
  Layer layer;
  for (const std::string_view entry : environment) {
    const std::size_t equals = std::min(entry.find('='), entry.size());
    const std::string_view variable = stripped(entry.substr(0, equals));
    const std::string_view value = stripped(entry.substr(std::min(equals + 1, entry.size())));
    if (!variable.starts_with(variable_prefix) || value.empty()) continue;
    const std::string_view rest = variable.substr(variable_prefix.size());
    if (std::ranges::count(other_programs, rest) > 0 || is_injected(variable, value)) continue;
    std::string name = lower_case(rest);
    std::ranges::replace(name, '_', '-');
    const bool for_tests =
        name.starts_with("fuzz") || (name.starts_with("test-") && name != "test-clock");
    if (!for_tests) layer.push_back({name, std::string(value), excerpt(variable)});
  }
  return layer;
}

}  // namespace inarow::settings
