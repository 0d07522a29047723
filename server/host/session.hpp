#pragma once

#include <set>

#include "server/host/host.hpp"
#include "server/host/outbox.hpp"
#include "server/host/requests/requests.hpp"
#include "server/host/studies/evaluation.hpp"

namespace inarow::host {

// One client's conversation, without the socket. It lives on `home`, and is called only there.
// It serves one request at a time, which keeps them in order and bounds its work.
// Its frames and subscriptions are in session.cpp; where each request goes, in
// session_requests.cpp and session_studies.cpp.
class Session final : public std::enable_shared_from_this<Session> {
 public:
  // `has_output` is called whenever next_frame() may have something new, until close().
  Session(Host& host, Executor& home, std::string address, std::function<void()> has_output);

  // Each leads to one reply. Call neither again until next_frame() has given it, nor from
  // inside `has_output`.
  void receive(std::string_view text);
  void receive_unreadable(std::string why);

  [[nodiscard]] SharedFrame next_frame();
  void send_heartbeat();
  void set_round_trip(Millis time);
  [[nodiscard]] bool greeted() const { return peer_ != nullptr; }
  void close();

 private:
  class OwnPeer;
  struct Studying {
    std::string upload;
    GaugeShare counted;
    int heartbeats = 0;  // Since the upload began.
    std::shared_ptr<Evaluation> position;
    std::shared_ptr<Evaluation> graph;
  };

  [[nodiscard]] Studying& studying();
  [[nodiscard]] std::string take_upload();

  void serve_body(wire::Body&& body);
  void serve(const wire::Hello& hello);
  void serve(const wire::Login& login);
  void serve(const wire::Recover& recovery);
  void serve(const wire::Logout& logout);
  void serve(const wire::DeleteAccount& deletion);
  void serve(const wire::Create& create);
  void serve(const wire::AcceptSeek& accept);
  void serve(const wire::Join& join);
  void serve(const wire::Watch& watch);
  void serve(const wire::Unwatch& unwatch);
  void serve(wire::Act&& act);
  void serve(const wire::Hint& hint);
  void serve(const wire::Chat& chat);
  void serve(const wire::CreateTournament& create);
  void serve(const wire::Enter& enter);
  void serve(const wire::Leave& leave);
  void serve(const wire::Direct& direct);
  void serve(const wire::Standings& standings);
  void serve(const wire::Upload& piece);
  void serve(const wire::CreateStudy& create);
  void serve(const wire::Edit& edit);
  void serve(const wire::Browse& browse);
  void serve(const wire::Evaluate& evaluate);
  void serve(wire::AdvanceClock advance);
  void serve(wire::Sync);
  // The rest need nothing of the session.
  template <class Request>
  void serve(const Request& request) {
    requests::serve(caller(), request, replier());
  }

  [[nodiscard]] const requests::Services& services() const { return host_.services(); }
  [[nodiscard]] requests::Caller caller() const;
  // Reads the player's status, and goes on unless that is refused.
  void with_status(std::function<void(PlayerStatus)> then);

  // Who this is
  // The answer has the `token`, and any other members for the reply.
  void greet(const wire::Answer& admitted);
  void sign_out(wire::SignOut reason);
  void forget_player();

  // Subscriptions
  // At the limit, a finished match gives way.
  [[nodiscard]] std::optional<Refusal> free_subscription_slot(const std::string& topic);
  // A job that subscribes if it succeeds. `extra` takes the place of its answer.
  void subscribe(const std::string& topic, Job::What what, Json extra = {});
  void leave(const std::string& topic, Done done);
  void submit(const std::string& topic, Job::What what, Done done);
  // The request that comes all the time. Where the match is on this thread, it takes no post.
  void submit_act(wire::Act&& act, std::optional<PlayerStatus> status);
  void catch_up();

  // Answers. Each of the first four replies to the request.
  [[nodiscard]] Done replier(std::string topic = "");
  [[nodiscard]] Done greeter();  // After greet().
  [[nodiscard]] Done subscriber(
      const char* topic = "match");          // After subscribing to that of the answer.
  [[nodiscard]] Done sign_out_then_reply();  // After forgetting the player.
  void reply(const wire::Answer& answer, std::string topic = "");
  void queue(SharedFrame frame);

  Host& host_;
  Executor& home_;
  std::string address_;
  std::function<void()> has_output_;

  std::shared_ptr<Peer> peer_;
  Bytes32 token_hash_{};
  Throttle requests_;
  Json request_id_;
  std::string reply_topic_;                  // Of an `act`.
  std::optional<wire::SignOut> signed_out_;  // Takes effect when the request has been answered.

  std::set<std::string> topics_;
  std::list<std::string> finished_;  // Those of them that are over, the longest quiet first.
  Outbox outbox_;
  std::unique_ptr<Studying> studying_;  // Few sessions have one.
  bool has_account_ = false;            // Known only where guests can't play.
  bool serving_ = false;
  bool resyncing_ = false;
  bool closed_ = false;
};

}  // namespace inarow::host
