#pragma once

#include "server/host/topics/idempotency_keys.hpp"
#include "server/match/match.hpp"
#include "server/store/features/matches.hpp"
#include "server/store/store.hpp"

// Between a match's entries and the store's rows.
namespace inarow::host {

[[nodiscard]] Refusal no_such_match();
[[nodiscard]] Refusal damaged_match();

// These throw BadInput for a damaged log.
void require_known_format(int format);
[[nodiscard]] match::Entry parse_entry(const std::string& body, Seq seq,
                                       const store::Seating& seating);
[[nodiscard]] match::Match rebuild(const store::MatchRows& rows, IdempotencyKeys* keys = nullptr);

// The key is that of the player at the entry's seat, whom the row need not name.
[[nodiscard]] store::EntryRow row_of(const match::Entry& entry, std::string key = "");
// The other writes that go with an entry, given the match with that entry applied.
[[nodiscard]] store::Transaction effects_of(const std::string& id, const match::Match& match,
                                            const match::Entry& entry);
// Adds the writes that make a match from its first entry.
void add_match(store::Transaction& transaction, const store::Creation& creation,
               const IdempotencyKey& key, const match::Entry& first);

}  // namespace inarow::host
