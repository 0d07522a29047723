// The ways into a Sitting that begin with a seek or a list.
#include "client-cli/commands/sitting.hpp"
#include "client-cli/connection/random.hpp"
#include "client-cli/terminal/lobby/seek_screen.hpp"
#include "client-cli/terminal/screens/list_screen.hpp"
#include "client-cli/terminal/screens/outage.hpp"
#include "client-cli/terminal/words/commands.hpp"
#include "client-cli/terminal/words/lobby.hpp"
#include "client-cli/terminal/words/screens.hpp"

namespace inarow::cli {
namespace {

namespace say = terminal::say;

std::vector<std::string> describe_unfinished(const Json& json, const std::string& me,
                                             terminal::Look look) {
  const Field state(json);
  const auto table = terminal::read_table(state, me, {});
  const auto pane = terminal::make_pane(table);
  pane->update(state, Json(), {});
  std::string rival;
  for (const Seat seat : table.seats) {
    if (!table.sitters[seat].mine) rival = table.sitters[seat].name;
  }
  return {pane->terms().front(), rival, pane->status(look, {}).text};
}

// Empty if the user left the list instead.
std::optional<std::string> pick_match(Visit& visit, const std::vector<std::string>& matches) {
  if (matches.size() == 1) return matches.front();
  std::vector<Json> states;
  for (const std::string& match : matches) {
    visit.call({{"type", "watch"}, {"topic", match}});
    const client::Topic* topic = visit.session().topic(match);
    states.push_back(topic != nullptr ? topic->mirror.state() : Json());
    visit.call({{"type", "unwatch"}, {"topic", match}});
  }
  const auto row = [&](std::size_t index, terminal::Look look) {
    return describe_unfinished(states[index], visit.session().player().id, look);
  };
  terminal::ListScreen screen({say::unfinished_games(), matches.size(), row}, 0);
  visit.show(screen);
  return screen.picked() ? std::optional(matches[*screen.picked()]) : std::nullopt;
}

}  // namespace

void withdraw_seeks(Visit& visit, client::Seeker& seeker) {
  seeker.cancel_all();
  visit.wait_until([&] { return seeker.seeks().empty() || !visit.session().online(); });
}

bool Sitting::seek(const Json& terms) {
  client::Seeker seeker(visit_.session());
  seeker.post(terms);
  terminal::SeekScreen screen(visit_.session(), seeker, terms);
  visit_.show(screen);
  withdraw_seeks(visit_, seeker);
  if (const auto refusal = seeker.take_refusal()) throw Declined(terminal::refusal_text(*refusal));
  const auto match = seeker.take_match();
  if (seeker.take_closed()) visit_.print(say::seek_closed());
  if (!match) return false;
  seek_ = terms;
  take_paired_seat(*match);
  return true;
}

void Sitting::take_paired_seat(const client::Seeker::Pairing& pairing) {
  visit_.call({{"type", "join"}, {"match", pairing.match}});
  turn_to(pairing.match, true);
  attendance_.promise = pairing.promise;
  greet_rival();
}

void Sitting::accept(const terminal::Posting& seek) {
  Json request{{"type", "accept_seek"}, {"seek", seek.id}};
  if (seek.promise) request["nonce"] = client::random_word();
  const auto reply = visit_.try_call(std::move(request));
  if (!reply) {
    const bool late = reply.error().code == "match_full" || reply.error().code == "not_found";
    throw Declined(late ? say::seek_gone() : terminal::refusal_text(reply.error()));
  }
  turn_to(Field(*reply)["match"].text(1, terminal::max_state_items), true);
  attendance_.promise = seek.promise;
  greet_rival();
}

void Sitting::greet_rival() {
  constexpr int widest_rival = 32;
  const auto table = terminal::read_table(Field(state()), visit_.session().player().id, {});
  const Seat rival = other(table.my_seat().value_or(Seat::first));
  attendance_.greeting = say::paired(titled(table.sitters[rival], widest_rival));
  attendance_.rings = true;
}

bool Sitting::pick_unfinished() {
  // A copy: watching one that has ended takes it off the session's list.
  const auto matches = visit_.session().player().matches;
  if (matches.empty()) throw Declined(say::nothing_to_resume());
  const auto match = pick_match(visit_, matches);
  if (match) join(*match, std::nullopt);
  return match.has_value();
}

}  // namespace inarow::cli
