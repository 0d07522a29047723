// What each command to a tournament means.

#include "server/host/matches/passcode.hpp"
#include "server/host/players/ratings.hpp"
#include "server/host/tournaments/tournament_topic.hpp"

namespace inarow::host {

void TournamentTopic::serve(std::any& command, Job& job) {
  auto* own = std::any_cast<TournamentCommand>(&command);
  if (own == nullptr) return serve_common(command, job);
  std::visit([&](const auto& what) { serve(what, job); }, *own);
}

void TournamentTopic::serve(const job::Enter& enter, Job& job) {
  const Player& player = enter.status.player;
  Request request{job.peer, job.done, enter.request.key, "enter", true};
  if (answered_early(request)) return;
  const int rating = shown(rating_in(enter.status.ratings, t_.pool).rating).value;
  const auto events = tournament::enter(t_, player, rating, now());
  if (events && !events->empty()) {
    const bool is_new = t_.find(player.id) == nullptr;
    auto refusal = is_new && player.id != t_.organiser
                       ? check_passcode(services_.rates, {runner_.id(), noun(), t_.passcode_hash},
                                        *job.peer, enter.request.passcode)
                       : std::nullopt;
    if (!refusal) refusal = services_.rates.use(Counted::creations, job.peer->address);
    if (refusal) return job.done(fail(*refusal));
    // The server makes the matches, so an entry pays for them: at half price, so that a class fits.
    const int matches = t_.terms.cycles * static_cast<int>(t_.players.size()) + t_.terms.rounds / 2;
    if (is_new) services_.rates.charge(Counted::creations, job.peer->address, matches / 2);
    people_[player.id] = player;
  }
  record(events, std::move(request));
}

void TournamentTopic::serve(const wire::Leave& leave, Job& job) {
  const Request request{job.peer, job.done, leave.key, "leave"};
  if (!answered_early(request)) record(tournament::leave(t_, job.peer->player), request);
}

void TournamentTopic::serve(const job::Direct& direct, Job& job) {
  using wire::Direction;
  wire::Direct command = direct.request;
  if (job.peer->player != t_.organiser)
    return job.done(forbid("not_organiser", "Only the organiser can do that."));
  const Json asked{command.command, command.match, or_null(command.winner), command.forfeit,
                   command.player,  command.text,  command.delay.count()};
  const Request request{
      job.peer, job.done, command.key,
      asked,    false,    command.command == Direction::end ? Right::to_end : Right::owners};
  if (answered_early(request)) return;
  if (command.command == Direction::announce && direct.status.silenced)
    return job.done(forbid("muted", "A moderator has turned off your chat."));
  // Each act is sent to every viewer at once.
  if (auto refusal = services_.rates.use(acts_, services_.limits.spectators_chat, "Slow down."))
    return job.done(fail(*refusal));
  if (!command.player.empty() && !people_.contains(command.player)) {
    const auto is_named = [&](const auto& one) { return one.second.name == command.player; };
    if (std::ranges::count_if(people_, is_named) > 1)
      return job.done(refuse(Code::bad_request, "Several players have that name. Give an id."));
    const auto named = std::ranges::find_if(people_, is_named);
    if (named != people_.end()) command.player = named->first;
  }
  auto events = tournament::direct(t_, command);
  if (events && (command.command == Direction::start || command.command == Direction::next_round))
    return pair(request);
  if (events) std::ranges::for_each(*events, [](Json& event) { event["directed"] = true; });
  record(events, request);
}

void TournamentTopic::serve(const wire::Standings& request, Job& job) {
  if (auto refusal = services_.rates.use(Counted::queries, job.peer->address))
    return job.done(fail(*refusal));
  job.done(tournament::View(t_, people_).page(request));
}

void TournamentTopic::stop(const Request& request) {
  if (t_.status == match::Status::finished)
    return request.done(refuse(Code::not_playing, "This tournament is over."));
  record(Events{tournament::ended("stopped")}, request, {Json{{"seq", next(runner_.head())}}});
}

// From a match that has ended or, with no text, about a member who is banned or deleted.
bool TournamentTopic::take(const store::Note& note, const store::Transaction& delete_note,
                           const Done& done) {
  const Events events = note.text.empty()
                            ? lose(t_, note.sender)
                            : tournament::report(t_, note.sender, parse_json(note.text));
  if (events.empty()) return false;
  record(events, {nullptr, done}, {.writes = delete_note});
  return true;
}

}  // namespace inarow::host
