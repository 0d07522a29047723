#include "server/host/advice.hpp"

#include "server/log/log.hpp"

namespace inarow::host {
namespace {

constexpr int plays_kept = 4;  // Of each seat.
constexpr int matches_noted = 4;

}  // namespace

void add_live_positions(store::Transaction& transaction, const std::string& id,
                        const match::Match& match, const match::Entry& entry) {
  if (!match.origin.rated && !match.ranking) return;
  if (match::find_event<match::Ended>(entry) != nullptr ||
      match::find_event<match::Unranked>(entry) != nullptr) {
    transaction.emplace_back(store::RemoveLivePositions{id});
    return;
  }
  if (!match.origin.rated && match.ranking != match::Ranking::ranked) return;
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

std::optional<Refusal> check_advice(store::Reader& reader, const Services& services, Executor& home,
                                    const AdviceRequest& request) {
  if (request.positions.empty()) return std::nullopt;
  store::Transaction notes;
  for (const std::string& match :
       reader.live_matches_with(request.positions, request.by, matches_noted)) {
    log::info("advice was asked for on a live position",
              {{"match", match}, {"player", request.player}});
    notes.emplace_back(store::AddAdviceRequest{match, request.player, services.time.now()});
  }
  if (notes.empty()) return std::nullopt;
  services.store.write(std::move(notes), home, [](store::Outcome) {});
  return forbid("in_play",
                "That position is being played for a rating or a rank. Try again when that game "
                "has moved on.")
      .value();
}

void give_advice(const Services& services, Executor& home, AdviceRequest request, Json advice,
                 std::function<void(OrRefusal<Json>)> done) {
  if (request.positions.empty()) return done(std::move(advice));
  services.store.read<Json>(
      [&services, &home, request = std::move(request),
       advice = std::move(advice)](store::Reader& reader) -> OrRefusal<Json> {
        if (auto refusal = check_advice(reader, services, home, request)) return fail(*refusal);
        return advice;
      },
      home, std::move(done));
}

}  // namespace inarow::host
