#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "client-cli/connection/address.hpp"

namespace inarow::client {

// Where a profile keeps its tokens for a server, or for the private one.
[[nodiscard]] std::filesystem::path identity_path(const std::filesystem::path& folder,
                                                  std::string_view profile,
                                                  const std::optional<Address>& server);

// A token is thrown away only when its owner ends it. One that the server does not know today may
// be good tomorrow, when it runs with its usual data again.
class IdentityFile {
 public:
  static constexpr std::size_t max_tokens_tried = 8;

  explicit IdentityFile(std::filesystem::path path) : path_(std::move(path)) {}

  // The last used first. None from a damaged file.
  [[nodiscard]] std::vector<std::string> tokens() const;

  // Puts `token` first. A damaged file is moved aside, and its new path returned.
  // Throws std::system_error.
  [[nodiscard]] std::optional<std::filesystem::path> remember(const std::string& token) const;
  // Throws std::system_error.
  void forget(const std::string& token) const;

 private:
  std::filesystem::path path_;
};

}  // namespace inarow::client
