#include "client-cli/connection/seeker.hpp"

#include "client-cli/connection/frames.hpp"
#include "client-cli/connection/random.hpp"

namespace inarow::client {

Seeker::Seeker(Session& session) : session_(session) { session_.observe(this); }

Seeker::~Seeker() { session_.ignore(this); }

void Seeker::post(const Json& terms, bool uses_secret) {
  for (const auto& [key, seek] : seeks_) {
    if (seek.terms == terms && !seek.unwanted) return;
  }
  closed_ = false;
  open({terms, uses_secret, session_.now()});
}

void Seeker::cancel(const std::string& id) {
  for (auto& [key, seek] : seeks_) {
    if (seek.id != id) continue;
    if (!seek.unwanted) withdraw(key);
    return;
  }
  session_.request({{"type", "cancel_seek"}, {"seek", id}}, {});
}

void Seeker::cancel_all() {
  for (const auto& [key, seek] : seeks_) {
    if (!seek.unwanted) withdraw(key);
  }
}

void Seeker::pushed(const Field& push) {
  const Json& type = push["type"].json();
  if (type != "paired" && type != "seek_closed") return;
  const auto named = std::ranges::find_if(
      seeks_, [&](const auto& entry) { return push["seek"].json() == entry.second.id; });
  if (type == "seek_closed") {
    if (named == seeks_.end() || named->second.inherited) return;
    closed_ = closed_ || !named->second.unwanted;
    seeks_.erase(named);
    return;
  }
  const auto unanswered = [](const auto& entry) {
    return entry.second.commitments && entry.second.id.empty();
  };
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
    return pair(Field(push));
  }
  if (!reply) return try_again(key, reply.error());
  const Field answer(*reply);
  if (answer.find("match")) return pair(answer);
  if (const auto closed = answer.find("closed"); closed && closed->boolean()) {
    // It lapsed while we were away, and the user is still waiting.
    const Seek lapsed = std::move(seeks_.extract(key).mapped());
    if (!lapsed.unwanted) post(lapsed.terms, lapsed.uses_secret);
    return;
  }
  if (seek.unwanted) return withdraw(key);
  if (seek.inherited) replace(key);
}

void Seeker::try_again(const std::string& key, const Refused& why) {
  const Seek failed = std::move(seeks_.extract(key).mapped());
  if (failed.unwanted) return;
  if (why.code == "stale" && failed.tries < max_commitment_tries) {
    return open({failed.terms, failed.uses_secret, failed.since, failed.tries + 1});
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
  const std::string& match = news["match"].text(1, max_frame_text);
  // A reply and a push may both tell of it, and the second must not lead there again.
  if (std::exchange(last_match_, match) != match) {
    match_ = {match};
    for (const auto& [key, seek] : seeks_) {
      if (news["seek"].json() == seek.id && !seek.inherited) match_->commitments = seek.commitments;
    }
  }
  seeks_.clear();
  closed_ = false;
}

}  // namespace inarow::client
