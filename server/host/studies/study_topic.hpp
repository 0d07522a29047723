#pragma once

#include "server/host/rooms/room.hpp"
#include "server/host/studies/commands.hpp"
#include "server/study/study.hpp"

namespace inarow::host {

// A study, as a kind of topic. Its rules are in server/study.
class StudyTopic final : public Room {
 public:
  StudyTopic(Runner& runner, const MatchServices& services) : Room(runner, services) {}

  // Throws BadInput.
  [[nodiscard]] static study::Study rebuild(const store::MatchRows& log,
                                            IdempotencyKeys* keys = nullptr);

  [[nodiscard]] std::string_view noun() const override { return "study"; }
  [[nodiscard]] std::function<void()> replay(const store::MatchRows& log,
                                             IdempotencyKeys& keys) override;
  void catch_up(Job* next) override;
  void serve(std::any& command, Job& job) override;
  [[nodiscard]] std::optional<Refusal> admit(const Peer& peer,
                                             const std::string& passcode) override;
  [[nodiscard]] Schedule idle() override;
  void vanished() override;

 private:
  [[nodiscard]] Json view() override;
  void committed(const Request& /*request*/) override { publish(); }
  void stop(const Request& request) override;

  void serve(const job::Edit& edit, Job& job);
  void serve(const wire::Browse& browse, Job& job);
  void serve(const wire::Evaluate& evaluate, Job& job);
  void record(const Events& events, Request request, Json reply = {});
  [[nodiscard]] std::optional<Instant> expiry() const;

  study::Study study_;
};

}  // namespace inarow::host
