#pragma once

#include "server/store/postgres/link.hpp"

namespace inarow::store::postgres {

// Each read is one round trip, and sees one snapshot.
[[nodiscard]] std::unique_ptr<Reader> make_reader(Link& link);

[[nodiscard]] std::optional<OpenLog> open_log(Link& link, const std::string& id);

}  // namespace inarow::store::postgres
