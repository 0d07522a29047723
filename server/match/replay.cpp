#include "server/match/replay.hpp"

#include "server/match/entry_json.hpp"
#include "server/match/record.hpp"
#include "server/match/view.hpp"

namespace inarow::match {
namespace {

// Each seat's own board, where a game hides it from the rest until the end.
Json open_view(const Match& match) {
  Json state = view(match, std::nullopt);
  if (!match.traits().hides) return state;
  const Json public_state = state;
  for (const Seat seat : match.seats()) {
    state.patch_inplace(Json::diff(public_state, view(match, seat)));
  }
  return state;
}

}  // namespace

std::vector<Scene> replay(const Json& record) {
  std::vector<Scene> scenes;
  Match match;
  for (const Field& field : log_of(Field(record))) {
    const Entry entry = read_entry(field);
    apply(match, entry);
    match.revealed = match.status == Status::finished;
    const std::string events = animation(match, entry, entry.seat);
    scenes.push_back({open_view(match), events.empty() ? Json() : parse_json(events),
                      entry.action.json(), entry.seat, entry.moment.now});
  }
  return scenes;
}

}  // namespace inarow::match
