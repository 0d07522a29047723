#include "server/host/matches/match_topic.hpp"

#include "server/host/matches/match_log.hpp"
#include "server/host/matches/passcode.hpp"

namespace inarow::host {
namespace {

// A finished match that was loaded for a request stays for the next, or each cheap request would
// cost a whole load. Not so long, or with so short a log, that this could fill the memory.
constexpr Millis finished_linger = std::chrono::seconds{10};
constexpr std::size_t costly_weight = 500;

}  // namespace

MatchTopic::MatchTopic(Runner& runner, const MatchServices& services)
    : runner_(runner),
      services_(services),
      chat_(runner, services, &match_),
      viewers_(runner.id(), match_, chat_, runner.subscribers()),
      timer_(runner, services, match_, viewers_),
      writer_(runner, services, match_, viewers_, timer_),
      bot_(runner, services, match_, viewers_, timer_, writer_) {}

std::function<void()> MatchTopic::replay(const store::MatchRows& log, IdempotencyKeys& keys) {
  auto match = std::make_shared<match::Match>(rebuild(log, &keys));
  std::shared_ptr<DelayedMatch> delayed;
  if (match->origin.policy.spectator_delay > Millis{} && !match->result) {
    delayed = std::make_shared<DelayedMatch>();
    Seq seq{};
    for (const store::EntryRow& row : log.entries)
      delayed->add(parse_entry(row.body, seq = next(seq), log.seating));
  }
  return [this, match = std::move(match), delayed = std::move(delayed), chat = log.chat,
          deadline = log.deadline, down_since = log.down_since]() mutable {
    match_ = std::move(*match);
    told_ = {};
    if (!found_finished_) found_finished_ = match_.result.has_value();
    timer_.loaded(deadline, down_since);
    const bool chat_differs = chat_.load(std::move(chat));
    viewers_.reloaded(chat_differs, std::move(delayed), now());
  };
}

void MatchTopic::catch_up(Job* next) {
  auto entry = timer_.due_entry(next);
  if (!entry) return;
  writer_.commit({std::move(*entry), [this](const wire::Answer& answer) {
                    if (answer) timer_.entry_stored();
                  }});
}

std::optional<Refusal> MatchTopic::admit(const Peer& peer, const std::string& passcode) {
  if (match_.seat_of(peer.player)) return std::nullopt;
  return check_passcode(services_.rates, {runner_.id(), noun(), match_.origin.passcode_hash}, peer,
                        passcode);
}

void MatchTopic::show(Subscribers::Member& subscriber, bool is_new) {
  // A bot's opponent pays for its moves or, in their absence, whoever keeps it playing.
  const Peer& peer = *subscriber.peer;
  if (writer_.payer.player.empty() || match_.seat_of(peer.player)) writer_.payer = peer.requester();
  viewers_.show(subscriber, is_new, now());
}

void MatchTopic::unsubscribed(const Peer& peer) {
  viewers_.left(peer, now());
  if (runner_.is_loaded()) viewers_.announce_if_due(now());
}

bool MatchTopic::shows(const std::string& player) const {
  return match_.seat_of(player) || chat_.has_line_by(player);
}

Topic::Schedule MatchTopic::idle() {
  viewers_.show_delayed(now(), now());
  viewers_.announce_if_due(now());
  bot_.prompt();
  Schedule schedule{.due = timer_.next_due(),
                    .finished = match_.status == match::Status::finished,
                    .working = bot_.is_searching() || bot_.starts_at() || timer_.awaits_arrivals(),
                    .linger = services_.limits.linger,
                    .left_at = viewers_.left_at()};
  for (const auto& then : {viewers_.presence_due(), viewers_.delay_due(), bot_.starts_at()}) {
    if (then) schedule.due = std::min(schedule.due.value_or(*then), *then);
  }
  if (schedule.finished) {
    const bool costly = *found_finished_ && match_.weight + number_of(match_.seq) >= costly_weight;
    schedule.linger = std::min(schedule.linger, costly ? finished_linger : Millis{});
  }
  return schedule;
}

void MatchTopic::report(bool active) {
  const bool loaded = active && runner_.is_loaded();
  ticking_.set(services_.gauges.ticking, loaded && match_.clock_ticks() ? 1 : 0);
  unresumed_.set(services_.gauges.unresumed, active && timer_.has_downtime_to_log() ? 1 : 0);
  if (runner_.is_loaded() && std::exchange(told_, match_.seq) != match_.seq) tell_players();
  const bool listed = loaded && match_.origin.listed && match_.status == match::Status::playing;
  if (std::exchange(listed_, listed) == listed) return;
  services_.list(runner_.id(), listed ? std::optional(listing()) : std::nullopt);
}

void MatchTopic::tell_players() {
  for (const Seat seat : match_.seats()) {
    if (!match_.seated[seat] || (seat == Seat::second && match_.has_one_player())) continue;
    const std::string& player = match_.seated[seat]->player.id;
    for (const store::Node node : services_.directory.nodes_announcing(player))
      services_.tell_progress(node, progress_of(runner_.id(), match_, player));
  }
}

Listing MatchTopic::listing() const {
  int rating = 0;
  for (const Seat seat : match_.seats()) {
    rating += match_.seated[seat]->rating.value_or(match::SeatRating{}).value;
  }
  return {runner_.id(),
          rating,
          match_.started_at,
          {{"game", match_.origin.spec.game},
           {"options", match_.origin.spec.options},
           {"rated", match_.origin.rated},
           {"seats", match::seats_view(match_)},
           {"at", millis_of(match_.started_at)}}};
}

}  // namespace inarow::host
