#include "client-cli/load/tally.hpp"

#include <fmt/core.h>

#include <cmath>

namespace inarow::load {
namespace {

struct Share {
  std::string_view name;
  double share;
};
constexpr std::array<Share, 5> shares{
    {{"p50", 0.5}, {"p90", 0.9}, {"p99", 0.99}, {"p99.9", 0.999}, {"max", 1}}};

double in_millis(Micros time) { return std::chrono::duration<double, std::milli>(time).count(); }

double rate_of(std::uint64_t count, std::chrono::duration<double> time) {
  return time.count() > 0 ? std::round(static_cast<double>(count) / time.count() * 10) / 10 : 0;
}

std::string latency_row(std::string_view label, const Latencies& times) {
  if (times.count() == 0) return "";
  std::string row = fmt::format("{:12}", label);
  for (const Share& one : shares) {
    row += fmt::format("{} {:.2f}  ", one.name, in_millis(times.percentile(one.share)));
  }
  return row + "ms\n";
}

Json latency_object(const Latencies& times) {
  if (times.count() == 0) return nullptr;
  Json object{{"count", times.count()}};
  for (const Share& one : shares) object[one.name] = in_millis(times.percentile(one.share));
  return object;
}

std::string part(std::uint64_t count, std::string_view what) {
  return count == 0 ? "" : fmt::format(", {} {}", count, what);
}

}  // namespace

void Tally::note_fault(std::string fault) {
  ++failed;
  if (faults.size() < most_faults_kept) faults.push_back(std::move(fault));
}

std::string as_progress(const Tally& tally, const Tally& earlier) {
  return fmt::format(
      "{:.0f} s: {} connected, {} finished, {} moves, {:.0f} a second, p99 {:.1f} ms{}{}",
      tally.elapsed.count(), tally.connected, tally.finished, tally.replies.count(),
      rate_of(tally.replies.count() - earlier.replies.count(), tally.elapsed - earlier.elapsed),
      in_millis(tally.replies.percentile(0.99)), part(tally.failed, "failed"),
      part(tally.rate_limited, "rate-limited"));
}

std::string as_text(const Settings& settings, const Tally& tally) {
  std::string text = fmt::format(
      "{:12}{}, {} at once on {} connections{}, {}\n", "Load", game_names.of(settings.game),
      settings.tables, settings.tables * settings.lines_a_table(),
      part(settings.accounts, "accounts in rated play"),
      settings.think == Millis{0} ? "flat out"
                                  : fmt::format("{} ms a move", settings.think.count()));
  text += fmt::format("{:12}{} finished as planned{}{}\n", "Matches", tally.finished,
                      part(tally.cut_short, "cut short"), part(tally.failed, "FAILED"));
  text += fmt::format("{:12}{} in {:.1f} s: {} a second\n", "Moves", tally.replies.count(),
                      tally.elapsed.count(), rate_of(tally.replies.count(), tally.elapsed));
  text += latency_row("Reply", tally.replies) + latency_row("Delivery", tally.deliveries);
  if (tally.connections_lost + tally.silences + tally.unavailable > 0) {
    text += fmt::format("{:12}{} connections lost{}{}{}{}\n", "Outages", tally.connections_lost,
                        part(tally.silences, "moves away from a silent server"),
                        part(tally.resent, "requests sent again"),
                        part(tally.unavailable, "replies of 'unavailable'"),
                        part(tally.rechecked, "finished matches checked again"));
  }
  if (tally.rate_limited > 0) {
    text += fmt::format("{:12}{} refusals. {}\n", "Limited", tally.rate_limited,
                        rate_limit_warning(tally));
  }
  for (const std::string& fault : tally.faults) text += fmt::format("{:12}{}\n", "Fault", fault);
  return text;
}

Json as_json(const Settings& settings, const Tally& tally) {
  return {{"game", game_names.of(settings.game)},
          {"concurrency", settings.tables},
          {"connections", settings.tables * settings.lines_a_table()},
          {"accounts", settings.accounts},
          {"think_ms", settings.think.count()},
          {"seconds", std::round(tally.elapsed.count() * 1000) / 1000},
          {"finished", tally.finished},
          {"cut_short", tally.cut_short},
          {"failed", tally.failed},
          {"faults", tally.faults},
          {"moves", tally.replies.count()},
          {"moves_per_second", rate_of(tally.replies.count(), tally.elapsed)},
          {"reply_ms", latency_object(tally.replies)},
          {"delivery_ms", latency_object(tally.deliveries)},
          {"connections_lost", tally.connections_lost},
          {"silences", tally.silences},
          {"resent", tally.resent},
          {"rechecked", tally.rechecked},
          {"unavailable", tally.unavailable},
          {"rate_limited", tally.rate_limited}};
}

std::string rate_limit_warning(const Tally& tally) {
  return fmt::format(
      "The server's limits are holding the load back (\"{}\"), so the figures measure those "
      "limits. Start it with --rate-limits off.",
      tally.first_rate_limit);
}

std::string no_progress(const Settings& settings, const std::string& trouble) {
  return fmt::format("No progress for {:g} s. {}",
                     std::chrono::duration<double>(settings.timeout).count(),
                     trouble.empty() ? "The server is silent." : trouble);
}

}  // namespace inarow::load
