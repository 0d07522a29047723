#pragma once

#include "server/store/features/cluster.hpp"
#include "server/store/postgres/link.hpp"

namespace inarow::store::postgres {

// It has a connection of its own, so that no renewal waits behind a batch or a long read.
[[nodiscard]] std::unique_ptr<Membership> make_membership(const std::string& url, Link& link,
                                                          Node node, const Secret& spare_key);

}  // namespace inarow::store::postgres
