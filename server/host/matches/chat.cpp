#include "server/host/matches/chat.hpp"

#include <algorithm>

namespace inarow::host {
namespace {

Json line_json(const store::ChatRow& row) {
  return {{"line", row.line},
          {"player", row.author},
          {"channel", store::channel_names.of(row.channel)},
          {"text", row.text},
          {"at", millis_of(row.at)}};
}

}  // namespace

bool Chat::load(std::vector<store::ChatRow> lines) {
  return std::exchange(lines_, std::move(lines)) != lines_;
}

void Chat::serve(const job::Chat& chat, Job& job) {
  const wire::Chat& request = chat.request;
  const auto reply = [](const store::ChatRow& row) { return Json{{"line", row.line}}; };
  for (const store::ChatRow& earlier : lines_) {
    if (request.key.empty() || earlier.key != request.key || earlier.author.id != chat.author.id)
      continue;
    return job.done(earlier.text == request.text ? wire::Answer(reply(earlier))
                                                 : fail(key_reused()));
  }
  if (!runner_.subscribers().has(*job.peer))
    return job.done(forbid("not_watching", "Join or watch it first."));
  const bool plays = match_ != nullptr && match_->seat_of(chat.author.id);
  auto refusal = runner_.stalled();
  // Each line holds the queue for a commit, which a crowd must not turn into the players' wait.
  if (!refusal && !plays) {
    refusal = services_.rates.use(crowd_lines_, services_.limits.spectators_chat,
                                  "This chat is too busy.");
  }
  if (!refusal) refusal = services_.budget.check(job.peer->requester());
  if (refusal) return job.done(fail(std::move(*refusal)));

  const auto channel = plays ? store::Channel::players : store::Channel::spectators;
  const store::ChatRow line{channel,      last_line(channel) + 1, chat.author,
                            request.text, job.received,           request.key};
  runner_.write({store::AddChat{runner_.id(), line, lines_kept}}, job.peer->requester(),
                [this, line, reply, peer = job.peer, done = job.done](store::Outcome outcome) {
                  if (outcome != store::Outcome::committed) return done(fail(unavailable()));
                  add(line);
                  runner_.subscribers().catch_up(*peer);
                  done(reply(line));
                });
}

void Chat::add(const store::ChatRow& line) {
  std::erase_if(lines_, [&](const store::ChatRow& old) {
    return old.channel == line.channel && old.line <= line.line - lines_kept;
  });
  lines_.push_back(line);
  const std::string& topic = runner_.id();
  const SharedFrame frame =
      share({Frame::Kind::chat, wire::chat(topic, Json::array({line_json(line)}), false), topic});
  runner_.subscribers().tell([this, line, frame](Peer& peer) {
    if (may_read(peer.player, line)) peer.send(frame);
  });
}

bool Chat::has_line_by(const std::string& author) const {
  return std::ranges::any_of(lines_,
                             [&](const store::ChatRow& row) { return row.author.id == author; });
}

std::int64_t Chat::last_line(store::Channel channel) const {
  const auto last =
      std::ranges::find(lines_.rbegin(), lines_.rend(), channel, &store::ChatRow::channel);
  return last == lines_.rend() ? 0 : last->line;
}

bool Chat::may_read(const std::string& reader, const store::ChatRow& line) const {
  const bool withheld = line.channel == store::Channel::spectators && match_ != nullptr &&
                        !match_->result && match_->seat_of(reader);
  return !withheld && !services_.directory.has_muted(reader, line.author.id);
}

Json Chat::all() const {
  Json lines = Json::array();
  for (const store::ChatRow& row : lines_) lines.push_back(line_json(row));
  return lines;
}

SharedFrame Chat::backlog(const std::string& reader, Frame::Kind kind) const {
  Json lines = Json::array();
  for (const store::ChatRow& row : lines_) {
    if (may_read(reader, row)) lines.push_back(line_json(row));
  }
  if (lines.empty() && kind == Frame::Kind::backlog) return nullptr;
  return share({kind, wire::chat(runner_.id(), std::move(lines), true), runner_.id()});
}

}  // namespace inarow::host
