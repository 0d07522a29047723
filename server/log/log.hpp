#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <variant>

#include "common/core/names.hpp"

// A line of the log is a fixed sentence and named values. What a user typed goes only into a
// value, where it is quoted and can forge no line. A token or a password goes nowhere.
namespace inarow::log {

enum class Level { debug, info, warning, error };
inline constexpr auto level_names = names<Level>("debug", "info", "warning", "error");

enum class Format { text, json };
inline constexpr auto format_names = names<Format>("text", "json");

struct Detail {
  Detail(std::string_view key, std::string_view text) : name(key), value(text) {}
  Detail(std::string_view key, std::integral auto number)
      : name(key), value(static_cast<std::int64_t>(number)) {}

  std::string_view name;
  std::variant<std::string_view, std::int64_t> value;
};
using Details = std::initializer_list<Detail>;

// Call it before any thread starts. Until then, nothing is logged.
void start(Format format, Level least);
// Writes what is still waiting. Call it when the other threads have stopped. False if standard
// error took nothing for a second: then leave by _Exit, as exit() would wait for it.
bool finish();

// None of these waits for standard error: if it is not read, the oldest lines are dropped.
// A warning or an error that is the same as one of the last minute is only counted.
void write(Level level, std::string_view message, Details details);
inline void debug(std::string_view message, Details details = {}) {
  write(Level::debug, message, details);
}
inline void info(std::string_view message, Details details = {}) {
  write(Level::info, message, details);
}
inline void warning(std::string_view message, Details details = {}) {
  write(Level::warning, message, details);
}
inline void error(std::string_view message, Details details = {}) {
  write(Level::error, message, details);
}
// A warning that strangers can cause at will: once a minute, whatever its details.
void seldom(std::string_view message, Details details);

}  // namespace inarow::log
