#pragma once

#include <set>

#include "server/host/front_desk.hpp"
#include "server/host/host.hpp"
#include "server/host/outbox.hpp"

namespace inarow::host {

// One client's conversation, without the socket. It lives on `home`: all but Peer's members are
// called there. It serves one request at a time, which keeps them in order and bounds its work.
class Session final : public Peer, public std::enable_shared_from_this<Session> {
 public:
  // `has_output` is called whenever next_frame() may have something new, until close().
  Session(Host& host, Executor& home, std::string address, std::function<void()> has_output);

  // Each leads to one reply. Call neither again until next_frame() has given it.
  void receive(std::string_view text);
  void receive_unreadable(std::string why);

  [[nodiscard]] SharedFrame next_frame();
  void send_heartbeat();
  void set_round_trip(Millis time);
  [[nodiscard]] bool greeted() const { return !player_.id.empty(); }
  void close();

  [[nodiscard]] const match::Player& player() const override { return player_; }
  [[nodiscard]] Millis round_trip() const override { return round_trip_; }
  void send(SharedFrame frame) override;

 private:
  void serve(const wire::Hello& hello);
  void serve(const wire::Create& create);
  void serve(const wire::Join& join);
  void serve(const wire::Watch& watch);
  void serve(const wire::Unwatch& unwatch);
  void serve(wire::Act act);
  void serve(const wire::Hint& hint);
  void serve(wire::Levels);
  void serve(wire::Commitment);
  void serve(wire::AdvanceClock advance);

  // At the limit, a finished match gives way.
  [[nodiscard]] std::optional<Refusal> make_room_for(const std::string& topic);
  void leave(const std::string& topic, Done done);
  // A job that subscribes if it succeeds. `extra` overrides members of the reply.
  void subscribe(const std::string& topic, Job::What what, Json extra = {});
  void submit(const std::string& match, Job::What what, Done done);
  // `done`, to be run on this session's thread, whichever thread calls it.
  [[nodiscard]] Done here(Done done);
  [[nodiscard]] Done replier(std::string topic = "");
  void reply(wire::Answer answer, std::string topic = "");
  void queue(SharedFrame frame);
  void catch_up();

  Host& host_;
  Executor& home_;
  FrontDesk desk_;
  std::string address_;
  std::function<void()> has_output_;

  match::Player player_;
  std::atomic<Millis> round_trip_{};
  lobby::Throttle requests_;
  Json request_id_;
  std::set<std::string> topics_;
  std::list<std::string> finished_;  // Those of them that are over, the longest quiet first.
  Outbox outbox_;
  bool resyncing_ = false;
  bool closed_ = false;
};

}  // namespace inarow::host
