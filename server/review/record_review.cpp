#include "server/review/record_review.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <vector>

#include "common/gomoku/position.hpp"
#include "common/gomoku/rule.hpp"
#include "protocol/codec/field.hpp"
#include "server/games/gomoku/gomoku_appraisal.hpp"
#include "server/match/entry_json.hpp"
#include "server/match/record.hpp"

namespace inarow::review {
namespace {

PerSeat<GameReview> review_match_record(const Json& record) {
  std::vector<match::Entry> log;
  for (const Field& entry : match::log_of(Field(record))) log.push_back(match::read_entry(entry));
  return review_match(log);
}

PerSeat<GameReview> review_imported(const records::GameRecord& record) {
  if (record.size < gomoku::min_size || record.size > gomoku::max_size) {
    throw BadInput(fmt::format("Its board has {} lines, and the engine plays on {} to {}.",
                               record.size, gomoku::min_size, gomoku::max_size));
  }
  const auto rule = gomoku::rule_names.find(record.rule).value_or(gomoku::Rule::freestyle);
  // Before the last choice of colour, a stone may have been either player's.
  const std::size_t first =
      std::max(record.setup, record.choices.empty() ? 0 : record.choices.back().after);
  gomoku::Settings settings{rule, record.size};
  for (std::size_t i = 0; i < first; ++i) settings.setup.push_back(record.moves.at(i).at);

  gomoku::Position position(settings);
  std::vector<std::optional<Millis>> times(1);
  std::optional<gomoku::Color> winner = record.result ? record.result->winner : std::nullopt;
  for (std::size_t i = first; i < record.moves.size(); ++i) {
    const auto& at = record.moves[i].at;
    const bool wins =
        at && !winning_line(position.board(), *at, position.next_stone(), rule).empty();
    position.record(at ? gomoku::place(*at) : gomoku::pass());
    times.push_back(record.moves[i].time);
    // Another program's record may go on past a five.
    if (wins) {
      winner = records::color_at(i);
      break;
    }
  }

  const auto appraisals = games::appraise_gomoku(position);
  const auto of = [&](Seat seat) {
    const gomoku::Color color = record.color_of(seat);
    return review_seat("gomoku", appraisals[position.owner_of(color)], times,
                       winner == opposite(color));
  };
  return {of(Seat::first), of(Seat::second)};
}

}  // namespace

PerSeat<std::string> players_in(const records::GameRecord& record) {
  if (record.match_record.empty()) {
    return {record.name_of(record.color_of(Seat::first)),
            record.name_of(record.color_of(Seat::second))};
  }
  constexpr std::size_t longest_name = 1000;
  const Json json = parse_json(record.match_record);
  const auto seats = Field(json)["seats"].items(both_seats.size());
  PerSeat<std::string> names;
  for (std::size_t i = 0; i < seats.size(); ++i) {
    const auto player = seats[i].find("player");
    if (player) names[both_seats.at(i)] = (*player)["name"].text(0, longest_name);
  }
  return names;
}

PerSeat<GameReview> review_record(const records::GameRecord& record) {
  return record.match_record.empty() ? review_imported(record)
                                     : review_match_record(parse_json(record.match_record));
}

}  // namespace inarow::review
