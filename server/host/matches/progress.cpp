#include "server/host/matches/progress.hpp"

#include <algorithm>

#include "server/match/entry_json.hpp"
#include "server/match/timing.hpp"

namespace inarow::host {
namespace {

void show_turn(Json& overview, const Progress& progress) {
  overview["your_turn"] = progress.your_turn;
  overview["deadline"] = progress.deadline ? Json(millis_of(*progress.deadline)) : Json();
}

}  // namespace

Progress progress_of(const std::string& id, const match::Match& match, const std::string& player) {
  const bool your_turn =
      match.status == match::Status::playing && std::ranges::any_of(match.seats(), [&](Seat seat) {
        return match.holds(player, seat) && match.game->can_move(seat);
      });
  const Seq offer = match.offer ? match.offer->id : Seq{};
  return {player, id, match.seq, match.status, offer, your_turn, clock_deadline(match, Millis{})};
}

Json overview_of(const match::Match& match, const std::string& player) {
  Json overview{{"seq", match.seq},
                {"game", match.origin.spec.game},
                {"options", match.origin.spec.options},
                {"rated", match.origin.rated},
                {"correspondence", match.traits().is_correspondence()},
                {"status", match::status_names.of(match.status)},
                {"offer", nullptr},
                {"result", match.result ? match::write_outcome(*match.result) : Json()}};
  if (!match.origin.parent.empty()) overview["tournament"] = match.origin.parent;
  if (const auto& offer = match.offer) {
    overview["offer"] = {{"id", offer->id},
                         {"kind", match::offer_names.of(offer->terms.kind)},
                         {"by", offer->terms.by}};
  }
  show_turn(overview, progress_of("", match, player));
  return overview;
}

bool advance(Json& overview, const Progress& progress) {
  const Json& offer = overview.at("offer");
  const bool only_moves = overview.at("status").get_ref<const std::string&>() ==
                              match::status_names.of(progress.status) &&
                          (offer.is_null() ? Seq{} : offer.at("id").get<Seq>()) == progress.offer;
  if (only_moves) show_turn(overview, progress);
  return only_moves;
}

}  // namespace inarow::host
