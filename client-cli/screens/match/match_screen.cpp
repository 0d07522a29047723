#include "client-cli/screens/match/match_screen.hpp"

#include <string>
#include <utility>
#include <vector>
#include "client-cli/connection/random.hpp"
#include "client-cli/connection/seeker.hpp"
#include "client-cli/games/catalog/catalog.hpp"
#include "client-cli/games/catalog/refusals.hpp"
#include "client-cli/screens/lobby/own_matches.hpp"
#include "client-cli/screens/players/report_form.hpp"
#include "client-cli/terminal/pane/panel.hpp"
#include "client-cli/terminal/ui/outage.hpp"
#include "client-cli/terminal/words/fair_play.hpp"
#include "client-cli/terminal/words/lobby.hpp"
#include "client-cli/terminal/words/me.hpp"
#include "client-cli/terminal/words/moderation.hpp"
#include "client-cli/terminal/words/refusals.hpp"
#include "client-cli/terminal/words/screens.hpp"
#include "client-cli/terminal/words/tournament.hpp"
#include "client-cli/terminal/words/wording.hpp"

namespace inarow::terminal {
namespace {

using namespace std::chrono_literals;

constexpr Millis news_time = 8s;
constexpr Millis result_time = 5s;

bool changes_position(const Field& patch) {
  for (const Field& operation : patch["ops"].items(max_state_items)) {
    if (operation["path"].text(0, max_state_items).starts_with("/position")) return true;
  }
  return false;
}

std::string closing_of(const Offer& offer, bool mine, Millis open_for) {
  // The server gives no reason. It allows five minutes, and we saw the offer a little late.
  constexpr Millis rematch_time = 5min;
  if (offer.kind == "rematch" && std::chrono::abs(open_for - rematch_time) < 2s)
    return say::rematch_expired();
  if (offer.kind == "rematch")
    return mine ? say::own_rematch_closed() : say::their_rematch_closed();
  if (!mine) return say::offer_withdrawn();
  return offer.kind == "draw" ? say::draw_declined() : say::offer_declined();
}

}  // namespace

MatchScreen::MatchScreen(client::Session& session, MatchParams params)
    : session_(session),
      params_(std::move(params)),
      chat_(
          session, params_.match, view_, params_.draft,
          [this](std::string news) { tell(std::move(news)); },
          [this](const Person& person) { report(person); }) {
  refresh(Json());
  if (!params_.greeting.empty()) tell(params_.greeting);
  if (params_.rings) ring();
  session_.observe(this);
}

MatchScreen::~MatchScreen() { session_.ignore(this); }

std::optional<Millis> MatchScreen::redraw_in(Moment now) const {
  if (pane_->animating(now)) return animation_tick;
  const bool counting =
      view_.clock || view_.players.first.claim_at || view_.players.second.claim_at;
  if (counting && view_.playing()) return 100ms;
  if (back_at_) return std::max(*back_at_ - now, Millis{0});
  if (now < news_until_) return news_until_ - now;
  return std::nullopt;
}

std::vector<std::string> MatchScreen::summary() const {
  std::vector<std::string> lines{view_.ending ? status({false, false}, Moment::max()).text : "",
                                 rating_line(view_).text, unfairness(), gone_};
  if (view_.waiting && by_days_ && params_.seated) lines.push_back(say::invitation_lasts());
  std::erase(lines, "");
  return lines;
}

int MatchScreen::draw_body(Canvas& canvas, Box box, Moment now) {
  if (!view_.waiting) {
    if (chat_.in_use()) pane_->leave_room();
    const int used = pane_->draw(canvas, box, now);
    const Box room = pane_->room_left();
    chat_.draw(canvas, room);
    return std::max(used, room.bottom() - box.y);
  }
  Column card(canvas, box);
  Style style = strong;
  for (const std::string& term : pane_->terms()) card.paragraph(term, std::exchange(style, {}));
  const auto show = [&](const Phrase& lead, const std::string& text) {
    card.skip();
    card.paragraph(lead());
    card.paragraph(text, strong_accent);
  };
  if (!params_.link.empty()) show(say::send_link, params_.link);
  show(params_.link.empty() ? say::run_here : say::they_run, params_.command);
  if (view_.locked && params_.seated) card.paragraph(say::needs_passcode());
  if (by_days_ && params_.seated) card.paragraph(say::invitation_lasts());
  if (!chat_.in_use()) return card.y() - box.y;
  card.skip();
  chat_.draw(canvas, {box.x, card.y(), box.width, card.rows_left()});
  return box.height;
}

Line MatchScreen::notice(Moment now) const {
  if (Line outage = outage_line(session_); !outage.text.empty()) return outage;
  for (const std::string& trouble : {gone_, refusal_, unfairness()}) {
    if (!trouble.empty()) return {trouble, strong_bad};
  }
  // One who is typing can't answer an offer, and needs to hear of a line that was refused.
  const bool fresh = now < news_until_;
  if (view_.offer && !(fresh && input() != nullptr)) return offer_line(view_);
  if (fresh) return {news_, {.foreground = Color::accent}};
  if (const auto absent = claimable(now)) {
    const Phrase& option = view_.unrated_so_far() ? say::may_call_off : say::may_claim;
    return {option(pane_->name_of(*absent)), {.foreground = Color::warning}};
  }
  return rating_line(view_);
}

std::vector<std::string> MatchScreen::guidance(Moment now) const {
  if (!view_.my_seat() || view_.waiting) return {};
  std::vector<std::string> lines = pane_->guidance();
  if (back_at_) lines.push_back(say::event::returning());
  if (!view_.playing()) return lines;
  if (const auto& clock = view_.clock; clock && clock->abort && !clock->held) {
    const Phrase& rule = view_.tournament.empty() ? say::first_swap_in : say::event::first_swap_in;
    lines.insert(lines.begin(), rule(clock_text(clock->abort_left(now))));
  }
  if (view_.unrated_so_far()) lines.push_back(say::unrated_so_far());
  return lines;
}

std::string MatchScreen::prompt() const {
  return pane_->cursor() != nullptr ? pane_->cursor()->prompt() : "";
}

bool MatchScreen::types(char character) const {
  return pane_->cursor() != nullptr && pane_->cursor()->types(character);
}

std::vector<Choice> MatchScreen::choices(Moment now) {
  std::vector<Choice> all;
  if (!gone_.empty()) return all;
  add_offer_choices(all);
  if (claimable(now)) {
    const bool decides = !view_.unrated_so_far();
    all.push_back({'!', decides ? say::claim_win() : say::abort(), [this] {
                     act({{"type", "claim"}});
                   }});
    if (decides && view_.takes_turns) {
      all.push_back({'=', say::claim_draw(), [this] { act({{"type", "claim"}, {"as", "draw"}}); }});
    }
  }
  if (view_.waiting && params_.seated) {
    all.push_back({'x', say::abort(), [this] { confirm_act(say::confirm_abort(), "abort"); }});
  }
  if (view_.ending) add_ending_choices(all);
  for (Choice& choice : pane_->choices(*this)) {
    if (std::ranges::count(all, choice.key, &Choice::key) == 0) all.push_back(std::move(choice));
  }
  if (view_.ending && !view_.awaits_round())
    all.push_back({'v', say::replay(), [this] { go(Next::replay); }});
  if (view_.ending && params_.sought) {
    all.push_back({'p', say::new_opponent(), [this] { go(Next::new_opponent); }});
  }
  for (Choice& choice : chat_.choices()) all.push_back(std::move(choice));
  add_rival_choices(all);
  return all;
}

void MatchScreen::add_offer_choices(std::vector<Choice>& all) {
  if (!view_.offer || !view_.my_seat()) return;
  if (view_.players[view_.offer->by].mine) {
    return all.push_back({'x', say::withdraw(), [this] { answer("withdraw"); }});
  }
  all.push_back({'y', say::accept(), [this] { answer("accept"); }});
  all.push_back({'x', say::decline(), [this] { answer("decline"); }});
}

void MatchScreen::add_ending_choices(std::vector<Choice>& all) {
  if (!view_.tournament.empty())
    return all.push_back({'n', say::event::standings(), [this] { go(Next::standings); }});
  if (!view_.rematch.empty())
    return all.push_back({'n', say::next_game(), [this] { go(Next::rematch); }});
  if (!view_.my_seat() || view_.solo() || view_.offer) return;
  if (!view_.players[other(*view_.my_seat())].present) {
    return all.push_back({'n', say::new_game(), [this] { go(Next::again); }});
  }
  // It would accept an offer that is hidden.
  if (is_blocked(other(*view_.my_seat()))) return;
  all.push_back(
      {'n', view_.hot_seat() ? say::new_game() : say::rematch(), [this] { offer_rematch(); }});
}

void MatchScreen::add_rival_choices(std::vector<Choice>& all) {
  if (!view_.my_seat()) return;
  const Seat seat = other(*view_.my_seat());
  const SeatView& rival = view_.players[seat];
  if (!rival.present || rival.mine || rival.built_in) return;
  if (view_.ending) {
    if (!is_blocked(seat)) all.push_back({'c', say::challenge(), [this] { go(Next::challenge); }});
    all.push_back({'i', say::their_profile(), [this] { go(Next::profile); }});
  }
  all.push_back({ReportForm::shortcut, say::report(), [this, &rival] { report(rival); }});
}

void MatchScreen::report(const Person& person) {
  reported_ = person;
  go(Next::report);
}

bool MatchScreen::is_blocked(Seat seat) const {
  return session_.own("blocked").contains(view_.players[seat].id);
}

void MatchScreen::handle(const Key& key, Moment /*now*/) {
  if (key.kind != Key::Kind::mouse_up) refusal_.clear();
  if (key.kind == Key::Kind::escape || key.kind == Key::Kind::tab) back_at_.reset();
  if (!chat_.press(key) && gone_.empty()) pane_->press(key, *this);
}

void MatchScreen::act(Json action, std::string subject, Then then) {
  send({{"type", "act"}, {"action", std::move(action)}}, std::move(subject), std::move(then));
}

void MatchScreen::tell(std::string news) {
  news_ = std::move(news);
  news_until_ = session_.now() + news_time;
}

void MatchScreen::go(Next next) {
  next_ = next;
  close();
}

void MatchScreen::send(Json request, std::string subject, Then then) {
  request["match"] = params_.match;
  refusal_.clear();
  news_until_ = {};
  ++unanswered_;
  session_.request(std::move(request),
                   [this, alive = std::weak_ptr(alive_), subject = std::move(subject),
                    then = std::move(then)](const client::Reply& reply) {
                     if (alive.expired()) return;
                     --unanswered_;
                     if (reply) {
                       const Field field(*reply);
                       if (then) then(&field, "", session_.now());
                       return;
                     }
                     refusal_ = refusal_text(reply.error());
                     if (!subject.empty()) refusal_ = say::refused_at(subject, refusal_);
                     if (then) then(nullptr, reply.error().code, session_.now());
                   });
}

void MatchScreen::answer(std::string_view type) {
  Json action{{"type", type}, {"offer", offer_["id"]}};
  if (type == "accept" && view_.fairness) action["nonce"] = client::random_word();
  act(std::move(action));
}

void MatchScreen::offer_rematch(int tries) {
  Json action{{"type", "offer"}, {"kind", "rematch"}};
  if (!view_.fairness || view_.fairness == client::Fairness::practice) return act(action);
  ask("commitment", [this, action, tries](const Field* reply, std::string_view, Moment) mutable {
    if (reply == nullptr) return;
    // If the other has offered meanwhile, this accepts, and it is their commitment that counts.
    if (!view_.offer) {
      rematch_commitments_ = client::commitments_in(reply->json());
      action["commitment"] = or_null(rematch_commitments_->commitment);
    }
    action["nonce"] = client::random_word();
    act(action, "", [this, tries](const Field*, std::string_view code, Moment) {
      if (code == "stale" && tries < client::max_commitment_tries) offer_rematch(tries + 1);
    });
  });
}

void MatchScreen::pushed(const Field& push) {
  const auto topic = push.find("topic");
  // A block may have come or gone.
  if (topic && topic->json() == "me" && view_.ending && gone_.empty()) refresh(Json());
  if (topic && topic->json() == "me") lead_back(view_);
  if (!topic || topic->json() != params_.match) return;
  const MatchView before = view_;
  const Json offer = offer_;
  const auto events = push.find("events");
  refresh(events ? events->json() : Json());
  const Json& type = push["type"].json();
  if (type == "in_play") {
    tell(say::weak_move());
    news_outlasts_move_ = true;
  }
  if (type != "snapshot" && type != "patch") return;
  const bool moved = type == "snapshot" || changes_position(push);
  // In a duel, the rival's swap has no bearing on why ours was refused.
  if (type == "patch" && !(moved && view_.fairness)) refusal_.clear();
  if (moved && !std::exchange(news_outlasts_move_, false) && news_ != say::reconnected())
    news_until_ = {};
  announce_changes(before, moved);
  lead_back(before);
  if (type == "patch" && moved && before.offer) announce_lapse(offer);
  if (std::string news = pane_->take_news(); !news.empty()) {
    tell(std::move(news));
    news_outlasts_move_ = true;
  }
}

void MatchScreen::lead_back(const MatchView& before) {
  if (view_.tournament.empty() || !view_.ending || !view_.my_seat() || by_days_) return;
  if (!before.ending && input() == nullptr) back_at_ = session_.now() + result_time;
  for (const std::string& match : live_event_games(session_)) {
    if (match != params_.match) back_at_ = session_.now();
  }
}

void MatchScreen::announce_lapse(const Json& offer) {
  if (view_.offer || !view_.playing() || !view_.my_seat() || unanswered_ > 0) return;
  const Field position = Field(session_.topic(params_.match)->replica.state())["position"];
  const bool taken_back = offer.value("to", Json()) == items_in(position, "moves").size();
  if (!taken_back) tell(say::offer_lapsed());
}

void MatchScreen::announce_changes(const MatchView& before, bool position_changed) {
  if (before.offer.has_value() != view_.offer.has_value() && input() != nullptr) news_until_ = {};
  if (before.rematch.empty() && !view_.rematch.empty()) return go(Next::rematch);
  const auto mine = view_.my_seat();
  if (!mine || view_.hot_seat()) return;
  if (before.waiting && view_.playing()) {
    tell(say::joined(pane_->name_of(other(*mine))));
    ring();
  }
  const bool closed_by_other = before.offer && !view_.offer && unanswered_ == 0 &&
                               before.ending.has_value() == view_.ending.has_value();
  if (closed_by_other && !position_changed) {
    tell(closing_of(*before.offer, before.offer->by == mine, session_.now() - offer_since_));
  }
}

void MatchScreen::reconnected() { tell(say::reconnected()); }

void MatchScreen::dropped(const std::string& topic, const client::Refused& why) {
  if (topic == params_.match) gone_ = say::match_gone(refusal_text(why));
}

void MatchScreen::refresh(const Json& events) {
  const client::Topic* topic = session_.topic(params_.match);
  if (topic == nullptr) throw BadInput(say::match_gone(""));
  const Field state(topic->replica.state(), "state");
  view_ = read_match_view(state, params_.seated ? session_.player().id : "",
                          topic->replica.clock_read_at());
  if (!topic->presence.is_null()) add_presence(view_, Field(topic->presence), topic->presence_at);
  if (view_.offer && view_.offer->kind == "rematch" && is_blocked(view_.offer->by))
    view_.offer.reset();
  by_days_ = client::lasts(state.json());
  if (view_.offer && state["offer"].json() != offer_) offer_since_ = session_.now();
  offer_ = view_.offer ? state["offer"].json() : Json();
  if (const Field position = state["position"]; position.has("commitment")) {
    if (!params_.commitments) params_.commitments = client::commitments_in(position.json());
    view_.fairness = client::judge(*params_.commitments, position.json());
    // The rival's commitment, or a new day's, is held from its first showing.
    if (view_.fairness == client::Fairness::committed) {
      params_.commitments = client::commitments_in(position.json());
    }
    const bool theirs = view_.offer && !view_.players[view_.offer->by].mine;
    if (theirs) rematch_commitments_ = client::commitments_in(offer_);
  }
  if (!pane_) pane_ = game_named(view_.game).make_pane(view_);
  pane_->update(state, events, session_.now());
  chat_.update();
}

std::optional<Seat> MatchScreen::claimable(Moment now) const {
  const auto mine = view_.my_seat();
  if (!mine || !view_.playing()) return std::nullopt;
  const auto& due = view_.players[other(*mine)].claim_at;
  return due && *due <= now ? std::optional(other(*mine)) : std::nullopt;
}

std::string MatchScreen::unfairness() const {
  if (view_.fairness == client::Fairness::other_commitment) return say::fair_other_commitment();
  return view_.fairness == client::Fairness::wrong_secret ? say::fair_wrong_secret() : "";
}

}  // namespace inarow::terminal
