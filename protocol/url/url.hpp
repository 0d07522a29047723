#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "common/core/result.hpp"

namespace inarow {

struct Url {
  std::string scheme;  // In lower case. Empty if there is none.
  std::string host;    // In lower case. An IPv6 address has no brackets.
  std::optional<std::uint16_t> port;
  std::string path;  // Still encoded.
  std::string query;
  std::string fragment;

  // Whether at most a slash follows the host and port.
  [[nodiscard]] bool is_origin() const {
    return path.size() <= 1 && query.empty() && fragment.empty();
  }
};

enum class BadUrl { syntax, port };

// Reads [SCHEME://]HOST[:PORT][/PATH][?QUERY][#FRAGMENT].
[[nodiscard]] Result<Url, BadUrl> parse_url(std::string_view text);

// "example.org" or "[::1]:8080".
[[nodiscard]] std::string authority(const std::string& host, std::optional<std::uint16_t> port);

// Empty if a % lacks its two digits.
[[nodiscard]] std::optional<std::string> percent_decoded(std::string_view text);

}  // namespace inarow
