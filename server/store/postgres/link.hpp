#pragma once

#include <atomic>
#include <functional>
#include <mutex>
#include <thread>

#include "server/store/postgres/connection.hpp"

namespace inarow::store::postgres {

// The tenure that all the nodes of a cluster share.
inline constexpr std::string_view cluster_tenure = "00000000-0000-0000-0000-000000000000";

// Keeps other servers out for as long as the session lasts, but for a node its fellow nodes. Begins
// a transaction in which the schema is up to date, and returns the id of the caller's tenure.
std::string begin_tenure(Connection& connection, Node node);

// A server's three connections, which a thread of its own watches and makes anew.
//
// The writing one holds the locks. Once any is lost, none is lent until they have been
// taken again, which shows that the old session is gone. So no read can miss a commit that is still
// on its way, and nothing is written beside a server of another tenure.
class Link {
  struct Side {
    std::mutex mutex;
    std::optional<Connection> connection;
  };

 public:
  class Loan {
   public:
    // Throws Error at once while there is no connection.
    Loan(Link& link, Side& side, std::unique_lock<std::mutex> lock);
    ~Loan();

    Connection& operator*() const { return *side_.connection; }
    Connection* operator->() const { return &**this; }

   private:
    Link& link_;
    Side& side_;
    std::unique_lock<std::mutex> lock_;
  };

  // See open_postgres().
  Link(std::string url, Node node, std::function<void()> displaced, std::function<void()> replaced);

  [[nodiscard]] bool is_up() const { return up_; }
  // Throws Error unless it is.
  void check() const;
  [[nodiscard]] bool has_seen_damage() const { return damaged_; }

  [[nodiscard]] Loan writing() { return {*this, writing_, std::unique_lock(writing_.mutex)}; }
  [[nodiscard]] Loan reading() { return {*this, reading_, std::unique_lock(reading_.mutex)}; }
  [[nodiscard]] Loan exporting() { return {*this, exporting_, std::unique_lock(exporting_.mutex)}; }

 private:
  void watch(const std::stop_token& stop);
  void ping(Side& side);
  // False, after calling `displaced` or `replaced`, if it must stay down.
  [[nodiscard]] bool reconnect();

  std::string url_;
  Node node_;
  std::function<void()> displaced_;
  std::function<void()> replaced_;
  std::string tenure_;
  std::string history_;
  Side writing_;
  Side reading_;
  Side exporting_;
  std::atomic<bool> up_{true};
  std::atomic<bool> damaged_{false};
  std::jthread watcher_;
};

}  // namespace inarow::store::postgres
