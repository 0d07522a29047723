// The ways into a MatchLoop that begin with a seek or a list.
#include "client-cli/commands/match_loop.hpp"
#include "client-cli/connection/random.hpp"
#include "client-cli/games/catalog/refusals.hpp"
#include "client-cli/screens/lobby/seek_screen.hpp"
#include "client-cli/terminal/ui/list_screen.hpp"
#include "client-cli/terminal/words/commands.hpp"
#include "client-cli/terminal/words/lobby.hpp"
#include "client-cli/terminal/words/screens.hpp"

namespace inarow::cli {
namespace {

namespace say = terminal::say;

std::vector<std::string> describe_unfinished(const Json& json, const std::string& me,
                                             terminal::Look look) {
  const Field state(json);
  const auto view = terminal::read_match_view(state, me, {});
  const auto pane = terminal::game_named(view.game).make_pane(view);
  pane->update(state, Json(), {});
  std::string rival;
  for (const Seat seat : view.seats) {
    if (!view.players[seat].mine) rival = view.players[seat].name;
  }
  return {pane->terms().front(), rival, pane->status(look, {}).text};
}

// Empty if the user left the list instead.
std::optional<std::string> pick_match(Context& context, const std::vector<std::string>& matches) {
  if (matches.size() == 1) return matches.front();
  std::vector<Json> states;
  for (const std::string& match : matches) {
    context.call({{"type", "watch"}, {"topic", match}});
    const client::Topic* topic = context.session().topic(match);
    states.push_back(topic != nullptr ? topic->replica.state() : Json());
    context.call({{"type", "unwatch"}, {"topic", match}});
  }
  const auto row = [&](std::size_t index, terminal::Look look) {
    return describe_unfinished(states[index], context.session().player().id, look);
  };
  terminal::ListScreen screen({say::unfinished_games(), matches.size(), row}, 0);
  context.show(screen);
  return screen.picked() ? std::optional(matches[*screen.picked()]) : std::nullopt;
}

}  // namespace

void withdraw_seeks(Context& context, client::Seeker& seeker) {
  seeker.cancel_all();
  context.wait_until([&] { return seeker.seeks().empty() || !context.session().online(); });
}

bool MatchLoop::seek(const Json& terms) {
  client::Seeker seeker(context_.session());
  seeker.post(terms, terminal::uses_secret(terms));
  terminal::SeekScreen screen(context_.session(), seeker, terms);
  context_.show(screen);
  withdraw_seeks(context_, seeker);
  if (const auto refusal = seeker.take_refusal()) throw Declined(terminal::refusal_text(*refusal));
  const auto match = seeker.take_match();
  if (seeker.take_closed()) context_.print(say::seek_closed());
  if (!match) return false;
  seek_ = terms;
  take_paired_seat(*match);
  return true;
}

void MatchLoop::take_paired_seat(const client::Seeker::Pairing& pairing) {
  context_.call({{"type", "join"}, {"match", pairing.match}});
  meet_opponent(pairing);
}

void MatchLoop::accept(const terminal::LobbyEntry& seek) {
  Json request{{"type", "accept_seek"}, {"seek", seek.id}};
  if (seek.commitments) request["nonce"] = client::random_word();
  const auto reply = context_.try_call(std::move(request));
  if (!reply) {
    const bool late = reply.error().code == "match_full" || reply.error().code == "not_found";
    throw Declined(late ? say::seek_gone() : terminal::refusal_text(reply.error()));
  }
  meet_opponent({Field(*reply)["match"].text(1, terminal::max_state_items), seek.commitments});
}

void MatchLoop::meet_opponent(const client::Seeker::Pairing& pairing) {
  constexpr int widest_rival = 32;
  turn_to(pairing.match, true);
  params_.commitments = pairing.commitments;
  const auto view = terminal::read_match_view(Field(state()), context_.session().player().id, {});
  const Seat rival = other(view.my_seat().value_or(Seat::first));
  params_.greeting = say::paired(titled(view.players[rival], widest_rival));
  params_.rings = true;
}

void MatchLoop::pick_unfinished() {
  // A copy: watching one that has ended takes it off the session's list.
  const auto matches = context_.session().player().matches;
  if (matches.empty()) throw Declined(say::nothing_to_resume());
  if (const auto match = pick_match(context_, matches)) join(*match, std::nullopt);
}

}  // namespace inarow::cli
