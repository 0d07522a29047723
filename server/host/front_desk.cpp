#include "server/host/front_desk.hpp"

#include <fmt/core.h>

#include "server/lobby/entropy.hpp"
#include "server/lobby/player_name.hpp"

namespace inarow::host {

void FrontDesk::add_guest(const std::string& name, Then<Welcome> then) const {
  const auto clean = lobby::clean_name(name);
  if (!clean) return then(fail(clean.error()));
  Welcome welcome{{lobby::random_id(), *clean}, lobby::random_token()};
  if (clean->empty()) welcome.player.name = "guest-" + welcome.player.id.substr(0, 4);
  const store::AddPlayer write{
      {welcome.player.id, welcome.player.name}, sha256(welcome.token), services_.time.now()};
  services_.store.write({write}, *home_, [welcome, then = std::move(then)](store::Outcome outcome) {
    then(outcome == store::Outcome::committed ? OrRefusal<Welcome>(welcome) : fail(unavailable()));
  });
}

void FrontDesk::find_player(const std::string& token, Then<Welcome> then) const {
  services_.store.read<OrRefusal<Welcome>>(
      [token](store::Store& store) -> OrRefusal<Welcome> {
        const auto row = store.find_player(sha256(token));
        if (!row) return refuse(Code::unauthorized, "This server does not know that token.");
        return Welcome{{row->id, row->name}, token, store.open_matches_of(row->id)};
      },
      *home_, [then = std::move(then)](auto read) { then(flatten(std::move(read))); });
}

void FrontDesk::standing(const std::string& player, Then<Standing> then) const {
  services_.store.read<Standing>(
      [player, &limits = services_.limits](store::Store& store) {
        return Standing{next_secret_of(store, player), check_open_matches(store, limits, player)};
      },
      *home_, std::move(then));
}

void FrontDesk::commitments(const std::string& player, Done done, int tries) const {
  using Secrets = std::pair<NamedSecret, NamedSecret>;
  const Day today = day_of(services_.time.now());
  services_.store.read<Secrets>(
      [player, today](store::Store& store) {
        return Secrets{next_secret_of(store, player), secret_of_day(store, today)};
      },
      *home_,
      [desk = *this, player, today, tries, done = std::move(done)](OrRefusal<Secrets> secrets) {
        if (!secrets) return done(fail(secrets.error()));
        const Json reply{
            {"commitment", commitment_to(secrets->first.secret)},
            {"daily",
             {{"day", to_string(today)}, {"commitment", commitment_to(secrets->second.secret)}}}};
        store::Transaction pins;
        secrets->first.pin_in(pins);
        secrets->second.pin_in(pins);
        if (pins.empty()) return done(reply);
        desk.services_.store.write(std::move(pins), *desk.home_, [=](store::Outcome outcome) {
          if (outcome == store::Outcome::conflict && tries > 1) {
            return desk.commitments(player, done, tries - 1);
          }
          done(outcome == store::Outcome::committed ? wire::Answer(reply) : fail(unavailable()));
        });
      });
}

void FrontDesk::levels(const std::string& player, Done done) const {
  services_.store.read<Json>(
      [player, &catalog = services_.catalog](store::Store& store) {
        std::map<std::string, Json> bests;
        for (const store::Best& best : store.bests_of(player)) {
          bests[best.level] = {{"score", best.score}, {"stars", best.stars}};
        }
        Json levels = catalog.levels();
        for (Json& level : levels) level["best"] = bests[level.at("id").get<std::string>()];
        return Json{{"levels", std::move(levels)}};
      },
      *home_, std::move(done));
}

std::optional<Refusal> check_open_matches(store::Store& store, const Limits& limits,
                                          const std::string& player) {
  if (!limits.rates || store.open_matches_of(player).size() < limits.open_matches)
    return std::nullopt;
  return Refusal{Code::rate_limited,
                 fmt::format("You have {} unfinished matches. Finish or abort one first.",
                             limits.open_matches)};
}

}  // namespace inarow::host
