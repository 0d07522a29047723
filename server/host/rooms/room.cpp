#include "server/host/rooms/room.hpp"

#include <fmt/format.h>

#include <numeric>

#include "common/core/digest.hpp"
#include "server/match/entry_json.hpp"

namespace inarow::host {
namespace {

constexpr int room_log_format = 1;
// Past so many entries only the owner adds more, and past twice as many only the server.
constexpr std::uint32_t most_entries = 100'000;

// Not std::hash, as it is stored.
std::size_t digest_of(const Json& asked) {
  const Bytes32 hash = sha256(to_text(asked));
  return std::accumulate(hash.begin(), hash.begin() + 4, std::size_t{0},
                         [](std::size_t sum, auto byte) { return sum * 256 + byte; });
}

Json entry_of(const Room::Events& events, Instant at) {
  return {{"at", millis_of(at)}, {"events", events}};
}

}  // namespace

void Room::create(Plan& plan, const store::AddMatch& row, const Events& events) {
  store::AddMatch formatted = row;
  formatted.format = room_log_format;
  plan.writes.emplace_back(std::move(formatted));
  plan.writes.emplace_back(
      store::Append{row.creation.match, {}, Seq{1}, {to_text(entry_of(events, row.at))}});
  plan.new_topics.push_back(row.creation.match);
}

void Room::read_events(const store::MatchRows& log, IdempotencyKeys* keys,
                       const std::function<void(const Field&, Instant)>& visit) try {
  if (log.format != room_log_format || log.entries.size() != number_of(log.head))
    throw BadInput(fmt::format("It has {} of {} entries, in format {}.", log.entries.size(),
                               number_of(log.head), log.format));
  Seq seq{};
  for (const store::EntryRow& row : log.entries) {
    const Json json = parse_json(row.body);
    const Field entry(json);
    seq = next(seq);
    for (const Field& event : entry["events"].items(SIZE_MAX))
      visit(event, match::read_instant(entry["at"]));
    if (keys != nullptr && !row.key.empty())
      keys->add({row.player, row.key}, entry["asked"].integer64(0, UINT32_MAX), seq);
  }
} catch (const std::out_of_range& error) {
  throw BadInput(error.what());
}

std::function<void()> Room::installer(const store::MatchRows& log, std::function<void()> install) {
  return [this, install = std::move(install), lines = log.chat, members = log.members] {
    people_ = by_id(members);
    install();
    if (!chat_.load(lines)) return;
    runner_.subscribers().for_each([this](const Subscribers::Member& viewer) {
      viewer.peer->send(chat_.backlog(viewer.peer->player, Frame::Kind::chat));
    });
  };
}

void Room::show(Subscribers::Member& subscriber, bool /*is_new*/) {
  if (!snapshot_) {
    snapshot_ = share({Frame::Kind::snapshot, wire::snapshot(runner_.id(), seq_, shown_, {}),
                       runner_.id(), seq_});
  }
  subscriber.peer->send(snapshot_);
  if (auto backlog = chat_.backlog(subscriber.peer->player, Frame::Kind::backlog))
    subscriber.peer->send(std::move(backlog));
}

bool Room::shows(const std::string& player) const {
  return people_.contains(player) || chat_.has_line_by(player);
}

void Room::serve_common(std::any& command, Job& job) {
  const auto* common = std::any_cast<MatchCommand>(&command);
  if (const auto* chat = std::get_if<job::Chat>(common)) return chat_.serve(*chat, job);
  if (std::get_if<job::Stop>(common) != nullptr) {
    const Request request{nullptr, job.done};
    return answered_early(request) ? void() : stop(request);
  }
  if (std::get_if<job::Inspect>(common) == nullptr)
    return job.done(refuse(Code::not_found, fmt::format("That is the id of a {}.", noun())));
  job.done(Json{{"seq", seq_},
                {"state", shown_},
                {"viewers", runner_.subscribers().size()},
                {"chat", chat_.all()}});
}

bool Room::answered_early(const Request& request) {
  auto refusal = runner_.stalled();
  if (request.peer) {
    if (const auto earlier =
            runner_.keys().find({request.peer->player, request.key}, digest_of(request.asked))) {
      *earlier ? answer(request) : request.done(fail(earlier->error()));
      return true;
    }
  }
  if (request.peer && request.right != Right::to_end) {
    if (!refusal) refusal = services_.budget.check(request.peer->requester());
    if (number_of(runner_.head()) >= most_entries * (request.right == Right::owners ? 2 : 1))
      refusal = forbid("too_long", fmt::format("This {}'s log is full.", noun())).value();
  }
  if (refusal) request.done(fail(*refusal));
  return refusal.has_value();
}

void Room::answer(const Request& request) {
  if (request.subscribes) runner_.subscribe(request.peer);
  request.done({});
}

void Room::commit(const Events& events, Instant at, Plan effects, Request request) {
  const Requester by = request.peer ? request.peer->requester() : Requester{};
  Json entry = entry_of(events, at);
  if (!request.key.empty()) {
    const std::size_t asked = digest_of(request.asked);
    entry["asked"] = asked;
    runner_.keys().add({by.player, request.key}, asked, next(runner_.head()));
  }
  store::Transaction writes;
  add_writes(writes, effects);
  store::EntryRow row{to_text(entry), request.key.empty() ? "" : by.player, request.key};
  // A round's matches are the server's to pay for, whoever starts it.
  runner_.append(std::move(row), std::move(writes), effects.new_topics.empty() ? by : Requester{},
                 [this, by, effects = std::move(effects),
                  request = std::move(request)](store::Outcome outcome) mutable {
                   if (outcome == store::Outcome::committed) {
                     committed(request);
                     if (request.subscribes) runner_.subscribe(request.peer);
                     if (request.peer) runner_.subscribers().catch_up(*request.peer);
                     return follow_up(services_, effects, by,
                                      [done = on(runner_.home(), request.done),
                                       reply = effects.reply] { done(reply); });
                   }
                   // Notes that may not be there are left to their sweep.
                   effects.jobs.clear();
                   if (outcome == store::Outcome::unknown) follow_up(services_, effects, by, [] {});
                   request.done(fail(unavailable()));
                 });
}

void Room::publish() {
  const Json before = std::exchange(shown_, view());
  wire::Ops ops;
  if (!before.is_null()) ops.diff("", before, shown_);
  if (!before.is_null() && ops.items().empty()) return;
  seq_ = before.is_null() ? runner_.head() : next(seq_);
  snapshot_.reset();
  runner_.subscribers().tell(
      [patch = share({Frame::Kind::patch, wire::patch(runner_.id(), seq_, ops, {}, {}),
                      runner_.id(), seq_})](Peer& peer) { peer.send(patch); });
}

}  // namespace inarow::host
