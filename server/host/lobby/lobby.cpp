#include "server/host/lobby/lobby.hpp"

#include "server/host/lobby/pairing.hpp"
#include "server/host/runtime/latch.hpp"

namespace inarow::host {
namespace {

constexpr std::size_t seeks_shown = 50;
constexpr Millis summary_interval{200};
constexpr Millis seeker_grace = std::chrono::seconds{30};

SharedFrame news_of_closing(const std::string& seek, const std::optional<store::Pairing>& pairing) {
  return share({Frame::Kind::news, pairing ? wire::paired(seek, pairing->match, pairing->seat)
                                           : wire::seek_closed(seek)});
}

}  // namespace

Lobby::Lobby(const LobbyServices& services, Executor& home)
    : services_(services),
      home_(home),
      topic_(services, [this] { return view(); }),
      own_topics_(services, home, std::bind_front(&Lobby::announce, this)) {}

void Lobby::submit(Job job) {
  home_.post([this, job = std::move(job)] { topic_.serve(job); });
}

void Lobby::submit_own(Job job) {
  home_.post([this, job = std::move(job)] { own_topics_.serve(job); });
}

void Lobby::take_progress(Progress progress) {
  home_.post([this, progress = std::move(progress)] { own_topics_.take(progress); });
}

void Lobby::refresh(std::vector<std::string> players, std::optional<wire::SignOut> reason,
                    std::function<void()> done) {
  if (reason == wire::SignOut::deleted) services_.router.forget_players(players);
  using Found = std::vector<SeekerRows>;
  const auto read = [&directory = services_.directory, players, reason,
                     now = services_.time.now()](store::Reader& reader) {
    Found found;
    for (const std::string& player : players) {
      if (reason) directory.review(reader, player, *reason);
      found.push_back(read_seeker(reader, player, now));
    }
    return found;
  };
  services_.store.read<Found>(read, home_,
                              [this, players = std::move(players), reason,
                               done = std::move(done)](const OrRefusal<Found>& found) {
                                if (!found) {
                                  for (const std::string& player : players)
                                    stale_[player] = reason.value_or(stale_[player]);
                                  return done();
                                }
                                for (std::size_t i = 0; i < players.size(); ++i)
                                  take(players[i], found->at(i));
                                own_topics_.refresh(players, reason == wire::SignOut::deleted,
                                                    done);
                              });
}

void Lobby::take(const std::string& player, const SeekerRows& rows) {
  for (const std::string& seek : seekers_.seeks_of(player)) {
    const auto is_it = [&seek](const OpenSeek& open) { return open.seek.id == seek; };
    if (std::ranges::any_of(rows.open, is_it)) continue;
    const auto taken = std::ranges::find(rows.taken, seek, &store::SeekRow::id);
    services_.directory.tell(
        player, news_of_closing(seek, taken == rows.taken.end() ? std::nullopt : taken->pairing));
  }
  if (rows.open.empty() && !seekers_.has(player)) return;
  seekers_.set(player, rows.open);
  update_presence(player);
  services_.gauges.seeks = static_cast<long>(seekers_.seek_count());
  services_.gauges.lasting_seeks = static_cast<long>(seekers_.lasting_count());
  // After the rest of the refresh, which may take a rival's seek away.
  home_.post([this, player] { pair_if_possible(player); });
  topic_.changed();
}

void Lobby::update_presence(const std::string& player) {
  seekers_.set_online(player, services_.directory.is_online(player), services_.time.now());
  announce(player);
}

void Lobby::announce(const std::string& player) {
  if (is_bot(player)) set_listing(player, own_topics_.listing_of(player));
  Presence presence = own_topics_.presence_of(player);
  presence.online |= seekers_.has(player) && services_.directory.is_here(player);
  const bool is_news = std::exchange(announced_[player], presence) != presence;
  if (!presence.online) announced_.erase(player);
  if (!is_news) return;
  services_.directory.set_presence(player, {}, presence);
  services_.other_nodes.broadcast_presence(player, presence);
  own_topics_.presence_changed(player);
}

void Lobby::follow(const std::string& player, const std::string& seek) {
  using Row = std::optional<store::SeekRow>;
  home_.post([this, player, seek] {
    if (std::ranges::count(seekers_.seeks_of(player), seek) > 0) return;
    services_.store.read<Row>(
        [seek](store::Reader& reader) { return store::find_seek(reader, seek); }, home_,
        [this, player, seek](const OrRefusal<Row>& read) {
          const Row row = read ? *read : Row();
          if (!read || (row && row->open)) {
            unseen_[seek] = player;
          } else if (row) {
            services_.directory.tell(player, news_of_closing(seek, row->pairing));
          }
        });
  });
}

void Lobby::presence_changed(const std::string& player) {
  home_.post([this, player] {
    if (seekers_.has(player)) {
      update_presence(player);
      pair_if_possible(player);
    }
    own_topics_.presence_changed(player);
    summary_changed();
  });
}

void Lobby::list(const std::string& match, std::optional<Listing> listing) {
  home_.post([this, match, listing = std::move(listing)] { set_listing(match, listing); });
}

void Lobby::set_listing(const std::string& id, std::optional<Listing> listing) {
  if (!listings_.set(id, std::move(listing))) return;
  listings_told_ = false;
  summary_changed();
}

void Lobby::summary_changed() {
  if (services_.gauges.nodes > 1) untold_.add();
  topic_.changed();
}

void Lobby::set_remote_summary(store::Node node, std::optional<LobbySummary> summary) {
  home_.post([this, node, summary = std::move(summary)] {
    if (!summary) own_topics_.mark_all_stale();
    listings_.set_remote_summary(node, summary);
    topic_.changed();
  });
}

void Lobby::send_initial_state(
    std::function<void(const std::map<std::string, Presence>&, LobbySummary)> send) {
  home_.post([this, send = std::move(send)] {
    send(announced_, listings_.summary(told_online_, true));
    own_topics_.mark_all_stale();
  });
}

void Lobby::share_summary() {
  const long online = services_.gauges.players;
  const Instant now = services_.real_time.now();
  const bool is_news = online != told_online_ || !listings_told_;
  if (is_news && now < told_at_ + summary_interval) return;
  const Cause::Scope scope(untold_.take());
  if (!is_news) return;
  told_online_ = online;
  told_at_ = now;
  services_.other_nodes.broadcast_summary(
      listings_.summary(online, !std::exchange(listings_told_, true)));
}

void Lobby::refresh_everybody() {
  using Players = std::vector<std::string>;
  services_.store.read<Players>(
      [](store::Reader& reader) { return store::seekers(reader); }, home_,
      [this](const OrRefusal<Players>& seekers) {
        for (const Players& players :
             {seekers.value_or(Players{}), seekers_.all(), services_.directory.everybody()}) {
          for (const std::string& player : players) stale_.try_emplace(player);
        }
      });
}

void Lobby::catch_up() {
  home_.post([this] {
    topic_.catch_up();
    share_summary();
  });
}

void Lobby::sweep(std::function<void()> done) {
  home_.post([this, done = std::move(done)] {
    std::vector<Task> tasks;
    const bool closes =
        services_.other_nodes.is_leader() && services_.other_nodes.knows_all_seekers();
    for (const std::string& player : seekers_.away_since(services_.time.now() - seeker_grace)) {
      // The directory hears of a seeker on another node before this thread does.
      if (closes && !busy_.contains(player) && !services_.directory.is_online(player)) {
        tasks.push_back(closing_of(player));
      }
    }
    for (const std::string& player : seekers_.quick_seekers()) {
      if (auto pairing = find_pairing(player)) tasks.push_back(std::move(*pairing));
    }
    for (const auto& stale : std::exchange(stale_, {})) {
      tasks.emplace_back([this, stale](auto then) { refresh({stale.first}, stale.second, then); });
    }
    for (const auto& unseen : std::exchange(unseen_, {})) follow(unseen.second, unseen.first);
    tasks.emplace_back([this](auto then) { own_topics_.sweep(then); });
    const auto task_done = latch(tasks.size(), done);
    for (const Task& task : tasks) task(task_done);
  });
}

std::optional<Lobby::Task> Lobby::find_pairing(const std::string& player) {
  const auto pair = seekers_.find_pair(player, services_.time.now(), [this](const auto& candidate) {
    return !busy_.contains(candidate) && !stale_.contains(candidate);
  });
  if (!pair) return std::nullopt;
  // Every node finds the pair, and all but one would lose the race to make its match.
  const auto age = [](const Seek& seek) { return std::tie(seek.at, seek.id); };
  const Seek& newer = age(pair->first) < age(pair->second) ? pair->second : pair->first;
  const bool is_ours = services_.directory.is_online(newer.player)
                           ? announced_.contains(newer.player)
                           : services_.other_nodes.is_leader();
  if (!is_ours) return std::nullopt;
  busy_.insert({pair->first.player, pair->second.player});
  return [this, pair = *pair](std::function<void()> done) {
    transact(
        services_, home_,
        [this, pair](store::Reader& reader) {
          return plan_quick_pairing(reader, services_, pair.first, pair.second);
        },
        [this, pair, done = std::move(done)](const wire::Answer& answer) {
          const std::array players{pair.first.player, pair.second.player};
          for (const std::string& each : players) busy_.erase(each);
          // After a failure, the next sweep is soon enough.
          if (answer)
            std::ranges::for_each(players, [this](auto& each) { pair_if_possible(each); });
          done();
        });
  };
}

void Lobby::pair_if_possible(const std::string& player) {
  if (const auto pairing = find_pairing(player)) (*pairing)([] {});
}

Lobby::Task Lobby::closing_of(const std::string& player) {
  busy_.insert(player);
  // Seek by seek, since the player may be back with a new one before this is written.
  return [this, player, seeks = seekers_.seeks_of(player)](std::function<void()> done) {
    transact(
        services_, home_,
        [player, seeks, now = services_.time.now()](store::Reader& reader) {
          Plan plan{.changed = {player}};
          for (const store::SeekRow& seek : store::open_seeks_of(reader, player)) {
            if (seek.expires_at || std::ranges::count(seeks, seek.id) == 0) continue;
            plan.writes.emplace_back(store::CloseSeek{seek.id, now, {}, "away"});
          }
          return plan;
        },
        [this, player, done = std::move(done)](const wire::Answer&) {
          busy_.erase(player);
          done();
        });
  };
}

LobbyView Lobby::view() const {
  LobbyView view = seekers_.sample(seeks_shown);
  view.games = listings_.view(services_.gauges.players);
  return view;
}

}  // namespace inarow::host
