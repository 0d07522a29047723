#pragma once

#include "client-cli/connection/network.hpp"
#include "client-cli/load/tally.hpp"

namespace inarow::load {

// What all tables of a run share.
struct Hall {
  client::Network& network;
  const Settings& settings;
  Tally tally;
  std::mt19937 random{std::random_device{}()};
  std::size_t lines_dealt = 0;
};

// One guest, who follows one match and has one request under way. It reconnects and retries.
// Not a client::Session: that copies its state for each patch, would quietly become a new guest
// where the server has lost the old one, and does not tell how often it was refused.
class Line {
 public:
  class Owner {
   public:
    virtual ~Owner() = default;
    virtual void advanced(const Line& line, bool by_patch) = 0;
    virtual void lost_connection() = 0;
    virtual void failed(const std::string& cause) = 0;
  };
  // It may throw BadInput, which goes to Owner::failed().
  using Then = std::function<void(const Field& reply)>;

  Line(Hall& hall, Owner& owner, bool keeps_state);
  Line(const Line&) = delete;
  Line& operator=(const Line&) = delete;

  // A refusal that is not retryable is a failure.
  void request(Json request, Then then);
  void close();

  [[nodiscard]] std::int64_t seq() const { return seq_; }
  [[nodiscard]] const Json& state() const { return state_; }
  // Why it is not getting on, or "".
  [[nodiscard]] const std::string& trouble() const { return trouble_; }

 private:
  enum class Phase { offline, greeting, returning, ready };

  void dial();
  void lose(const std::string& cause);
  void send_next();
  void receive(std::string_view frame);
  void take_push(const std::string& type, const Field& push);
  void take_ok(const Field& reply);
  void take_refusal(const Field& reply);
  void note_rate_limit();
  [[nodiscard]] Millis backoff();

  Hall& hall_;
  Owner& owner_;
  const client::Address& server_;
  bool keeps_state_;
  Phase phase_ = Phase::offline;
  int failures_ = 0;
  std::string trouble_;
  std::string token_;
  std::string topic_;
  std::int64_t seq_ = 0;
  Json state_;
  std::string request_;
  bool leaving_ = false;  // The request is `unwatch`.
  Then then_;
  std::unique_ptr<client::Wire> wire_;
  std::unique_ptr<client::Errand> pause_;
};

}  // namespace inarow::load
