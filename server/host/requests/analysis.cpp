#include "server/host/matches/advice.hpp"
#include "server/host/matches/match_log.hpp"
#include "server/host/requests/requests.hpp"

namespace inarow::host::requests {
namespace {

using SharedMatch = std::shared_ptr<const match::Match>;

OrRefusal<SharedMatch> finished_game(const StoreQueue::Log& rows) try {
  if (!rows) return fail(no_such_match());
  match::Match match = rebuild(*rows);
  if (!match.result) return refuse(Code::not_playing, "A match is analysed only once it is over.");
  return std::make_shared<const match::Match>(std::move(match));
} catch (const BadInput&) {
  return fail(damaged_match());
}

}  // namespace

template <>
void serve(const Caller& caller, const wire::Analyze& request, Done done) {
  const Cause::Scope none({});  // It is slow, and its reply is its only effect.
  const Services& services = caller.services;
  if (auto refusal = services.rates.use(Counted::analyses, caller.address)) {
    return done(fail(std::move(*refusal)));
  }
  if (!store::is_match_id(request.match)) return done(fail(no_such_match()));
  services.store.read_log<SharedMatch>(
      request.match, finished_game, caller.home,
      [caller, done = std::move(done)](OrRefusal<SharedMatch> match) {
        if (!match) return done(fail(std::move(match.error())));
        caller.services.analysing.run<games::Analysis>(
            [match = *match] { return match->game->analysis(); }, caller.home,
            // A rated game that got there later has copied this one, and must not block its
            // analysis.
            [caller, done, until = (*match)->turn_began_at](OrRefusal<games::Analysis> found) {
              if (!found) return done(fail(std::move(found.error())));
              give_advice(caller.services, caller.home,
                          {caller.requester(), std::move(found->positions), until},
                          std::move(found->reply), done);
            },
            caller.requester());
      },
      caller.requester());
}

}  // namespace inarow::host::requests
