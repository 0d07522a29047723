#include "client-cli/commands/admin_report.hpp"

#include <fmt/core.h>

#include <string>
#include <vector>

#include "client-cli/commands/admin_text.hpp"
#include "client-cli/terminal/words/wording.hpp"

namespace inarow::cli::admin {
namespace {

std::string outcome_text(const Json& state) {
  const Json& result = state.at("result");
  if (result.is_null()) return plain(state.at("status"));
  const Json& winner = result.at("winner");
  return fmt::format("{} ({})", winner.is_null() ? "no winner" : "seat " + plain(winner) + " won",
                     plain(result.at("reason")));
}

std::vector<Cells> facts_of(const Json& reply) {
  const Json& state = reply.at("state");
  std::vector<Cells> facts{
      {"Game", plain(state.at("game")) + (state.value("rated", false) ? ", rated" : "")},
      {"Options", plain(state.at("options"))},
      {"Status", outcome_text(state)}};
  if (reply.contains("seq")) facts.push_back({"Seq", plain(reply["seq"])});
  if (reply.contains("viewers")) facts.push_back({"Viewers", plain(reply["viewers"])});
  const Json& position = state.at("position");
  for (std::size_t seat = 0; seat < state.at("seats").size(); ++seat) {
    std::string line = player_in_full(state["seats"][seat].at("player"));
    if (const Json& clock = state.at("clock"); !clock.is_null()) {
      line += ", clock " +
              terminal::clock_text(Millis{clock.at("remaining_ms").at(seat).get<std::int64_t>()});
    }
    if (position.contains("boards") && seat < position["boards"].size()) {
      line += ", score " + plain(position["boards"][seat].at("score"));
    }
    facts.push_back({fmt::format("Seat {}", seat), line});
  }
  std::string moves;
  for (const Json& move : position.value("moves", Json::array())) moves += " " + plain(move);
  if (!moves.empty()) facts.push_back({"Moves", moves.substr(1)});
  return facts;
}

}  // namespace

std::string report_matches(const Json& reply) {
  if (reply.at("matches").empty()) return "No matches.\n";
  std::vector<Cells> rows{{"MATCH", "GAME", "CREATED (UTC)", "SEQ", "PLAYERS"}};
  for (const Json& match : reply["matches"]) {
    std::string players;
    for (const Json& player : match.at("players")) {
      players += (players.empty() ? "" : ", ") + player_name(player);
    }
    rows.push_back({plain(match.at("match")), plain(match.at("game")),
                    utc_time(match.at("created_at")), plain(match.at("seq")), players});
  }
  return aligned(rows) + older_ones(reply);
}

std::string report_match(const Json& reply) {
  std::vector<Cells> chat{{"SAID (UTC)", "CHANNEL", "PLAYER", "TEXT"}};
  for (const Json& line : reply.at("chat")) {
    chat.push_back({utc_time(line.at("at")), plain(line.at("channel")),
                    player_in_full(line.at("player")), plain(line.at("text"))});
  }
  std::vector<Cells> advice{{"ASKED FOR ADVICE (UTC)", "TIMES", "PLAYER"}};
  for (const Json& asker : reply.value("advice", Json::array())) {
    advice.push_back(
        {utc_time(asker.at("at")), plain(asker.at("count")), player_in_full(asker.at("player"))});
  }
  return aligned(facts_of(reply)) + section(advice) + section(chat);
}

std::string report_code(const Json& reply) {
  return fmt::format(
      "Recovery code for {}: {}\nThey enter it on the page, or after: inarow account recover "
      "NAME\n",
      player_in_full(reply.at("player")), plain(reply.at("code")));
}

std::string report_health(const Json& reply) {
  std::vector<Cells> rows;
  for (const auto& entry : reply.at("health").items()) {
    const Json& value = entry.value();
    rows.push_back({in_words(entry.key()), value.is_null() ? "unknown" : plain(value)});
  }
  return aligned(rows);
}

std::string report_refusal(const Json& reply) {
  if (reply.value("reason", Json()) == "admin_off") {
    return "This server has no admin token. Start it with admin-token or admin-token-file set.";
  }
  const Json wait = reply.value("retry_after_ms", Json());
  return plain(reply.at("message")) + " (" + plain(reply.at("code")) + ")" +
         (wait.is_number()
              ? fmt::format(" Try again in {} s.", (wait.get<std::int64_t>() + 999) / 1000)
              : "");
}

}  // namespace inarow::cli::admin
