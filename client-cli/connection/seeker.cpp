#include "client-cli/connection/seeker.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include "client-cli/connection/frames.hpp"
#include "client-cli/connection/random.hpp"

namespace inarow::client {

bool lasts(const Json& terms) { return terms.contains(Json::json_pointer("/options/clock/days")); }

Seeker::Seeker(Session& session) : session_(session) { session_.observe(this); }

Seeker::~Seeker() { session_.ignore(this); }

void Seeker::post(const Json& terms, bool uses_secret) {
  for (const auto& [key, seek] : seeks_) {
    if (seek.terms == terms && !seek.unwanted) return;
  }
  closed_.reset();
  open({terms, uses_secret});
}

void Seeker::cancel(const std::string& id) {
  for (auto& [key, seek] : seeks_) {
    if (seek.id != id) continue;
    if (!seek.unwanted) withdraw(key);
    return;
  }
  session_.request({{"type", "cancel_seek"}, {"seek", id}}, {});
}

void Seeker::cancel_live() {
  for (const auto& [key, seek] : seeks_) {
    if (!seek.unwanted && !lasts(seek.terms)) withdraw(key);
  }
}

bool Seeker::is_ready_to_leave() const {
  return std::ranges::all_of(seeks_, [](const auto& entry) {
    const Seek& seek = entry.second;
    return lasts(seek.terms) && !seek.id.empty() && !seek.unwanted;
  });
}

std::optional<Commitments> Seeker::commitments_for(const std::string& match) const {
  const auto found = commitments_.find(match);
  return found == commitments_.end() ? std::nullopt : std::optional(found->second);
}

void Seeker::pushed(const Field& push) {
  const Json& type = push["type"].json();
  if (type != "paired" && type != "seek_closed") return;
  const auto named = std::ranges::find_if(
      seeks_, [&](const auto& entry) { return push["seek"].json() == entry.second.id; });
  if (type == "seek_closed") {
    if (named == seeks_.end() || named->second.inherited) return;
    if (!named->second.unwanted) closed_ = named->second.id;
    seeks_.erase(named);
    return;
  }
  const auto unanswered = [](const auto& entry) { return entry.second.id.empty(); };
  if (named != seeks_.end() || std::ranges::none_of(seeks_, unanswered)) return pair(push);
  early_pairing_ = push.json();
}

void Seeker::reconnected() {
  // The session itself repeats what has had no answer.
  for (const auto& [key, seek] : seeks_) {
    if (!seek.id.empty() && !seek.unwanted) send(key);
  }
}

void Seeker::open(Seek seek) {
  const std::string key = random_word();
  const bool dealt = seek.uses_secret;
  seeks_[key] = std::move(seek);
  if (!dealt) return send(key);
  ask(key, {{"type", "commitment"}}, [this, key](const Reply& reply) {
    if (!reply) return take_answer(key, reply);
    Seek& posted = seeks_.at(key);
    posted.commitments = {.commitment = commitments_in(*reply).commitment, .of_seek = true};
    posted.nonce = random_word();
    send(key);
  });
}

void Seeker::send(const std::string& key) {
  const Seek& seek = seeks_.at(key);
  Json request = seek.terms;
  request.update({{"type", "seek"}, {"key", key}});
  if (seek.commitments) {
    request.update({{"commitment", or_null(seek.commitments->commitment)}, {"nonce", seek.nonce}});
  }
  ask(key, std::move(request), [this, key](const Reply& reply) { take_answer(key, reply); });
}

void Seeker::ask(const std::string& key, Json request, const OnReply& on_reply) {
  session_.request(std::move(request),
                   [this, alive = std::weak_ptr(alive_), key, on_reply](const Reply& reply) {
                     if (!alive.expired() && seeks_.contains(key)) on_reply(reply);
                   });
}

void Seeker::take_answer(const std::string& key, const Reply& reply) {
  Seek& seek = seeks_.at(key);
  if (reply) {
    seek.id = Field(*reply)["seek"].text(1, max_frame_text);
    const auto used = commitments_in(*reply).commitment;
    seek.inherited = seek.commitments && used && used != seek.commitments->commitment;
  }
  if (const Json push = std::exchange(early_pairing_, Json()); !push.is_null()) {
    pair(Field(push));
    if (!seeks_.contains(key)) return;
  }
  if (!reply) return try_again(key, reply.error());
  const Field answer(*reply);
  if (answer.find("match")) return pair(answer);
  if (const auto closed = answer.find("closed"); closed && closed->boolean()) {
    const Seek gone = std::move(seeks_.extract(key).mapped());
    if (gone.unwanted) return;
    // The user is still waiting. But a challenge that was declined must not be sent again.
    const Json listed = session_.own("closed_seeks").value(gone.id, Json::object());
    if (listed.value("reason", Json()) == "away") return post(gone.terms, gone.uses_secret);
    closed_ = gone.id;
    return;
  }
  if (seek.unwanted) return withdraw(key);
  if (seek.inherited) replace(key);
}

void Seeker::try_again(const std::string& key, const Refused& why) {
  const Seek failed = std::move(seeks_.extract(key).mapped());
  if (failed.unwanted) return;
  if (why.code == "stale" && failed.tries < max_commitment_tries) {
    return open({failed.terms, failed.uses_secret, failed.tries + 1});
  }
  refusal_ = why;
}

void Seeker::replace(const std::string& key) {
  ask(key, {{"type", "cancel_seek"}, {"seek", seeks_.at(key).id}}, [this, key](const Reply& reply) {
    if (!reply && reply.error().code == "match_full") return send(key);
    try_again(key, {"stale"});
  });
}

void Seeker::withdraw(const std::string& key) {
  Seek& seek = seeks_.at(key);
  seek.unwanted = true;
  if (seek.id.empty()) return;
  ask(key, {{"type", "cancel_seek"}, {"seek", seek.id}}, [this, key](const Reply& reply) {
    // The push that names the match may have been lost with a connection.
    if (!reply && reply.error().code == "match_full") return send(key);
    seeks_.erase(key);
  });
}

void Seeker::pair(const Field& news) {
  const auto named = std::ranges::find_if(
      seeks_, [&](const auto& entry) { return news["seek"].json() == entry.second.id; });
  // One that was posted elsewhere is for that device to take up.
  if (named == seeks_.end()) return;
  const Seek taken = std::move(seeks_.extract(named).mapped());
  const std::string& match = news["match"].text(1, max_frame_text);
  if (taken.commitments && !taken.inherited) commitments_[match] = *taken.commitments;
  match_ = {match, commitments_for(match)};
}

}  // namespace inarow::client
