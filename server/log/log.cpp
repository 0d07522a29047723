#include "server/log/log.hpp"

#include <spdlog/async.h>
#include <spdlog/sinks/stdout_color_sinks.h>

#include <algorithm>
#include <future>

#include "common/core/text.hpp"
#include "protocol/codec/json.hpp"
#include "server/log/repeats.hpp"

namespace inarow::log {
namespace {

constexpr std::size_t waiting_lines = 4096;

struct Output {
  Format format = Format::text;
  std::shared_ptr<spdlog::details::thread_pool> writer;
  std::shared_ptr<spdlog::logger> logger;
};
Output output;
Repeats repeats;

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

std::string field(const Detail& detail) {
  const bool json = output.format == Format::json;
  return (json ? fmt::format(",\"{}\":", detail.name) : fmt::format(" {}=", detail.name)) +
         spell(detail);
}

enum class SameIf { line_is, message_is };

void emit(Level level, std::string_view message, Details details, SameIf same) try {
  if (!output.logger || !output.logger->should_log(spdlog_level(level))) return;
  std::string line =
      output.format == Format::json ? "\"message\":" + quoted(message) : printable(message);
  for (const Detail& detail : details) line += field(detail);
  if (level >= Level::warning) {
    const auto left_out =
        repeats.admit(same == SameIf::line_is ? line : std::string(message), Repeats::Clock::now());
    if (!left_out) return;
    if (*left_out > 0) line += field({"repeats", *left_out});
  }
  output.logger->log(spdlog_level(level), "{}", line);
} catch (const std::bad_alloc&) {
  // The line is lost: its caller may be recovering from this very fault.
  return;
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

bool finish() {
  std::packaged_task<void()> flush([last = std::exchange(output, {})]() mutable { last = {}; });
  const auto flushed = flush.get_future();
  std::thread flusher(std::move(flush));
  const bool done = flushed.wait_for(std::chrono::seconds{1}) == std::future_status::ready;
  done ? flusher.join() : flusher.detach();
  return done;
}

void write(Level level, std::string_view message, Details details) {
  emit(level, message, details, SameIf::line_is);
}

void seldom(std::string_view message, Details details) {
  emit(Level::warning, message, details, SameIf::message_is);
}

}  // namespace inarow::log
