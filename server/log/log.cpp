#include "server/log/log.hpp"

#include <spdlog/async.h>
#include <spdlog/sinks/stdout_color_sinks.h>

#include <algorithm>

#include "common/core/text.hpp"
#include "protocol/codec/json.hpp"

namespace inarow::log {
namespace {

constexpr std::size_t waiting_lines = 4096;

struct Output {
  Format format = Format::text;
  std::shared_ptr<spdlog::details::thread_pool> writer;
  std::shared_ptr<spdlog::logger> logger;
};
Output output;

spdlog::level::level_enum spdlog_level(Level level) {
  constexpr std::array levels{spdlog::level::debug, spdlog::level::info, spdlog::level::warn,
                              spdlog::level::err};
  return levels.at(static_cast<std::size_t>(level));
}

std::string quoted(std::string_view text) { return to_text(printable(text)); }

std::string spell(const Detail& detail) {
  const auto* text = std::get_if<std::string_view>(&detail.value);
  if (text == nullptr) return std::to_string(std::get<std::int64_t>(detail.value));
  const bool plain = !text->empty() && std::ranges::all_of(*text, [](unsigned char c) {
    return std::isalnum(c) != 0 || c == '_' || c == '.' || c == ':' || c == '-';
  });
  return plain && output.format == Format::text ? std::string(*text) : quoted(*text);
}

}  // namespace

void start(Format format, Level least) {
  const bool json = format == Format::json;
  output.format = format;
  output.writer = std::make_shared<spdlog::details::thread_pool>(waiting_lines, 1);
  output.logger = std::make_shared<spdlog::async_logger>(
      "inarow", std::make_shared<spdlog::sinks::stderr_color_sink_mt>(), output.writer,
      spdlog::async_overflow_policy::overrun_oldest);
  output.logger->set_pattern(json ? R"({"time":"%Y-%m-%dT%H:%M:%S.%eZ","level":"%l",%v})"
                                  : "%Y-%m-%dT%H:%M:%S.%eZ %^%l%$ %v",
                             spdlog::pattern_time_type::utc);
  output.logger->set_level(spdlog_level(least));
}

void finish() { output = {}; }

void write(Level level, std::string_view message, Details details) {
  if (!output.logger || !output.logger->should_log(spdlog_level(level))) return;
  const bool json = output.format == Format::json;
  std::string line = json ? "\"message\":" + quoted(message) : printable(message);
  for (const Detail& detail : details) {
    line += json ? fmt::format(",\"{}\":", detail.name) : fmt::format(" {}=", detail.name);
    line += spell(detail);
  }
  output.logger->log(spdlog_level(level), "{}", line);
}

}  // namespace inarow::log
