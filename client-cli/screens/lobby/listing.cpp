#include "client-cli/screens/lobby/listing.hpp"

#include <climits>

#include <algorithm>
#include <iterator>
#include <optional>
#include <string>
#include <utility>
#include <vector>
#include "client-cli/games/catalog/catalog.hpp"
#include "client-cli/screens/lobby/own_matches.hpp"
#include "client-cli/screens/lobby/tournament_summary.hpp"
#include "client-cli/terminal/pane/match_view.hpp"
#include "client-cli/terminal/ui/list_screen.hpp"
#include "client-cli/terminal/words/lobby.hpp"
#include "client-cli/terminal/words/me.hpp"
#include "client-cli/terminal/words/tournament.hpp"

namespace inarow::terminal {
namespace {

constexpr int widest_poster = 16;
constexpr int widest_listed_player = 12;

using EntryKind = LobbyEntry::Kind;

void describe_seek(LobbyEntry& item, const Field& seek, const client::Session& session) {
  item.player = read_person(seek);
  item.urgent = item.kind == EntryKind::challenge;
  if (seek.find("commitment")) item.commitments = client::commitments_in(seek.json());
  std::string remark;
  if (const auto seat = seek.find("seat")) {
    remark = seat->seat() == Seat::first ? say::you_second() : say::you_first();
  }
  item.cells = {titled(*item.player, widest_poster), stakes_text(seek), terms_text(seek),
                item.player->id == session.player().id ? say::yours() : remark};
}

void describe_own_seek(LobbyEntry& item, const Field& seek, const client::Session& session) {
  if (const auto to = seek.find("to")) item.player = read_player(*to);
  std::string remark;
  if (const auto reason = seek.find("reason")) {
    remark = translate(say::seek_endings, reason->text(0, max_state_items));
  } else if (const auto expiry = seek.find("expires_at")) {
    remark = left_text(Instant{expiry->millis()}, session.server_time());
  }
  item.cells = {
      item.player ? say::to_player(titled(*item.player, widest_listed_player)) : say::to_anyone(),
      remark, stakes_text(seek), terms_text(seek)};
}

void describe_game(LobbyEntry& item, const Field& game, const client::Session& /*session*/) {
  for (const Field& seat : game["seats"].items(2)) {
    if (!seat.find("player")) continue;
    const Person person = read_person(seat);
    if (!item.player && !person.built_in) item.player = person;
    item.cells.push_back(titled(person, widest_listed_player));
  }
  item.cells.resize(2);
  item.cells.push_back(stakes_text(game));
  item.cells.push_back(terms_text(game));
}

std::vector<LobbyEntry> read_entries(const Json& all, EntryKind kind,
                                     const client::Session& session, auto describe) {
  std::vector<LobbyEntry> entries;
  for (const auto& entry : all.items()) {
    const Field item(entry.value(), "entry");
    entries.push_back({.id = entry.key(),
                       .kind = kind,
                       .rated = item["rated"].boolean(),
                       .at = item["at"].integer64(0, Field::max_exact)});
    describe(entries.back(), item, session);
  }
  std::ranges::stable_sort(entries, {}, &LobbyEntry::at);
  return entries;
}

std::vector<LobbyEntry> own_match_entries(const client::Session& session) {
  std::vector<LobbyEntry> entries;
  for (const OwnMatch& match : read_own_matches(session)) {
    entries.push_back({.id = match.id,
                       .kind = match.finished ? EntryKind::ended_match : EntryKind::own_match,
                       .player = match.rival && !match.rival->built_in ? match.rival : std::nullopt,
                       .cells = match.cells(session.server_time()),
                       .urgent = match.your_turn || !match.rival_offer.empty(),
                       .ticking = match.deadline.has_value()});
  }
  return entries;
}

std::vector<LobbyEntry> followed_entries(const client::Session& session) {
  std::vector<LobbyEntry> entries;
  for (const auto& entry : session.own("following").items()) {
    const Field item(entry.value(), "followed");
    if (!item["online"].boolean()) continue;
    const Person person = read_person(item);
    entries.push_back({entry.key(),
                       EntryKind::followed,
                       person,
                       {titled(person, widest_poster),
                        item["playing"].boolean() ? say::is_playing() : say::is_online()}});
  }
  std::ranges::stable_sort(entries, {}, [](const LobbyEntry& item) { return item.player->name; });
  return entries;
}

std::vector<LobbySection> own_sections(const client::Session& session) {
  std::vector<LobbySection> sections;
  const auto add = [&](const Phrase& title, std::vector<LobbyEntry> entries) {
    if (!entries.empty()) sections.push_back({title(entries.size()), std::move(entries)});
  };
  add(say::challenges_title,
      read_entries(session.own("challenges"), EntryKind::challenge, session, describe_seek));
  add(say::own_games_title, own_match_entries(session));
  auto seeks = read_entries(session.own("seeks"), EntryKind::own_seek, session, describe_own_seek);
  std::ranges::move(
      read_entries(session.own("closed_seeks"), EntryKind::closed_seek, session, describe_own_seek),
      std::back_inserter(seeks));
  add(say::own_seeks_title, std::move(seeks));
  add(say::following_title, followed_entries(session));
  return sections;
}

}  // namespace

Listing read_listing(const client::Session& session, Repeats repeats) {
  Listing listing{.sections = own_sections(session)};
  const client::Topic* topic = session.topic("lobby");
  if (topic == nullptr) return listing;
  const Field state(topic->replica.state(), "state");
  listing.online = state["online"].integer(0, INT_MAX);
  const auto is_hidden = [&](const LobbyEntry& item) {
    const bool is_seek = item.kind == EntryKind::seek;
    if (is_seek && session.own("blocked").contains(item.player->id)) return true;
    return repeats == Repeats::dropped && (is_seek ? item.player->id == session.player().id
                                                   : session.own("matches").contains(item.id));
  };
  const auto add = [&](const Phrase& title, const char* total, std::vector<LobbyEntry> entries,
                       const Phrase& if_empty) {
    const auto hidden = static_cast<int>(std::erase_if(entries, is_hidden));
    listing.sections.push_back(
        {title(state[total].integer(0, INT_MAX) - hidden), std::move(entries), if_empty()});
  };
  if (auto events = event_entries(session, Finished::dropped); !events.empty())
    listing.sections.push_back({say::event::title(events.size()), std::move(events)});
  add(say::seeks_title, "seeking",
      read_entries(state["seeks"].json(), EntryKind::seek, session, describe_seek),
      session.own("seeks").empty() ? say::no_seeks : say::no_other_seeks);
  add(say::games_title, "playing",
      read_entries(state["games"].json(), EntryKind::game, session, describe_game), say::no_games);
  return listing;
}

std::vector<std::string> plain_lines(const Listing& listing) {
  std::vector<std::string> lines{say::online(listing.online)};
  for (const LobbySection& section : listing.sections) {
    const auto cells = [&](std::size_t row, Look) {
      const LobbyEntry& item = section.entries[row];
      auto all = item.cells;
      if (item.kind == EntryKind::game || item.kind == EntryKind::own_match ||
          item.kind == EntryKind::ended_match || item.kind == EntryKind::tournament)
        all.push_back(item.id);
      return all;
    };
    lines.push_back(section.title);
    for (const std::string& line : aligned({.row = cells}, 0, section.entries.size(), {}))
      lines.push_back("  " + line);
  }
  return lines;
}

}  // namespace inarow::terminal
