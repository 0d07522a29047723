#include "client-cli/load/tournament.hpp"

#include <climits>

#include "client-cli/load/accounts.hpp"
#include "common/core/text.hpp"

namespace inarow::load {
namespace {

constexpr std::size_t longest_id = 256;

}  // namespace

Tournament::Tournament(RunState& run, Play play)
    : run_(run),
      play_(std::move(play)),
      organiser_(run, *this, {.keeps_state = true, .follows_event = true}),
      waiting_since_(run.network.now()) {
  organiser_.request(new_account(), [this](const Field&) { create(); });
}

void Tournament::create() {
  const Settings& settings = run_.settings;
  Json request{{"type", "create_tournament"},
               {"name", "Load test"},
               {"system", settings.system},
               {"game", settings.game->name},
               {"options", settings.options_of(*settings.make_plan(run_.random))},
               {"rated", settings.accounts > 0},
               {"key", "create"}};
  if (settings.system == "swiss") request["rounds"] = settings.rounds;
  if (settings.system == "arena") request["minutes"] = settings.minutes;
  organiser_.request(std::move(request), [this](const Field& reply) {
    id_ = reply["tournament"].text(1, longest_id);
    run_.stats.event.link = printable(client::invite_link(run_.settings.servers.front(), id_));
  });
}

void Tournament::tick(bool stopping) {
  if (done_) return;
  if (id_.empty()) return stopping ? close() : void();
  const Settings& settings = run_.settings;
  const double allowed = run_.stats.elapsed.count() * settings.ramp;
  while (!stopping && std::ssize(players_) < settings.players &&
         static_cast<double>(players_.size()) <= allowed)
    enter_next();
  if (directing_ || organiser_.seq() == 0) return;
  try {
    const Field state(organiser_.state());
    const int round = run_.stats.event.rounds = state["round"].integer(0, INT_MAX - 1);
    if (const auto reason = state.find("reason")) {
      run_.stats.event.ending = printable(reason->text(1, longest_id));
      return close();
    }
    if (stopping) return direct("end", round);
    if (round_asked_ == 0 && std::ssize(tokens_) == settings.players) return direct("start", 1);
    const auto rounds = state.find("rounds");
    if (rounds && round > 0 && round == round_asked_ && round < rounds->integer(0, INT_MAX) &&
        state["in_play"].json() == 0)
      direct("next_round", round + 1);
  } catch (const BadInput& error) {
    failed(error.what());
  }
}

void Tournament::enter_next() {
  const std::size_t number = players_.size();
  Client& player =
      players_.emplace_back(run_, static_cast<Client::Owner&>(*this),
                            Client::Role{.server = number,
                                         .token = run_.tokens.empty() ? "" : run_.tokens.at(number),
                                         .keeps_state = true});
  player.request(
      {{"type", "enter"}, {"tournament", id_}, {"key", "enter"}}, [this, &player](const Field&) {
        player.request({{"type", "watch"}, {"topic", "me"}}, [this, &player](const Field&) {
          tokens_[Field(player.state())["player"]["id"].text(1, longest_id)] = player.token();
        });
      });
}

void Tournament::direct(std::string_view command, int round) {
  directing_ = true;
  round_asked_ = round;
  organiser_.request({{"type", "direct"},
                      {"tournament", id_},
                      {"command", command},
                      {"key", fmt::format("{}-{}", command, round)}},
                     [this](const Field&) { directing_ = false; });
}

void Tournament::advanced(const Client& client, bool /*by_patch*/) {
  waiting_since_ = run_.network.now();
  if (&client != &organiser_) find_games(client);
}

void Tournament::find_games(const Client& player) {
  for (const auto& entry : Field(player.state())["matches"].json().items()) {
    const Field match(entry.value(), "match");
    if (match["seat"].seat() != Seat::first || match["status"].json() != "playing" ||
        !played_.insert(entry.key()).second)
      continue;
    const auto rival = tokens_.find(match["opponent"]["id"].text(1, longest_id));
    if (rival == tokens_.end()) throw BadInput("Somebody has entered who is not of this load.");
    play_({entry.key(), {player.token(), rival->second}});
  }
}

void Tournament::check_timeouts(bool has_games) {
  if (done_) return;
  organiser_.check_silence(false);
  std::string trouble = organiser_.trouble();
  for (Client& player : players_) {
    player.check_silence(false);
    trouble = std::max(trouble, player.trouble());
  }
  if (has_games) waiting_since_ = run_.network.now();
  if (run_.network.now() - waiting_since_ >= run_.settings.timeout)
    failed(no_progress(run_.settings, trouble));
}

void Tournament::failed(const std::string& cause) {
  // The last game may end the event just as we do.
  if (!directing_ || !organiser_.state().value("reason", Json()).is_string()) {
    run_.stats.note_fault("Tournament: " + cause);
    return close();
  }
  directing_ = false;
}

void Tournament::close() {
  done_ = true;
  organiser_.close();
  for (Client& player : players_) player.close();
}

}  // namespace inarow::load
