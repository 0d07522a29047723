#include "server/host/desk/desk.hpp"
#include "server/host/room/match_log.hpp"

namespace inarow::host::desk {
namespace {

using SharedGame = std::shared_ptr<const games::Game>;

OrRefusal<SharedGame> finished_game(const StoreQueue::Log& rows) try {
  if (!rows) return fail(no_such_match());
  match::Match match = rebuild(*rows).match;
  if (!match.result) return refuse(Code::not_playing, "A match is analysed only once it is over.");
  return std::move(match.game);
} catch (const BadInput&) {
  return fail(damaged_match());
}

}  // namespace

void serve(const Caller& caller, const wire::Analyze& request, Done done) {
  const Services& services = caller.services;
  if (auto refusal = services.gate.use(Counted::analyses, caller.address)) {
    return done(fail(std::move(*refusal)));
  }
  services.store.read_log<SharedGame>(
      request.match, finished_game, caller.home,
      [&services, &home = caller.home, done = std::move(done)](OrRefusal<SharedGame> game) {
        if (!game) return done(fail(std::move(game.error())));
        services.analysing.run<Json>([game = *game] { return game->analysis(); }, home, done);
      });
}

}  // namespace inarow::host::desk
