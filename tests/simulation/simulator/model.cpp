#include "tests/simulation/simulator/model.hpp"

#include "server/match/entry_json.hpp"
#include "server/match/stored_entry.hpp"
#include "server/match/view.hpp"
#include "server/store/features/history.hpp"
#include "server/store/features/matches.hpp"
#include "server/store/features/players.hpp"
#include "server/store/features/secrets.hpp"

namespace inarow::simulation {

bool is_played_out(const std::string& reason) {
  return reason != "aborted" && reason != "expired" && reason != "too_long" &&
         reason != "stopped" && reason != "no_show";
}

bool StoredMatch::is_rated() const { return match_.origin.rated; }

const Json& StoredMatch::state_for(const std::string& player, std::size_t seq) const {
  const auto& states = states_.at(seq - 1);
  return states.at(states.contains(player) ? player : "");
}

void StoredMatch::append(match::Entry entry) {
  match::apply(match_, entry);
  log_.push_back(std::move(entry));
  auto& states = states_.emplace_back();
  states[""] = match::view(match_, std::nullopt);
  if (!match_.traits().hides) return;
  for (const Seat seat : match_.seats()) {
    if (const auto& seated = match_.seated[seat])
      states[seated->player.id] = match::view(match_, seat);
  }
}

void Model::offered(std::span<const store::Transaction> batch) {
  std::set<std::string> rated;
  for (const store::Transaction& transaction : batch) {
    for (const store::Write& write : transaction) {
      const auto* finish = write.get_if<store::Finish>();
      const StoredMatch* ending = finish != nullptr ? match(finish->match) : nullptr;
      if (ending == nullptr || !ending->is_rated()) continue;
      for (const auto& seated : {ending->now().seated.first, ending->now().seated.second}) {
        if (seated && !rated.insert(seated->player.id).second) {
          env_.count("two rated results of one player in one batch");
        }
      }
    }
  }
}

void Model::committed(const store::Transaction& transaction) {
  for (const store::Write& write : transaction) {
    if (const auto* entry = write.get_if<store::Append>())
      store::is_match_id(entry->match) ? append(*entry) : append_to_tournament(*entry);
    const auto* add = write.get_if<store::AddMatch>();
    if (add != nullptr && !store::is_match_id(add->creation.match))
      note_tag(add->key, {add->creation.match, {}, Seq{1}});
    if (const auto* deletion = write.get_if<store::DeletePlayer>()) {
      env_.count("deleted player");
      deleted_.insert(deletion->player);
      records_.erase(deletion->player);
    }
    if (const auto* pin = write.get_if<store::PinSecret>()) {
      secrets_.try_emplace(to_hex(pin->secret.bytes));
    }
  }
  for (const auto& [id, tournament] : tournaments_) tournament.check_pairings();
  fair_play_.committed(transaction);
}

const StoredMatch* Model::match(const std::string& id) const {
  const auto found = matches_.find(id);
  return found == matches_.end() ? nullptr : &found->second;
}

const StoredTournament* Model::tournament(const std::string& id) const {
  const auto found = tournaments_.find(id);
  return found == tournaments_.end() ? nullptr : &found->second;
}

bool Model::is_finished(const std::string& topic) const {
  return store::is_match_id(topic) ? match(topic)->finished() : tournament(topic)->finished();
}

std::vector<std::string> Model::dealt_with(const std::string& match) const {
  const StoredTournament* parent = tournament(matches_.at(match).now().origin.parent);
  return parent == nullptr ? std::vector{match} : parent->dealt_with(match);
}

bool Model::is_deal_in_play(const std::string& match) const {
  return !std::ranges::all_of(dealt_with(match), std::bind_front(&Model::is_finished, this));
}

std::size_t Model::shown_to_spectators(const std::string& match) const {
  const StoredMatch& stored = matches_.at(match);
  const StoredTournament* parent = tournament(stored.now().origin.parent);
  if (parent == nullptr || stored.finished()) return stored.log().size();
  const Instant until = env_.time.now() - parent->games().at(match).delay;
  const auto is_recent = [until](const match::Entry& entry) { return entry.moment.now > until; };
  return std::find_if(stored.log().begin() + 1, stored.log().end(), is_recent) -
         stored.log().begin();
}

const LogPosition* Model::position_of(const std::string& tag) const {
  const auto found = positions_.find(tag);
  return found == positions_.end() ? nullptr : &found->second;
}

bool Model::is_still_secret(std::string_view hex) const {
  const auto found = secrets_.find(hex);
  if (found == secrets_.end()) return false;
  const Embargo& kept = found->second;
  if (kept.until && env_.time.now() < *kept.until) return true;
  return kept.match.empty() ? !kept.until : is_deal_in_play(kept.match);
}

void Model::append(const store::Append& append) {
  env_.trace("disk", append.match, append.entry.body);
  StoredMatch& stored = matches_[append.match];
  const bool was_finished = stored.finished();
  expect(append.seq == next(stored.now().seq), Promise::once, "Entry {} of {} follows entry {}.",
         number_of(append.seq), append.match, stored.log().size());
  stored.append(match::read_stored(append.entry.body, append.seq));
  const Json body = match::write_entry(stored.log().back());
  if (const std::string& parent = stored.now().origin.parent; !parent.empty()) {
    expect(tournaments_.contains(parent) && tournament(parent)->games().contains(append.match),
           Promise::paired, "{} names {}, which did not pair it.", append.match, parent);
  }

  note_tag(body.at("action").value("tag", append.entry.key), append);
  for (const Json& event : body.at("events")) {
    const auto& type = event.at("type").get_ref<const std::string&>();
    if (type == "seated") note_tag(event.at("nonce").get<std::string>(), append);
    if (type == "created") note_secrets(append.match, event.at("sealed"));
    if (type == "took_back" || type == "rematched" || type == "revealed") env_.count(type);
  }
  if (const auto* offered = match::find_event<match::Offered>(stored.log().back())) {
    if (offered->secret) secrets_.try_emplace(to_hex(offered->secret->bytes));
  }
  if (body.at("action").at("type") == "resume") env_.count("clock excused for downtime");
  if (!stored.finished() || was_finished) return;
  env_.count("ended: " + stored.now().result->reason);
  note_ratings(append.match, stored);
}

void Model::append_to_tournament(const store::Append& append) {
  env_.trace("disk", append.match, append.entry.body);
  tournaments_.try_emplace(append.match, env_, append.match, matches_)
      .first->second.append(append.seq, parse_json(append.entry.body));
  note_tag(append.entry.key, append);
}

// A seek's nonce is its tag, so this is also what finds a seek that made two matches.
void Model::note_tag(const std::string& tag, const store::Append& append) {
  if (tag.empty()) return;
  const auto [first, added] = positions_.try_emplace(tag, LogPosition{append.match, append.seq});
  expect(added, Promise::once, "Request {} took effect at {} of {}, and again at {} of {}.", tag,
         number_of(first->second.seq), first->second.match, number_of(append.seq), append.match);
}

void Model::note_secrets(const std::string& match, const Json& sealed) {
  const auto embargo = matches_.at(match).now().traits().embargo();
  for (const char* name : {"secret", "second_secret"}) {
    if (!sealed.contains(name)) continue;
    Embargo& kept = secrets_[sealed.at(name).get<std::string>()];
    const auto sharers = dealt_with(match);
    expect(kept.match.empty() || std::ranges::count(sharers, kept.match) == 1, Promise::hidden,
           "One secret deals both {} and {}.", kept.match, match);
    kept = {match, embargo};
  }
  if (sealed.contains("day_secret"))
    secrets_[sealed.at("day_secret").get<std::string>()].until = embargo;
}

void Model::note_ratings(const std::string& id, const StoredMatch& match) {
  const Json& state = match.public_state();
  const games::Outcome& result = *match.now().result;
  // A tournament's game has no abort, so it may be resigned before both have moved.
  const bool too_short = !match.now().origin.parent.empty() && !match.now().is_under_way();
  const bool due = match.is_rated() && is_played_out(result.reason) && !too_short &&
                   !is_deleted(match.now().seated.first->player.id) &&
                   !is_deleted(match.now().seated.second->player.id);
  for (const Seat seat : match.now().seats()) {
    const Json& holder = state.at("seats").at(number_of(seat));
    const Json rating = holder.value("rating", Json::object());
    expect(rating.contains("change") == due, Promise::rated, "Match {} ended as '{}' with seat {}.",
           id, result.reason, to_text(holder));
    if (!due) continue;
    const std::string& player = match.now().seated[seat]->player.id;
    PoolRecord& record = records_[player][state.at("options").value("rule", "duel")];
    const int value = rating.at("value").get<int>();
    expect(value - rating.at("change").get<int>() == record.value, Promise::rated,
           "Match {} rates {}, whose rating was {}, from an older one.", id, to_text(holder),
           record.value);
    record.value = value;
    ++(!result.winner ? record.draws : result.winner == seat ? record.wins : record.losses);
  }
  if (due) env_.count("rated result");
}

}  // namespace inarow::simulation
