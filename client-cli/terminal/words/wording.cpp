#include "client-cli/terminal/words/wording.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include "client-cli/terminal/words/screens.hpp"

namespace inarow::terminal {

using namespace std::chrono_literals;

std::string clock_text(Millis time) {
  if (time >= 24h) return say::days_and_hours(time / 24h, time % 24h / 1h);
  if (time >= 1h)
    return fmt::format("{}:{:02}:{:02}", time / 1h, time % 1h / 1min, time % 1min / 1s);
  if (time >= 10s) return fmt::format("{}:{:02}", time / 1min, time % 1min / 1s);
  return fmt::format("0:{:02}.{}", time / 1s, time % 1s / 100ms);
}

std::string waited_text(Millis time) {
  return fmt::format("{}:{:02}", time / 1min, time % 1min / 1s);
}

std::string date_text(Instant instant) {
  return fmt::format("{:%Y-%m-%d}", fmt::localtime(instant.time_since_epoch() / 1s));
}

std::string local_time_text(Instant instant) {
  return fmt::format("{:%m-%d %H:%M}", fmt::localtime(instant.time_since_epoch() / 1s));
}

std::string utc_text(Instant instant) {
  return fmt::format("{:%Y-%m-%d %H:%M} UTC", fmt::gmtime(instant.time_since_epoch() / 1s));
}

std::string span_text(Millis time) {
  if (time >= 1h && time % 1h == 0s) return say::hours(time / 1h);
  if (time >= 1min && time % 1min == 0s) return say::minutes(time / 1min);
  return say::seconds(std::chrono::ceil<std::chrono::seconds>(time).count());
}

std::string member_text(const Json& action, const char* name) {
  const auto member = action.find(name);
  if (member == action.end()) return "";
  return member->is_string() ? member->get<std::string>() : to_text(*member);
}

std::string number_text(std::int64_t number) {
  std::string digits = std::to_string(number);
  for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, ",");
  return digits;
}

}  // namespace inarow::terminal
