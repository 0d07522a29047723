#pragma once

#include <functional>

#include "server/settings/settings.hpp"

namespace inarow::settings {

// How one member of a Settings is read from text and written back. It refers to that member.
struct Value {
  // A `toggle` is on or off, and so is a `flag`, which needs no value on the command line.
  enum class Kind { text, number, list, toggle, flag, secret };

  Kind kind = Kind::text;
  std::string placeholder;
  std::function<void(std::string_view)> read;  // Throws BadInput, saying what to write.
  std::function<std::string()> show;           // What read() would take back, but for a secret.
  std::string range;                           // Of a number.
  bool secret_list = false;
};

[[nodiscard]] Value number(std::string placeholder, std::int64_t least, std::int64_t most,
                           std::function<void(std::int64_t)> set,
                           std::function<std::int64_t()> get);

template <std::integral Number>
[[nodiscard]] Value count(Number& member, std::int64_t least, std::int64_t most) {
  return number(
      "N", least, most, [&member](std::int64_t n) { member = static_cast<Number>(n); },
      [&member] { return static_cast<std::int64_t>(member); });
}

[[nodiscard]] Value millis(Millis& member, std::int64_t least, std::int64_t most);
[[nodiscard]] Value rate(host::Rate& member);
[[nodiscard]] Value toggle(bool& member, Value::Kind kind = Value::Kind::toggle);
[[nodiscard]] Value path(std::filesystem::path& member, std::string placeholder);
[[nodiscard]] Value endpoint(std::optional<Endpoint>& member);
[[nodiscard]] Value prefix(std::string& member);
[[nodiscard]] Value origins(std::vector<std::string>& member);
[[nodiscard]] Value networks(std::vector<Network>& member);
[[nodiscard]] Value postgres_url(std::string& member);
[[nodiscard]] Value nats_urls(Nats& member);
[[nodiscard]] Value secret(std::string& member, std::string placeholder, std::size_t least_bytes,
                           const char* example);
[[nodiscard]] Value choice(log::Format& member);
[[nodiscard]] Value choice(log::Level& member);
// The same, but refusing to be empty.
[[nodiscard]] Value required(Value value);

}  // namespace inarow::settings
