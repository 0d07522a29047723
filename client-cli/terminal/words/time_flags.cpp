#include "client-cli/terminal/words/time_flags.hpp"

#include <charconv>
#include <cmath>
#include <ctime>

#include "client-cli/terminal/words/commands.hpp"
#include "client-cli/terminal/words/lobby.hpp"
#include "client-cli/terminal/words/screens.hpp"
#include "client-cli/terminal/words/tournament.hpp"
#include "client-cli/terminal/words/wording.hpp"
#include "common/core/ascii.hpp"

namespace inarow::terminal {
namespace {

using namespace std::chrono_literals;

std::string tidied(std::string_view text) {
  std::string result = lower_case(text);
  std::erase(result, ' ');
  return result;
}

std::optional<Millis> read_time(std::string_view text, Millis bare_unit) {
  const std::pair<std::string_view, Millis> units[] = {
      {"", bare_unit}, {"s", 1s},  {"sec", 1s},  {"m", 1min},  {"min", 1min},
      {"h", 1h},       {"d", 24h}, {"day", 24h}, {"days", 24h}};
  double count = 0;
  const char* end = text.data() + text.size();
  const auto read = std::from_chars(text.data(), end, count, std::chars_format::fixed);
  if (read.ec != std::errc{} || !(count >= 0 && count < 1e6)) return std::nullopt;
  for (const auto& [name, unit] : units) {
    if (name == std::string_view(read.ptr, end)) {
      return Millis{std::llround(count * static_cast<double>(unit.count()))};
    }
  }
  return std::nullopt;
}

}  // namespace

Millis parse_time(std::string_view text) {
  if (const auto time = read_time(tidied(text), 1min)) return *time;
  throw std::invalid_argument(say::bad_time(text));
}

Day parse_day(const std::string& text) {
  const std::string tidy = tidied(text);
  std::tm parts{};
  const char* end = strptime(tidy.c_str(), "%Y-%m-%d", &parts);
  const auto date = std::chrono::year(parts.tm_year + 1900) / (parts.tm_mon + 1) / parts.tm_mday;
  if (end == nullptr || *end != '\0' || !date.ok()) throw std::invalid_argument(say::bad_day(text));
  return date;
}

Instant parse_start(const std::string& text, Instant now) {
  const std::time_t seconds = now.time_since_epoch() / 1s;
  for (const char* format : {"%H:%M", "%Y-%m-%d %H:%M", "%Y-%m-%dT%H:%M"}) {
    std::tm parts{};
    localtime_r(&seconds, &parts);
    const char* end = strptime(text.c_str(), format, &parts);
    const auto date = std::chrono::year(parts.tm_year + 1900) / (parts.tm_mon + 1) / parts.tm_mday;
    if (end == nullptr || *end != '\0' || !date.ok()) continue;
    const auto after_days = [parts](int days) {
      std::tm day = parts;
      day.tm_mday += days;
      day.tm_sec = 0;
      day.tm_isdst = -1;
      return Instant{std::chrono::seconds{std::mktime(&day)}};
    };
    const bool has_day = text.find('-') != std::string::npos;
    return after_days(has_day || after_days(0) > now ? 0 : 1);
  }
  throw std::invalid_argument(say::event::bad_start(text));
}

Json parse_clock(std::string_view text) {
  constexpr std::string_view per_move = "/move";
  std::string clock = tidied(text);
  if (clock == "none") return {};
  const bool each_move = clock.ends_with(per_move);
  if (each_move) clock.resize(clock.size() - per_move.size());
  const auto plus = clock.find('+');
  const bool adds = plus != std::string::npos;
  const auto first = read_time(clock.substr(0, plus), each_move ? 1s : 1min);
  const auto increment = adds ? read_time(clock.substr(plus + 1), 1s) : Millis{0};
  const bool in_days = clock.find('d') != std::string::npos;
  if (first && increment && !(adds && (each_move || in_days))) {
    if (in_days && *first % 24h == 0s) return {{"days", *first / 24h}};
    if (each_move || in_days) return {{"move_ms", first->count()}};
    return {{"initial_ms", first->count()}, {"increment_ms", increment->count()}};
  }
  throw std::invalid_argument(say::bad_clock(text));
}

std::string clock_label(const std::optional<Field>& clock) {
  if (!clock) return say::no_clock();
  if (const auto days = clock->find("days")) {
    return days->json() == 1 ? say::clock_one_day() : say::clock_days(days->integer(0, INT_MAX));
  }
  if (const auto move = clock->find("move_ms")) return say::per_move(span_text(move->millis()));
  const Millis initial = (*clock)["initial_ms"].millis();
  const auto increment = clock->find("increment_ms");
  return fmt::format("{}+{:g}",
                     initial % 1min == 0s
                         ? std::to_string(initial / 1min)
                         : fmt::format("{:g}s", std::chrono::duration<double>(initial).count()),
                     increment ? increment->integer(0, INT_MAX) / 1000.0 : 0);
}

}  // namespace inarow::terminal
