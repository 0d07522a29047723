#pragma once

#include <map>
#include <optional>
#include <string>
#include <utility>
#include "client-cli/connection/fairness.hpp"
#include "client-cli/connection/session.hpp"

namespace inarow::client {

// Whether a seek or an invitation on these terms is for days per move, and so outlasts the visit.
[[nodiscard]] bool lasts(const Json& terms);

// Keeps a player's seeks open across lost connections and restarts, until one of them is taken.
class Seeker final : private Session::Observer {
 public:
  struct Seek {
    Json terms;
    bool uses_secret = false;
    int tries = 1;
    std::optional<Commitments> commitments;  // From before its nonce was picked.
    std::string nonce;
    std::string id;          // Empty until the server has answered.
    bool inherited = false;  // The server gave us an older seek, with a nonce that is not ours.
    bool unwanted = false;
  };

  struct Pairing {
    std::string match;
    std::optional<Commitments> commitments;
  };

  explicit Seeker(Session& session);
  Seeker(const Seeker&) = delete;
  Seeker& operator=(const Seeker&) = delete;
  ~Seeker() override;

  // `terms` are the fields of `seek`, less the key, the commitment and the nonce.
  void post(const Json& terms, bool uses_secret);
  // Also one that was posted from elsewhere.
  void cancel(const std::string& id);
  void cancel_live();
  // Whether the server has every seek that lasts, and none that does not.
  [[nodiscard]] bool is_ready_to_leave() const;

  // By key. One that is cancelled stays until the server has agreed, since it may be taken first.
  [[nodiscard]] const std::map<std::string, Seek>& seeks() const { return seeks_; }
  [[nodiscard]] bool paired() const { return match_.has_value(); }
  [[nodiscard]] std::optional<Pairing> take_match() { return std::exchange(match_, {}); }
  // For a match that came of a seek that was posted here.
  [[nodiscard]] std::optional<Commitments> commitments_for(const std::string& match) const;
  [[nodiscard]] std::optional<Refused> take_refusal() { return std::exchange(refusal_, {}); }
  // The id of a seek that the server has closed while it was still wanted.
  [[nodiscard]] std::optional<std::string> take_closed() { return std::exchange(closed_, {}); }

 private:
  void pushed(const Field& push) override;
  void reconnected() override;

  void open(Seek seek);
  void send(const std::string& key);
  // The reply is dropped if the seek has gone by then.
  void ask(const std::string& key, Json request, const OnReply& on_reply);
  void take_answer(const std::string& key, const Reply& reply);
  void try_again(const std::string& key, const Refused& why);
  void replace(const std::string& key);
  void withdraw(const std::string& key);
  void pair(const Field& news);

  Session& session_;
  std::map<std::string, Seek> seeks_;
  std::optional<Pairing> match_;
  Json early_pairing_;  // A push that came before the reply that names its seek.
  std::optional<std::string> closed_;
  std::map<std::string, Commitments> commitments_;  // By match.
  std::optional<Refused> refusal_;
  std::shared_ptr<int> alive_ = std::make_shared<int>();  // Replies may outlive it.
};

}  // namespace inarow::client
