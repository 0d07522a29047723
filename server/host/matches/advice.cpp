#include "server/host/matches/advice.hpp"

#include "server/store/features/fair_play.hpp"

namespace inarow::host {
namespace {

constexpr int plays_kept = 4;  // Of each seat.
constexpr int matches_noted = 4;

}  // namespace

void add_live_positions(store::Transaction& transaction, const std::string& id,
                        const match::Match& match, const match::Entry& entry) {
  const bool competitive = match.origin.rated || !match.origin.parent.empty();
  if (!competitive && !match.ranking) return;
  if (match::find_event<match::Ended>(entry) != nullptr ||
      match::find_event<match::Unranked>(entry) != nullptr) {
    transaction.emplace_back(store::RemoveLivePositions{id});
    return;
  }
  if (!competitive && match.ranking != match::Ranking::ranked) return;
  const auto* played = match::find_event<match::Played>(entry);
  const bool starts = match::find_event<match::Started>(entry) != nullptr;
  for (const Seat seat : match.seats()) {
    if (!starts && (played == nullptr || played->seat != seat)) continue;
    auto fingerprints = match.game->fingerprints(seat);
    if (fingerprints.empty()) continue;
    transaction.emplace_back(store::AddLivePosition{
        id, seat, match.plays[seat], std::move(fingerprints), entry.moment.now, plays_kept});
  }
}

std::optional<Plan> refuse_advice(store::Reader& reader, const AdviceRequest& request,
                                  Instant now) {
  if (request.positions.empty()) return std::nullopt;
  Plan plan;
  for (const std::string& match :
       store::live_matches_with(reader, request.positions, request.until, matches_noted)) {
    plan.writes.emplace_back(store::AddAdviceRequest{match, request.by.player, now});
  }
  if (plan.writes.empty()) return std::nullopt;
  if (!request.noted) plan.writes.clear();
  plan.refusal = forbid("in_play",
                        "That position is being played for a rating or a rank. Try again when that "
                        "game has moved on.")
                     .value();
  return plan;
}

void give_advice(const PlayerServices& services, Executor& home, AdviceRequest request, Json advice,
                 Done done) {
  if (request.positions.empty()) return done(std::move(advice));
  const Requester by = request.by;
  transact(
      services, home,
      [request = std::move(request), advice = std::move(advice),
       now = services.time.now()](store::Reader& reader) {
        return refuse_advice(reader, request, now).value_or(Plan{advice});
      },
      std::move(done), by);
}

}  // namespace inarow::host
