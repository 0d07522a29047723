#include "protocol/codec/tournament_requests.hpp"

#include "protocol/codec/request.hpp"
#include "protocol/codec/request_fields.hpp"

namespace inarow::wire {
namespace {

using namespace std::chrono_literals;
using tournament::System;

constexpr int max_rounds = 30;
constexpr int max_minutes = 720;
constexpr Millis usual_pause = 30s;

Millis delay_in(const Field& field) { return field.millis(0s, 30min); }

}  // namespace

TournamentTerms read_tournament_terms(const Field& field) {
  TournamentTerms terms{.name = sentence(field["name"], max_title_length),
                        .system = field["system"].one_of(system_names),
                        .game = word(field["game"]),
                        .options = Json::object(),
                        .rated = flag(field, "rated"),
                        .listed = flag(field, "public"),
                        .bots = flag(field, "bots"),
                        .pause = usual_pause};
  if (const auto options = field.find("options")) terms.options = options->json();
  if (terms.system == System::swiss) terms.rounds = field["rounds"].integer(1, max_rounds);
  if (terms.system == System::arena) terms.minutes = field["minutes"].integer(1, max_minutes);
  if (terms.system == System::round_robin) {
    const auto cycles = field.find("cycles");
    terms.cycles = cycles ? cycles->integer(1, 2) : 1;
  }
  if (const auto start = field.find("starts_at")) terms.starts_at = Instant{start->millis()};
  if (const auto pause = field.find("break_ms")) terms.pause = pause->millis(0s, 24h * 7);
  if (const auto delay = field.find("delay_ms")) terms.delay = delay_in(*delay);
  if (const auto every = field.find("every_ms")) {
    terms.every = every->millis(10min, 24h * 28);
    if (!terms.starts_at) every->reject("needs 'starts_at'");
  }
  return terms;
}

void to_json(Json& json, const TournamentTerms& terms) {
  const auto unless_zero = [](auto number) { return number == 0 ? Json() : Json(number); };
  json = {{"name", terms.name},
          {"system", system_names.of(terms.system)},
          {"game", terms.game},
          {"options", terms.options},
          {"rated", terms.rated},
          {"public", terms.listed},
          {"bots", terms.bots},
          {"rounds", unless_zero(terms.rounds)},
          {"cycles", unless_zero(terms.cycles)},
          {"minutes", unless_zero(terms.minutes)},
          {"starts_at", terms.starts_at ? Json(millis_of(*terms.starts_at)) : Json()},
          {"break_ms", terms.pause.count()},
          {"delay_ms", terms.delay.count()},
          {"every_ms", unless_zero(terms.every.count())}};
}

void read(const Field& request, CreateTournament& create) {
  create = {read_tournament_terms(request), optional_word(request, "passcode"),
            optional_word(request, "key")};
  if (const auto token = request.find("token")) create.token = token->text(0, max_name_bytes);
}

void read(const Field& request, Enter& enter) {
  enter = {word(request["tournament"]), optional_word(request, "passcode"),
           optional_word(request, "key")};
}

void read(const Field& request, Leave& leave) {
  leave = {word(request["tournament"]), optional_word(request, "key")};
}

void read(const Field& request, Direct& direct) {
  using enum Direction;
  direct = {.tournament = word(request["tournament"]),
            .command = request["command"].one_of(direction_names),
            .key = optional_word(request, "key")};
  if (direct.command == remove) direct.player = request["player"].text(1, max_name_bytes);
  if (direct.command == announce) direct.text = sentence(request["text"], max_notice_length);
  if (direct.command == delay) direct.delay = delay_in(request["delay_ms"]);
  if (direct.command != set_result) return;
  direct.match = word(request["match"]);
  if (!request["winner"].json().is_null()) direct.winner = request["winner"].seat();
  direct.forfeit = flag(request, "forfeit");
}

void read(const Field& request, Standings& standings) {
  standings = {.tournament = word(request["tournament"]),
               .player = optional_word(request, "player")};
  if (const auto from = request.find("from")) standings.from = from->integer(1, 1'000'000);
}

}  // namespace inarow::wire
