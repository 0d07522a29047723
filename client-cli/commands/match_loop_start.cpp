// The ways into a MatchLoop that begin with a seek or a list.
#include <algorithm>
#include <optional>
#include <string>
#include <tuple>
#include "client-cli/commands/match_loop.hpp"
#include "client-cli/connection/random.hpp"
#include "client-cli/games/catalog/refusals.hpp"
#include "client-cli/screens/lobby/news.hpp"
#include "client-cli/screens/lobby/own_matches.hpp"
#include "client-cli/screens/lobby/seek_screen.hpp"
#include "client-cli/terminal/ui/list_screen.hpp"
#include "client-cli/terminal/words/commands.hpp"
#include "client-cli/terminal/words/lobby.hpp"
#include "client-cli/terminal/words/me.hpp"
#include "client-cli/terminal/words/screens.hpp"

namespace inarow::cli {
namespace {

namespace say = terminal::say;

// Shows why a seek has closed, and takes it off the player's list.
void print_closing(Context& context, const std::string& id) {
  // The push that told of it may have come before the patch.
  std::ignore = context.try_call({{"type", "watch"}, {"topic", "me"}});
  const auto closed = Field(context.session().own("closed_seeks")).find(id);
  if (!closed) return context.print(say::seek_closed());
  context.print(terminal::closing_text(*closed));
  std::ignore = context.try_call({{"type", "dismiss"}, {"seek", id}});
}

}  // namespace

void withdraw_seeks(Context& context) {
  client::Seeker& seeker = context.seeker();
  seeker.cancel_live();
  context.wait_until([&] { return seeker.is_ready_to_leave() || !context.session().online(); });
}

void print_lasting_seeks(Context& context) {
  const Json& seeks = context.session().own("seeks");
  const auto count = std::count_if(seeks.begin(), seeks.end(), client::lasts);
  if (count > 0) context.print(say::seeks_kept(count));
}

bool MatchLoop::seek(const Json& terms, const std::string& rival) {
  client::Seeker& seeker = context_.seeker();
  // A match that began earlier has been announced.
  std::ignore = seeker.take_match();
  seeker.post(terms, terminal::uses_secret(terms));
  terminal::SeekScreen screen(context_.session(), seeker, terms, rival);
  context_.show(screen);
  withdraw_seeks(context_);
  if (const auto refusal = seeker.take_refusal()) throw Declined(terminal::refusal_text(*refusal));
  const auto match = seeker.take_match();
  if (const auto id = seeker.take_closed(); id && !match) print_closing(context_, *id);
  if (!match) return false;
  if (rival.empty()) seek_ = terms;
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
  client::Session& session = context_.watch_me();
  auto matches = terminal::read_own_matches(session);
  std::erase_if(matches, [](const terminal::OwnMatch& match) { return match.finished; });
  if (matches.empty()) throw Declined(say::nothing_to_resume());
  if (matches.size() == 1) return join(matches.front().id, std::nullopt);
  const auto row = [&](std::size_t index, terminal::Look) {
    return matches[index].cells(session.server_time());
  };
  terminal::ListScreen screen({say::unfinished_games(), matches.size(), row}, 0);
  context_.show(screen);
  if (screen.picked()) join(matches[*screen.picked()].id, std::nullopt);
}

}  // namespace inarow::cli
