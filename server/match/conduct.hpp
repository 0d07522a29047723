#pragma once

#include "server/match/match.hpp"

namespace inarow::match {

// The seats that aborted a match, did not show up for it or walked out of it. `last` has ended it.
[[nodiscard]] PerSeat<bool> quitters(const Match& match, const Entry& last);

}  // namespace inarow::match
