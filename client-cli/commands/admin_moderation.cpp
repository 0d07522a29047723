#include "client-cli/commands/admin_moderation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "client-cli/commands/admin_report.hpp"
#include "client-cli/commands/admin_text.hpp"
#include "client-cli/screens/players/profile.hpp"
#include "client-cli/terminal/words/phrase.hpp"
#include "client-cli/terminal/words/wording.hpp"

namespace inarow::cli::admin {
namespace {

// A case keeps the name that was reported, but not whether it was an account's.
std::string accused(const Json& one) {
  const Json& player = one.at("player");
  if (one.at("deleted") != true) return player_in_full(player);
  return fmt::format("{} ({}, deleted)", plain(player.at("name")), plain(player.at("id")));
}

std::vector<Cells> case_rows(const Json& cases) {
  std::vector<Cells> rows{{"CASE", "KIND", "FROM", "OPENED (UTC)", "STATUS", "PLAYER"}};
  for (const Json& one : cases) {
    const Json& reports = one.at("reports");
    rows.push_back({plain(one.at("case")), plain(one.at("kind")),
                    one.at("flagged") == true
                        ? "review"
                        : plain(reports) + (reports == 1 ? " report" : " reports"),
                    utc_time(one.at("opened_at")),
                    one.at("closed_at").is_null() ? "open" : "closed", accused(one)});
  }
  return rows;
}

// A bar for each move's item at `place`, and their mean. The highest bar is `least_top` or more.
Cells chart_row(const std::string& label, const Json& moves, std::size_t place, double least_top,
                double unit) {
  constexpr std::array<std::string_view, 8> blocks{"▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
  constexpr std::string_view strokes = "_.:-=+*#";
  double top = least_top;
  double sum = 0;
  int count = 0;
  for (const Json& move : moves) {
    if (move.at(place).is_null()) continue;
    top = std::max(top, move[place].get<double>());
    sum += move[place].get<double>();
    ++count;
  }
  if (count == 0) return {label, "unknown"};
  std::string bars;
  for (const Json& move : moves) {
    if (move[place].is_null()) {
      bars += ' ';
      continue;
    }
    const auto level = static_cast<std::size_t>(std::max(move[place].get<double>(), 0.0) * 7 / top);
    bars += terminal::locale().utf8 ? blocks.at(level) : strokes.substr(level, 1);
  }
  return {label, bars, fmt::format("mean {:.1f}, full bar {:.1f}", sum / count / unit, top / unit)};
}

std::string rated_games(const Json& games) {
  std::string text;
  for (const Json& game : games) {
    const Json& score = game.at("score");
    const char* unless_won = score == 0 ? "lost" : "drew";
    const Json& review = game.at("review");
    text += fmt::format(
        "\n{}  {}  {}  {} {:+} against {}{}{}\n", plain(game.at("match")), utc_time(game.at("at")),
        plain(game.at("pool")), score == 1 ? "won" : unless_won, game.at("change").get<int>(),
        player_in_full(game.at("rival")), game.at("thrown") == true ? ", thrown" : "",
        review.is_null() ? ", not reviewed" : "");
    if (review.is_null() || review.at("moves").empty()) continue;
    const Json& moves = review["moves"];
    text += aligned({chart_row("  Quality", moves, 3, 100, 1),
                     chart_row("  Difficulty", moves, 4, 100, 1),
                     chart_row("  Seconds", moves, 5, 1000, 1000)});
  }
  return text;
}

std::string finding_text(const Json& finding) {
  std::vector<Cells> signals{{"SIGNAL", "THIS PLAYER", "USUAL"}};
  for (const Json& signal : finding.at("signals")) {
    signals.push_back({in_words(signal.at("name")),
                       fmt::format("{:.4g}", signal.at("value").get<double>()),
                       fmt::format("{:.4g}", signal.at("usual").get<double>())});
  }
  return fmt::format("\n== Finding of the review, {} UTC\n{}{}", utc_time(finding.at("at")),
                     aligned(signals), rated_games(finding.at("games")));
}

std::string report_text(const Json& report) {
  std::vector<Cells> facts{{"By", player_in_full(report.at("reporter"))},
                           {"Name then", plain(report.at("name"))}};
  if (const std::string text = plain(report.at("text")); !text.empty())
    facts.push_back({"Text", text});
  if (report.contains("match")) facts.push_back({"Match", plain(report["match"])});
  return fmt::format("\n== Report, {} UTC\n{}{}", utc_time(report.at("at")), aligned(facts),
                     report.contains("state") ? "\n" + report_match(report) : "");
}

std::string duration_text(const Json& ms) {
  constexpr std::chrono::days day{1};
  const Millis time{ms.get<std::int64_t>()};
  return time % day == Millis{0} ? fmt::format("{} d", time / day) : terminal::span_text(time);
}

std::string details_of(const Json& act) {
  Cells details;
  if (act.contains("duration_ms")) details.push_back("for " + duration_text(act["duration_ms"]));
  if (act.value("address_banned", false))
    details.push_back("address for " + duration_text(act.at("address_ms")));
  for (const char* field : {"match", "case", "refunded", "message", "reason"}) {
    if (act.contains(field)) details.push_back(fmt::format("{}: {}", field, plain(act[field])));
  }
  return fmt::format("{}", fmt::join(details, "; "));
}

std::vector<Cells> act_rows(const Json& acts) {
  std::vector<Cells> rows{{"DONE (UTC)", "BY", "ACT", "PLAYER", "DETAILS"}};
  for (const Json& act : acts) {
    const Json& moderator = act.at("moderator");
    rows.push_back({utc_time(act.at("at")),
                    moderator.is_null() ? "(token)" : player_name(moderator),
                    plain(act.at("command")),
                    act.contains("player") ? player_in_full(act["player"]) : "", details_of(act)});
  }
  return rows;
}

std::string sanction_text(const Json& sanction) {
  if (sanction.is_null()) return "no";
  const Json& until = sanction.at("until");
  return until.is_null() ? "until lifted" : "until " + utc_time(until) + " UTC";
}

Cells plain_cells(Cells cells) {
  for (std::string& cell : cells) cell = plain(cell);
  return cells;
}

}  // namespace

std::string report_cases(const Json& reply) {
  if (reply.at("cases").empty()) return "No cases.\n";
  return aligned(case_rows(reply["cases"])) + older_ones(reply);
}

std::string report_case(const Json& reply) {
  std::string text = aligned(case_rows(reply.at("cases")));
  for (const Json& piece : reply.at("evidence")) {
    text += piece.contains("signals") ? finding_text(piece) : report_text(piece);
  }
  return text + older_ones(reply);
}

std::string report_players(const Json& reply) {
  std::string text;
  for (const Json& player : reply.at("players")) text += player_in_full(player) + '\n';
  return text.empty() ? "No players.\n" : text;
}

std::string report_player(const Json& reply) {
  terminal::Profile profile = terminal::read_profile(Field(reply));
  const Json history{{"matches", reply.at("history")}};
  add_history(profile, Field(history));
  std::vector<Cells> ratings{{"POOL", "RATING", "RESULTS"}};
  for (const terminal::PoolRecord& pool : profile.pools) ratings.push_back(plain_cells(pool.cells));
  std::vector<Cells> games{{"MATCH", "ENDED", "RESULT", "CHANGE", "OPPONENT", "GAME"}};
  for (terminal::PastGame& game : profile.games) {
    game.cells.insert(game.cells.begin(), game.match);
    games.push_back(plain_cells(game.cells));
  }
  const std::string rated = rated_games(reply.at("games"));
  return aligned({{"Player", player_in_full(reply.at("player"))},
                  {"Since", utc_time(reply.at("created_at")) + " UTC"},
                  {"Moderator", reply.at("moderator") == true ? "yes" : "no"},
                  {"Banned", sanction_text(reply.at("banned"))},
                  {"Muted", sanction_text(reply.at("muted"))}}) +
         section(ratings) + section(case_rows(reply.at("cases"))) +
         section(act_rows(reply.at("acts"))) + section(games) + older_ones(reply) +
         (rated.empty() ? "" : "\n== Rated games\n" + rated);
}

std::string report_ban(const Json& reply) {
  std::string text = fmt::format("Banned {}.\n", player_in_full(reply.at("player")));
  if (reply.contains("address_banned")) {
    text += reply["address_banned"] == true ? "No new player can come from their address.\n"
                                            : "Their address is not known, so it is not banned.\n";
  }
  if (reply.contains("refunded")) text += "Players refunded: " + plain(reply["refunded"]) + ".\n";
  return text;
}

std::string report_audit(const Json& reply) {
  if (reply.at("acts").empty()) return "No acts.\n";
  return aligned(act_rows(reply["acts"])) + older_ones(reply);
}

}  // namespace inarow::cli::admin
