#pragma once

#include <map>

#include "server/match/match.hpp"
#include "server/store/store.hpp"

// Between a match's entries and the store's rows.
namespace inarow::host {

// Who sent an entry's action, under which key. Both are empty if there was no key.
struct Receipt {
  std::string player;
  std::string key;
};

// The accepted actions that had a key.
class Receipts {
 public:
  void add(const Receipt& receipt, const match::Entry& entry);
  // The first answer again, or a refusal if the key was for another action. Empty for a new key.
  [[nodiscard]] std::optional<OrRefusal<Seq>> find(const Receipt& receipt,
                                                   const Json& action) const;

 private:
  struct Accepted {
    Seq seq{};
    std::size_t action_hash = 0;
  };
  // By a hash, as a long match has thousands, and a player chooses how long each is.
  using Key = std::array<unsigned char, 16>;
  [[nodiscard]] static Key key_of(const Receipt& receipt);

  std::map<Key, Accepted> accepted_;
};

[[nodiscard]] Refusal key_reused();
[[nodiscard]] Refusal no_such_match();
[[nodiscard]] Refusal damaged_match();

struct LoadedMatch {
  match::Match match;
  store::Epoch epoch{};
  Receipts receipts;
  std::vector<store::ChatRow> chat;
  std::optional<Instant> down_since;
  std::optional<store::Deadline> deadline;
};

// These throw BadInput for a damaged log.
void require_known_format(int format);
[[nodiscard]] match::Entry parse_entry(const std::string& body, const store::Seating& seating);
[[nodiscard]] LoadedMatch rebuild(const store::MatchRows& rows);

// The writes that store an entry, given the match with that entry applied.
[[nodiscard]] store::Transaction append(const std::string& id, const LoadedMatch& after,
                                        const match::Entry& entry, const Receipt& receipt);

// Adds the writes that make a match from its first entry.
void add_match(store::Transaction& transaction, const store::Creation& creation,
               const Receipt& receipt, const match::Entry& first);

// A passcode's hash is salted with the id of the match that it was set for. A rematch's names that
// id.
[[nodiscard]] std::string hash_passcode(const std::string& match, const std::string& passcode);
[[nodiscard]] std::string hash_for_rematch(const std::string& match, const std::string& hash);
[[nodiscard]] bool passcode_fits(const std::string& match, const std::string& hash,
                                 const std::string& passcode);

}  // namespace inarow::host
