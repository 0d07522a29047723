#include "tests/simulation/simulator/disk_bugs.hpp"

#include "server/match/match.hpp"
#include "server/store/features/fair_play.hpp"
#include "server/store/features/notes.hpp"
#include "server/store/features/ratings.hpp"

namespace inarow::simulation {
namespace {

store::Append mispaired(store::Append append, Bug bug) {
  Json entry = parse_json(append.entry.body);
  for (Json& event : entry.at("events")) {
    if (!event.contains("games")) continue;
    Json& games = event["games"];
    if (bug == Bug::swapped_pairing) std::swap(games[0]["seats"][0], games[0]["seats"][1]);
    if (bug == Bug::lost_pairing) games.erase(0);
  }
  append.entry.body = to_text(entry);
  return append;
}

bool is_result(const store::AddNote* add) {
  return add != nullptr && !store::is_match_id(add->note.recipient);
}

}  // namespace

std::vector<store::Transaction> miswritten(std::span<const store::Transaction> batch, Bug bug) {
  std::vector<store::Transaction> changed(batch.begin(), batch.end());
  for (store::Transaction& transaction : changed) {
    std::optional<store::Note> reveal;
    for (store::Write& write : transaction) {
      if (const auto* add = write.get_if<store::AddNote>(); is_result(add))
        reveal = {add->note.sender, add->note.recipient, "reveal"};
      const auto* append = write.get_if<store::Append>();
      if (append != nullptr && !store::is_match_id(append->match)) write = mispaired(*append, bug);
    }
    if (reveal && bug == Bug::early_reveal) transaction.emplace_back(store::AddNote{*reveal});
  }
  return changed;
}

std::vector<store::Transaction> misstored(std::span<const store::Transaction> batch, Bug bug) {
  std::vector<store::Transaction> changed(batch.begin(), batch.end());
  for (store::Transaction& transaction : changed) {
    for (store::Write& write : transaction) {
      const auto* append = write.get_if<store::Append>();
      if (append != nullptr && bug == Bug::lost_keys)
        write = store::Append{append->match, append->epoch, append->seq, {append->entry.body}};
      const auto* add = write.get_if<store::AddNote>();
      if (is_result(add) && bug == Bug::garbled_note) {
        write = store::AddNote{
            {add->note.recipient, add->note.sender, R"({"winner":null,"reason":"agreed"})"}};
      }
    }
    std::erase_if(transaction, [bug](const store::Write& write) {
      return (bug == Bug::torn_commit && write.is<store::SaveRating>()) ||
             (bug == Bug::lost_positions && write.is<store::AddLivePosition>()) ||
             (bug == Bug::lost_note && write.is<store::AddNote>()) ||
             (bug == Bug::kept_note && write.is<store::TakeNote>());
    });
  }
  return changed;
}

}  // namespace inarow::simulation
