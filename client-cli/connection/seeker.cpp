#include "client-cli/connection/seeker.hpp"

#include "client-cli/connection/frames.hpp"
#include "client-cli/connection/random.hpp"

namespace inarow::client {

Seeker::Seeker(Session& session) : session_(session) { session_.observe(this); }

Seeker::~Seeker() { session_.ignore(this); }

void Seeker::post(const Json& terms) {
  for (const auto& [key, seek] : seeks_) {
    if (seek.terms == terms && !seek.unwanted) return;
  }
  const std::string key = random_word();
  seeks_[key] = {terms, session_.now(), random_word()};
  send(key);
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
  if (type == "paired") pair(push);
  if (type != "seek_closed") return;
  std::erase_if(seeks_, [&](const auto& entry) { return push["seek"].json() == entry.second.id; });
}

void Seeker::reconnected() {
  // The session itself repeats what has had no answer.
  for (const auto& [key, seek] : seeks_) {
    if (!seek.id.empty() && !seek.unwanted) send(key);
  }
}

void Seeker::send(const std::string& key) {
  const Seek& seek = seeks_.at(key);
  Json request = seek.terms;
  request.update({{"type", "seek"}, {"key", key}});
  if (request["game"] == "match3") request["nonce"] = seek.nonce;
  session_.request(std::move(request),
                   [this, alive = std::weak_ptr(alive_), key](const Reply& reply) {
                     if (!alive.expired() && seeks_.contains(key)) take_answer(key, reply);
                   });
}

void Seeker::take_answer(const std::string& key, const Reply& reply) {
  if (!reply) {
    refusal_ = reply.error();
    seeks_.erase(key);
    return;
  }
  const Field answer(*reply);
  if (answer.find("match")) return pair(answer);
  Seek& seek = seeks_.at(key);
  if (const auto closed = answer.find("closed"); closed && closed->boolean()) {
    // It lapsed while we were away, and the user is still waiting.
    const Seek lapsed = std::move(seeks_.extract(key).mapped());
    if (!lapsed.unwanted) post(lapsed.terms);
    return;
  }
  seek.id = answer["seek"].text(1, max_frame_text);
  if (seek.unwanted) withdraw(key);
}

void Seeker::withdraw(const std::string& key) {
  Seek& seek = seeks_.at(key);
  seek.unwanted = true;
  if (seek.id.empty()) return;
  session_.request({{"type", "cancel_seek"}, {"seek", seek.id}},
                   [this, alive = std::weak_ptr(alive_), key](const Reply& reply) {
                     if (alive.expired() || !seeks_.contains(key)) return;
                     // The push that names the match may have been lost with a connection.
                     if (!reply && reply.error().code == "match_full") return send(key);
                     seeks_.erase(key);
                   });
}

void Seeker::pair(const Field& news) {
  const std::string& match = news["match"].text(1, max_frame_text);
  // A reply and a push may both tell of it, and the second must not lead there again.
  if (std::exchange(last_match_, match) != match) match_ = match;
  seeks_.clear();
}

}  // namespace inarow::client
