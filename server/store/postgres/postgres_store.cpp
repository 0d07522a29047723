#include "server/store/postgres/postgres_store.hpp"

#include <fmt/core.h>

#include "server/store/postgres/commit.hpp"
#include "server/store/postgres/leases.hpp"
#include "server/store/postgres/postgres_reader.hpp"

namespace inarow::store {
namespace {

class PostgresStore final : public Store {
 public:
  PostgresStore(const std::string& url, std::function<void()> displaced,
                const NodeIdentity& identity, std::function<void()> replaced)
      : node_(identity.node), link_(url, node_, std::move(displaced), std::move(replaced)) {
    if (node_ != Node{}) membership_ = make_membership(url, link_, node_, identity.spare_key);
  }

  std::vector<Outcome> commit(std::span<const Transaction> batch) override try {
    return postgres::commit_batch(*link_.writing(), node_, batch);
  } catch (const Error&) {
    // There was no connection to lend, and the link logs why.
    std::vector outcomes(batch.size(), Outcome::failed);
    return outcomes;
  }

  Reader& reader() override { return reader_; }
  std::optional<OpenLog> open_log(const std::string& match) override {
    return exporter_.open_log(match);
  }
  [[nodiscard]] bool damaged() const override { return link_.has_seen_damage(); }
  Membership* membership() override { return membership_.get(); }

 private:
  Node node_;
  postgres::Link link_;
  std::unique_ptr<Membership> membership_;
  postgres::PostgresReader reader_{link_, &postgres::Link::reading};
  postgres::PostgresReader exporter_{link_, &postgres::Link::exporting};
};

}  // namespace

std::unique_ptr<Store> open_postgres(const std::string& url, std::function<void()> displaced,
                                     const NodeIdentity& identity,
                                     std::function<void()> replaced) try {
  return std::make_unique<PostgresStore>(url, std::move(displaced), identity, std::move(replaced));
} catch (const Error& error) {
  throw Error(fmt::format("can't use the PostgreSQL database: {}", error.what()));
}

}  // namespace inarow::store
