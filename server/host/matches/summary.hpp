#pragma once

#include "server/match/match.hpp"
#include "server/store/features/history.hpp"
#include "server/store/store.hpp"

// A finished match in brief, stored beside its log so that a page of history reads no log.
namespace inarow::host {

// `last` is the entry that has ended the match.
[[nodiscard]] store::Finish finish_of(const std::string& id, const match::Match& match,
                                      const match::Entry& last);

// One of the `matches` of a reply to `history`. Throws BadInput.
[[nodiscard]] Json history_item(const store::ResultRow& row);

}  // namespace inarow::host
