#include <algorithm>

#include "tests/simulation/simulator/checker.hpp"

namespace inarow::simulation {
namespace {

// From the options and the time alone, since the product's own view is what is tested.
bool hides_boards(const Model& model, const std::string& id, Instant now) {
  const StoredMatch& match = *model.match(id);
  const std::string mode = match.now().origin.spec.options.value("mode", "solo");
  const bool same_day = day_of(now) == day_of(match.log().front().moment.now);
  return mode == "daily" ? same_day : mode == "duel" && model.is_deal_in_play(id);
}

void check_boards(const StoredMatch& match, const Json& state, const std::string& player) {
  for (const Seat seat : match.now().seats()) {
    const Json& tiles = state.at("position").at("boards").at(number_of(seat)).at("tiles");
    expect(tiles.is_null() || match.now().holds(player, seat), Promise::hidden,
           "{} is shown the tiles of seat {}.", player, number_of(seat));
  }
}

// A name may change at any time, and a match shows the one from when it was loaded.
Json without_names(Json state) {
  for (Json& seat : state.at("seats")) {
    if (Json& player = seat.at("player"); !player.is_null()) player = Json(player.at("id"));
  }
  return state;
}

}  // namespace

Viewer Checker::viewer(const Json& player) const {
  Viewer viewer{player.at("id").get<std::string>()};
  for (const auto& [id, match] : model_.matches()) {
    if (match.now().seat_of(viewer.player)) viewer.seated_in.insert(id);
  }
  return viewer;
}

void Checker::check_frame(const Json& message, std::string_view text, const Viewer& viewer) {
  env_.count("frame");
  if (message.contains("token"))
    tokens_.emplace(message["token"].get<std::string>(), viewer.player);
  check_secrets(text, viewer);
  const Json& type = message.at("type");
  if (type == "chat") return check_chat(message, viewer);
  if (type == "paired")
    return paired(message.at("seek").get<std::string>(), message, viewer.player);
  if ((type != "snapshot" && type != "patch") || message.at("topic") == "lobby" ||
      message.at("topic") == "me")
    return;

  const auto& topic = message.at("topic").get_ref<const std::string&>();
  if (!store::is_match_id(topic)) return;
  const auto seq = message.at("seq").get<std::size_t>();
  const StoredMatch* match = model_.match(topic);
  expect(match != nullptr && seq <= match->log().size(), Promise::durable,
         "Entry {} of {} is shown, but is not on disk.", seq, topic);
  if (const auto most = model_.shown_to_spectators(topic);
      most < match->log().size() && !match->now().seat_of(viewer.player)) {
    env_.count("delayed spectator");
    expect(seq <= most, Promise::hidden, "{} is shown entry {} of {} before its delay is over.",
           viewer.player, seq, topic);
  }
  if (message.contains("events") && hides_boards(model_, topic, env_.time.now())) {
    expect(match->now().holds(viewer.player, match->log()[seq - 1].seat.value()), Promise::hidden,
           "{} is shown the events of another's swap.", viewer.player);
  }
}

void Checker::shown(const std::string& topic, std::size_t seq, const Json& state,
                    const std::string& player, int server) {
  if (topic == "lobby") return check_lobby(server, seq, state);
  if (topic == "me") return check_own(state, player);
  if (!store::is_match_id(topic)) return check_tournament(topic, state);
  const StoredMatch& match = *model_.match(topic);
  if (hides_boards(model_, topic, env_.time.now())) {
    if (match.finished() && match.now().origin.policy.embargoed)
      env_.count("deal kept for a round");
    check_boards(match, state, player);
    if (!match.now().seat_of(player)) env_.count("spectator of hidden boards");
  }
  const Json& due = match.state_for(player, seq);
  if (state == due) return;
  const Json difference = Json::diff(without_names(state), without_names(due));
  expect(difference.empty(), Promise::in_step, "At {} of {}, {} lacks {}.", seq, topic, player,
         to_text(difference));
}

void Checker::check_secrets(std::string_view text, const Viewer& viewer) const {
  constexpr std::size_t secret_digits = 64;
  constexpr std::size_t token_length = 43;
  while (!text.empty()) {
    const std::string_view word = text.substr(0, text.find('"'));
    text.remove_prefix(std::min(word.size() + 1, text.size()));
    if (word.size() == secret_digits) {
      expect(!model_.is_still_secret(word), Promise::hidden, "The secret {} is shown.", word);
    } else if (word.size() == token_length) {
      const auto owner = tokens_.find(std::string(word));
      expect(owner == tokens_.end() || owner->second == viewer.player, Promise::hidden,
             "{} is shown another's token.", viewer.player);
    }
  }
}

void Checker::check_chat(const Json& push, const Viewer& viewer) {
  const auto& topic = push.at("topic").get_ref<const std::string&>();
  for (const Json& line : push.at("lines")) {
    ChatLine& said = chat_.at(line.at("text").get<std::string>());
    said.promised = true;
    if (line.at("channel") != "spectators") continue;
    // Whoever takes a seat may have been a spectator when the frame was made.
    const bool plays = said.players.contains(viewer.player) || viewer.seated_in.contains(topic);
    expect(!plays || model_.match(topic)->finished(), Promise::hidden,
           "{} plays in {}, and is shown {}.", viewer.player, topic, to_text(line));
    env_.count(plays ? "spectators' chat shown after the end" : "spectators' chat");
  }
}

// Its `seq` counts patches, so it does not say which entry the state is of.
void Checker::check_tournament(const std::string& id, const Json& state) const {
  const StoredTournament* stored = model_.tournament(id);
  expect(stored != nullptr, Promise::durable, "{} is shown, but is not on disk.", id);
  const Json table = table_of(state);
  if (std::ranges::count(stored->tables(), table) > 0) return;
  expect(false, Promise::scored, "{} is shown as it never stood. It lacks {}.", id,
         to_text(Json::diff(table, stored->tables().back())));
}

void Checker::check_own(const Json& state, const std::string& player) const {
  for (const auto& [id, item] : state.at("matches").items()) {
    const StoredMatch* match = model_.match(id);
    expect(match != nullptr && (match->finished() || item.at("result").is_null()), Promise::durable,
           "{} is shown more of {} than is on disk.", player, id);
    expect(match->now().seat_of(player).has_value(), Promise::hidden, "{} is shown {}.", player,
           id);
  }
  for (const Json& seek : state.at("challenges")) {
    expect(seek.at("to").at("id") == player, Promise::hidden, "{} is shown {}.", player,
           to_text(seek));
  }
}

void Checker::check_lobby(int server, std::size_t seq, const Json& state) {
  const Json& first = lobbies_.try_emplace({server, seq}, state).first->second;
  expect(first == state, Promise::in_step, "Two viewers differ on the lobby at {}.", seq);
  for (const auto& game : state.at("games").items()) {
    const StoredMatch* match = model_.match(game.key());
    expect(match != nullptr, Promise::durable, "{} is listed, but is not on disk.", game.key());
    expect(match->public_state().at("public") == true, Promise::hidden,
           "{} is listed, but is not public.", game.key());
  }
}

}  // namespace inarow::simulation
