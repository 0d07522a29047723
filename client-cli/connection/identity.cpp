#include "client-cli/connection/identity.hpp"

#include <fmt/format.h>

#include "client-cli/connection/folders.hpp"
#include "protocol/codec/field.hpp"
#include "protocol/codec/file.hpp"

namespace inarow::client {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t max_file_bytes = std::size_t{1} << 20;
constexpr std::size_t max_token_bytes = 512;
constexpr std::string_view plain =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_.";

std::string file_name(std::string_view text) {
  std::string name;
  for (const char c : text) {
    const bool safe = plain.find(c) != std::string_view::npos && !(c == '.' && name.empty());
    name += safe ? std::string(1, c) : fmt::format("%{:02X}", static_cast<unsigned char>(c));
  }
  return name;
}

struct Content {
  std::vector<std::string> tokens;
  bool damaged = false;
};

Content read(const fs::path& path) {
  std::error_code ignored;
  if (!fs::exists(path, ignored)) return {};
  try {
    const Json json = parse_json(read_text(path, max_file_bytes));
    Content content;
    for (const Field& token : Field(json)["tokens"].items(max_file_bytes)) {
      content.tokens.push_back(token.text(1, max_token_bytes));
    }
    return content;
  } catch (const BadInput&) {
    return {.damaged = true};
  }
}

void write_tokens(const fs::path& path, const std::vector<std::string>& tokens) {
  write_private_file(path, Json{{"tokens", tokens}}.dump(2) + "\n");
}

fs::path set_aside(const fs::path& path) {
  for (int number = 1;; ++number) {
    fs::path aside = fmt::format("{}.damaged-{}", path.string(), number);
    if (fs::exists(aside)) continue;
    fs::rename(path, aside);
    return aside;
  }
}

}  // namespace

fs::path identity_path(const fs::path& folder, std::string_view profile,
                       const std::optional<Address>& server) {
  std::string name = "private";
  if (server) {
    const bool loopback = server->host == "127.0.0.1" || server->host == "::1";
    name = file_name(loopback ? "localhost" : server->host) +
           fmt::format("@{}{}", server->port, file_name(server->prefix));
    // Or a link with http:// would have the token of an https:// server sent in the clear.
    if (server->tls) name = "https@" + name;
  }
  return folder / "profiles" / file_name(profile) / (name + ".json");
}

std::vector<std::string> IdentityFile::tokens() const {
  auto tokens = read(path_).tokens;
  tokens.resize(std::min(tokens.size(), max_tokens_tried));
  return tokens;
}

void IdentityFile::forget(const std::string& token) const {
  auto [tokens, damaged] = read(path_);
  if (damaged) set_aside(path_);
  std::erase(tokens, token);
  write_tokens(path_, tokens);
}

std::optional<fs::path> IdentityFile::remember(const std::string& token) const {
  // Read afresh: another terminal may have added a token since.
  auto [tokens, damaged] = read(path_);
  if (!damaged && !tokens.empty() && tokens.front() == token) return std::nullopt;
  std::optional<fs::path> aside;
  if (damaged) aside = set_aside(path_);
  std::erase(tokens, token);
  tokens.insert(tokens.begin(), token);
  write_tokens(path_, tokens);
  return aside;
}

}  // namespace inarow::client
