#pragma once

#include "common/core/people.hpp"
#include "server/host/matches/chat.hpp"
#include "server/host/matches/services.hpp"
#include "server/host/players/transact.hpp"

namespace inarow::host {

// A kind of topic that has members and a chat, whose log is lists of JSON events, and whose state
// all viewers see alike. A patch is the difference of two views. Its `seq` counts patches and not
// entries, so that a crowd can be sent many entries in one.
class Room : public Topic {
 public:
  using Events = std::vector<Json>;

  // Adds the writes that make one, from its first events.
  static void create(Plan& plan, const store::AddMatch& row, const Events& events);
  // Visits a log's events in order. Throws BadInput.
  static void read_events(const store::MatchRows& log, IdempotencyKeys* keys,
                          const std::function<void(const Field& event, Instant at)>& visit);

  void show(Subscribers::Member& subscriber, bool is_new) override;
  [[nodiscard]] bool shows(const std::string& player) const override;

 protected:
  // To room in a log that others have filled.
  enum class Right { none, owners, to_end };

  // Who has asked for an entry, and how to answer them.
  struct Request {
    std::shared_ptr<Peer> peer;  // Null for the server.
    Done done = [](const wire::Answer&) {};
    std::string key;
    Json asked;  // What the key stands for.
    bool subscribes = false;
    Right right = Right::none;
  };

  Room(Runner& runner, const MatchServices& services)
      : runner_(runner), services_(services), chat_(runner, services) {}

  [[nodiscard]] virtual Json view() = 0;
  // After a commit, and before its answer. It should call publish(), now or later.
  virtual void committed(const Request& request) = 0;
  // An operator ends it.
  virtual void stop(const Request& request) = 0;

  [[nodiscard]] Instant now() const { return services_.time.now(); }
  // The task for Topic::replay(), around `install`, which puts the state in place and publishes it.
  [[nodiscard]] std::function<void()> installer(const store::MatchRows& log,
                                                std::function<void()> install);
  // For a command that is not the kind's own: chat, and what moderators send.
  void serve_common(std::any& command, Job& job);
  // Answers a retry, and a request that can't be stored. Returns whether it has.
  [[nodiscard]] bool answered_early(const Request& request);
  // For one that has nothing to change.
  void answer(const Request& request);
  // Commits events that have been applied, and answers with the plan's reply.
  void commit(const Events& events, Instant at, Plan effects, Request request);
  // Sends a patch, if the view has changed.
  void publish();

  Runner& runner_;
  const MatchServices& services_;
  People people_;  // Its members.

 private:
  Chat chat_;
  Json shown_;
  Seq seq_{};
  SharedFrame snapshot_;  // Of `shown_`, once somebody has needed it.
};

}  // namespace inarow::host
