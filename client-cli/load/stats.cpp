#include "client-cli/load/stats.hpp"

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

Json Settings::options_of(const Plan& plan) const {
  Json options = plan.options();
  if (clock > Millis{0}) options["clock"] = {{"move_ms", clock.count()}};
  return options;
}

void Stats::note_fault(std::string fault) {
  ++failed;
  if (faults.size() < most_faults_kept) faults.push_back(std::move(fault));
}

std::string as_progress(const Stats& stats, const Stats& earlier) {
  return fmt::format(
      "{:.0f} s: {} connected, {} finished, {} moves, {:.0f} a second, p99 {:.1f} ms{}{}",
      stats.elapsed.count(), stats.connected, stats.finished, stats.replies.count(),
      rate_of(stats.replies.count() - earlier.replies.count(), stats.elapsed - earlier.elapsed),
      in_millis(stats.replies.percentile(0.99)), part(stats.failed, "failed"),
      part(stats.rate_limited, "rate-limited"));
}

std::string as_text(const Settings& settings, const Stats& stats) {
  std::string text = fmt::format(
      "{:12}{}{}, {} at once on {} connections{}, {}\n", "Load", settings.game->name,
      settings.duel ? " duels" : "", settings.concurrency, settings.connections(),
      part(settings.accounts, "accounts in rated play"),
      settings.think == Millis{0} ? "flat out"
                                  : fmt::format("{} ms a move", settings.think.count()));
  if (const auto& [link, rounds, ending] = stats.event; !link.empty()) {
    text += fmt::format("{:12}{}: {} of {} players, {} after round {}\n", "Tournament", link,
                        settings.system, settings.players, ending.empty() ? "unfinished" : ending,
                        rounds);
  }
  text += fmt::format("{:12}{} finished as planned{}{}\n", "Matches", stats.finished,
                      part(stats.cut_short, "cut short"), part(stats.failed, "FAILED"));
  text += fmt::format("{:12}{} in {:.1f} s: {} a second\n", "Moves", stats.replies.count(),
                      stats.elapsed.count(), rate_of(stats.replies.count(), stats.elapsed));
  text += latency_row("Reply", stats.replies) + latency_row("Delivery", stats.deliveries);
  if (stats.connections_lost + stats.silences + stats.unavailable > 0) {
    text += fmt::format("{:12}{} connections lost{}{}{}{}\n", "Outages", stats.connections_lost,
                        part(stats.silences, "moves away from a silent server"),
                        part(stats.resent, "requests sent again"),
                        part(stats.unavailable, "replies of 'unavailable'"),
                        part(stats.rechecked, "finished matches checked again"));
  }
  if (stats.rate_limited > 0) {
    text += fmt::format("{:12}{} refusals. {}\n", "Limited", stats.rate_limited,
                        rate_limit_warning(stats));
  }
  for (const std::string& fault : stats.faults) text += fmt::format("{:12}{}\n", "Fault", fault);
  return text;
}

Json as_json(const Settings& settings, const Stats& stats) {
  const auto& [link, rounds, ending] = stats.event;
  const Json event{{"link", link},
                   {"system", settings.system},
                   {"players", settings.players},
                   {"rounds", rounds},
                   {"reason", ending.empty() ? Json() : Json(ending)}};
  return {{"game", settings.game->name},
          {"duel", settings.duel},
          {"tournament", link.empty() ? Json() : event},
          {"concurrency", settings.concurrency},
          {"connections", settings.connections()},
          {"accounts", settings.accounts},
          {"think_ms", settings.think.count()},
          {"seconds", std::round(stats.elapsed.count() * 1000) / 1000},
          {"finished", stats.finished},
          {"cut_short", stats.cut_short},
          {"failed", stats.failed},
          {"faults", stats.faults},
          {"moves", stats.replies.count()},
          {"moves_per_second", rate_of(stats.replies.count(), stats.elapsed)},
          {"reply_ms", latency_object(stats.replies)},
          {"delivery_ms", latency_object(stats.deliveries)},
          {"connections_lost", stats.connections_lost},
          {"silences", stats.silences},
          {"resent", stats.resent},
          {"rechecked", stats.rechecked},
          {"unavailable", stats.unavailable},
          {"rate_limited", stats.rate_limited}};
}

std::string rate_limit_warning(const Stats& stats) {
  return fmt::format(
      "The server's limits are holding the load back (\"{}\"), so the figures measure those "
      "limits. Start it with --rate-limits off.",
      stats.first_rate_limit);
}

std::string no_progress(const Settings& settings, const std::string& trouble) {
  return fmt::format("No progress for {:g} s. {}",
                     std::chrono::duration<double>(settings.timeout).count(),
                     trouble.empty() ? "The server is silent." : trouble);
}

}  // namespace inarow::load
