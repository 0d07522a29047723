#include "protocol/records/formats/match_log.hpp"

#include <algorithm>
#include <utility>

namespace inarow::records {
namespace {

constexpr std::size_t max_entries = 100'000;
constexpr std::size_t max_events = 100;

// A `played` event, and how long its seat took.
struct Step {
  Seat seat;
  Field action;
  Millis time;
};

const std::string& type_of(const Field& object) { return object["type"].text(1, 40); }

Millis downtime_in(const Field& clock) {
  const auto adjustment = clock.find("adjustment");
  return adjustment ? (*adjustment)["downtime_ms"].millis() : Millis{0};
}

std::vector<Step> standing_steps(const Field& log) {
  std::vector<Step> steps;
  Millis turn_began{0};
  for (const Field& entry : log.items(max_entries)) {
    const Millis at = entry["at"].millis();
    const auto action = entry.find("action");
    const bool resumed = action && (action->json().is_object() ? type_of(*action) == "resume"
                                                               : action->json() == "resume");
    for (const Field& event : entry["events"].items(max_events)) {
      const auto& type = type_of(event);
      if (type == "played") {
        steps.push_back(
            {event["seat"].seat(), event["event"], std::max(at - turn_began, Millis{0})});
      } else if (type == "took_back") {
        const int keep = event["keep"].integer(0, static_cast<int>(steps.size()));
        steps.erase(steps.begin() + keep, steps.end());
      } else if (type != "started" && type != "created") {
        if (type == "clock" && resumed) turn_began = std::min(at, turn_began + downtime_in(event));
        continue;
      }
      turn_began = at;
    }
  }
  return steps;
}

}  // namespace

void read_match_log(const Field& log, GameRecord& game) {
  std::size_t made = game.setup;
  // Choosing or proposing is part of the thought that goes into that seat's next stone.
  PerSeat<Millis> spent;
  for (const Step& step : standing_steps(log)) {
    const auto& type = type_of(step.action);
    spent[step.seat] += step.time;
    if (type == "choose") {
      game.choose({made, step.seat, step.action["color"].one_of(color_names)});
    } else if (type == "propose") {
      game.candidates.push_back(step.action["at"].point());
      if (!game.contains(game.candidates.back())) step.action["at"].reject("is off the board");
    } else if (type == "place" || type == "keep" || type == "pass") {
      const auto at = type == "pass" ? std::nullopt : std::optional(step.action["at"].point());
      if (made == game.moves.size() || game.moves[made].at != at) {
        step.action.reject("is not the next of 'position.moves'");
      }
      if (type == "keep") std::erase(game.candidates, *at);
      // White picks the fifth stone, but it is Black's move.
      const Seat owner = type == "keep" ? other(step.seat) : step.seat;
      game.moves[made++].time = std::exchange(spent[owner], Millis{0});
    }
  }
  if (made != game.moves.size()) log.reject("has fewer moves than 'position.moves'");
}

}  // namespace inarow::records
