// What the user can do on a TournamentScreen, and the requests that it sends for them.
#include <climits>

#include "client-cli/screens/lobby/own_matches.hpp"
#include "client-cli/screens/lobby/tournament_summary.hpp"
#include "client-cli/screens/tournament/tournament_screen.hpp"
#include "client-cli/terminal/words/lobby.hpp"
#include "client-cli/terminal/words/screens.hpp"
#include "client-cli/terminal/words/time_flags.hpp"
#include "client-cli/terminal/words/tournament.hpp"
#include "client-cli/terminal/words/wording.hpp"

namespace inarow::terminal {

std::vector<Choice> TournamentScreen::choices(Moment /*now*/) {
  const auto organiser = state().find("organiser");
  const bool directs = organiser && (*organiser)["id"].json() == session_.player().id;
  std::vector<Choice> all;
  if (directs) add_round_choices(all);
  add_player_choices(all);
  if (const EventRow* row = current(); row != nullptr && !row->match.empty())
    all.push_back(
        {' ', say::watch(), [this, match = row->match] { open(match); }, say::enter_key()});
  if (state()["entrants"].json() > state()["players"].json().size())
    all.push_back({'m', say::event::more(), [this] { turn_page(); }});
  for (Choice& choice : chat_.choices()) all.push_back(std::move(choice));
  if (directs) add_organiser_choices(all);
  if (const auto next = state().find("next"))
    all.push_back(
        {'t', say::event::next_event(), [this, id = next->text(1, max_state_items)] { open(id); }});
  return all;
}

void TournamentScreen::add_player_choices(std::vector<Choice>& all) {
  namespace words = say::event;
  for (const OwnMatch& match : read_own_matches(session_)) {
    if (match.tournament != setting_.tournament || !match.playing) continue;
    all.push_back({'g', words::own_game(), [this, id = match.id] { open(id); }});
    break;
  }
  const std::string attendance = member_text(topic().standing, "status");
  if (is("finished") || attendance == "removed") return;
  if (attendance != "active") {
    return all.push_back({'e', attendance.empty() ? words::enter() : words::come_back(),
                          [this] { enter(std::nullopt); }});
  }
  all.push_back({'p', is("waiting") ? words::withdraw() : words::pause(), [this] {
                   send({{"type", "leave"}});
                 }});
}

void TournamentScreen::add_round_choices(std::vector<Choice>& all) {
  if (is("waiting")) all.push_back({'s', say::event::start(), [this] { direct("start"); }});
  const auto rounds = state().find("rounds");
  if (is("playing") && rounds && state()["round"].integer(0, INT_MAX) < rounds->integer(0, INT_MAX))
    all.push_back({'n', say::event::next_round(), [this] { direct("next_round"); }});
  const EventRow* row = current();
  if (row == nullptr || setting_.tab != pairings) return;
  const auto set_result = [this, match = row->id](const std::string& text) {
    Json fields = parse_result(text);
    fields["match"] = match;
    direct("set_result", std::move(fields));
  };
  all.push_back(
      {'r', say::event::result(), [this, set_result, label = say::event::ask_result(row->name)] {
         prompt_ = {label, set_result};
       }});
}

void TournamentScreen::add_organiser_choices(std::vector<Choice>& all) {
  namespace words = say::event;
  const auto announce = [this](const std::string& text) { direct("announce", {{"text", text}}); };
  all.push_back({'a', words::announce(), [this, announce] {
                   prompt_ = {words::ask_text(), announce};
                 }});
  if (is("finished")) return;
  if (const EventRow* row = current(); row != nullptr && setting_.tab == standings) {
    const auto remove = [this, id = row->id] { direct("remove", {{"player", id}}); };
    all.push_back({'x', words::remove(), [this, remove, name = row->name] {
                     confirm(words::confirm_remove(name), remove);
                   }});
  }
  const auto delay = [this](const std::string& text) {
    direct("delay", {{"delay_ms", parse_time(text).count()}});
  };
  all.push_back({'d', words::delay(), [this, delay] { prompt_ = {words::ask_delay(), delay}; }});
  all.push_back(
      {'f', words::finish(), [this] { confirm(words::confirm_end(), [this] { direct("end"); }); }});
}

void TournamentScreen::enter(const std::optional<std::string>& passcode) {
  Json request{{"type", "enter"}};
  if (passcode) request["passcode"] = *passcode;
  send(std::move(request), [this, tried = passcode.has_value()](const client::Reply& reply) {
    if (reply || reply.error().reason != "passcode") return;
    if (!tried) setting_.news.clear();
    prompt_ = {say::event::ask_passcode(), [this](const std::string& typed) { enter(typed); }};
  });
}

// After the last page comes the first, which is live.
void TournamentScreen::turn_page() {
  const std::size_t from =
      page_from_ + (page_.is_null() ? state()["players"].json() : page_).size();
  const auto show = [this](std::size_t first, Json players) {
    page_from_ = first;
    page_ = std::move(players);
    turn_to(standings);
  };
  if (state()["entrants"].json() < from) return show(1, Json());
  send({{"type", "standings"}, {"from", from}}, [show, from](const client::Reply& reply) {
    if (reply) show(from, Field(*reply)["players"].json());
  });
}

void TournamentScreen::direct(std::string_view command, Json fields) {
  fields.update({{"type", "direct"}, {"command", command}});
  send(std::move(fields));
}

void TournamentScreen::send(Json request, client::OnReply then) {
  request["tournament"] = setting_.tournament;
  setting_.news.clear();
  ++unanswered_;
  session_.request(std::move(request), [this, alive = std::weak_ptr(alive_),
                                        then = std::move(then)](const client::Reply& reply) {
    if (alive.expired()) return;
    --unanswered_;
    if (!reply) setting_.news = event_refusal(reply.error());
    if (then) then(reply);
  });
}

}  // namespace inarow::terminal
