#include "server/host/cluster/cluster.hpp"

#include "common/core/overloaded.hpp"

namespace inarow::host {
namespace {

// How long a start, or a reply, waits for a node that is slow.
constexpr Millis node_timeout{2000};
// Time for a load balancer to notice, and for a node that was only paused to join again.
constexpr Millis cut_off_time{3000};

// A cause does not cross a link, so each round follows work over one more. The longest way has
// four: a result goes to its tournament, the new round to a player's node, which asks its match.
constexpr int settling_rounds = 6;

}  // namespace

Cluster::Cluster(const ClusterServices& services, store::Membership& membership,
                 const ClusterWiring& wiring, std::span<Executor* const> threads)
    : services_(services),
      membership_(membership),
      home_(wiring.bus_thread),
      transport_({wiring.bus, home_, services.time, services.real_time, membership.self(),
                  membership.key()},
                 *this),
      lease_(services_, membership, transport_, wiring.lease_thread, wiring.lease,
             [this](std::vector<store::Member> members) {
               home_.post([this, members = std::move(members)] { set_members(members); });
             }),
      remote_peers_(services_, transport_),
      feed_(services_, membership, home_) {
  for (Executor* thread : threads) proxies_.emplace_back(services_, *this, *thread);
}

void Cluster::on_each_thread(void (Proxies::*task)()) {
  for (Proxies& proxies : proxies_) proxies.home().post(std::bind_front(task, &proxies));
}

Instant Cluster::join() {
  transport_.open();
  return lease_.take();
}

void Cluster::await_others(std::function<void()> done) {
  home_.post([this, done = std::move(done)] {
    others_reached_ = done;
    await_until_ = services_.real_time.now() + node_timeout;
  });
}

void Cluster::tick() {
  lease_.tick();
  on_each_thread(&Proxies::retry);
  if (tick_posted_.exchange(true)) return;
  home_.post([this] {
    tick_posted_ = false;
    transport_.tick();
    feed_.tick();
    end_polls();
    const long linked = std::ssize(transport_.links());
    services_.gauges.nodes_reached = linked + (transport_.bus_is_up() ? 1 : 0);
    // While PostgreSQL is down for all, nobody is struck off, and the links hold.
    update_cut_off(is_serving() || linked > 0 || services_.gauges.nodes < 2);
    if (others_reached_ && (reaches_all() || services_.real_time.now() >= await_until_)) {
      std::exchange(others_reached_, nullptr)();
    }
  });
}

void Cluster::unregister_node(std::function<void()> done) {
  // Behind the message that tells the others.
  lease_.unregister_node([this, done = std::move(done)] { home_.post(done); });
}

bool Cluster::is_out_of_reach(store::Node node) const {
  const std::lock_guard lock(mutex_);
  const auto member = std::ranges::find(members_, node, &store::Member::node);
  return member != members_.end() && member->serving && !transport_.link_to(node);
}

void Cluster::update_cut_off(bool belongs) {
  const Instant now = services_.real_time.now();
  if (belongs) {
    apart_since_.reset();
  } else if (!apart_since_) {
    apart_since_ = now;
  }
  cut_off_ = apart_since_ && now - *apart_since_ >= cut_off_time;
}

bool Cluster::is_leader() const {
  std::unique_lock lock(mutex_);
  const auto oldest = std::ranges::find(members_, true, &store::Member::serving);
  if (oldest == members_.end() || oldest->node != self()) return false;
  lock.unlock();
  return reaches_all();
}

bool Cluster::reaches_all() const {
  const std::lock_guard lock(mutex_);
  return !members_.empty() && std::ranges::all_of(members_, [this](const store::Member& member) {
    return member.node == self() || !member.serving || transport_.link_to(member.node);
  });
}

bool Cluster::knows_all_seekers() const {
  const auto has_initial_state = [](const SharedLink& link) {
    return link->has_initial_state.load();
  };
  return reaches_all() && std::ranges::all_of(transport_.links(), has_initial_state);
}

void Cluster::set_members(std::vector<store::Member> members) {
  std::vector<store::Node> others;
  for (const store::Member& member : members) {
    if (member.node != self()) others.push_back(member.node);
  }
  transport_.set_members(others);
  transport_.tick();
  for (const store::Node node : remote_peers_.nodes()) {
    const auto member = std::ranges::find(members, node, &store::Member::node);
    const bool gone = member == members.end() || (!member->serving && !member->bus_is_up);
    if (gone && !transport_.link_to(node)) remote_peers_.drop_node(node);
  }
  services_.gauges.nodes = std::ssize(members);
  const std::lock_guard lock(mutex_);
  members_ = std::move(members);
}

void Cluster::linked(const SharedLink& link) {
  remote_peers_.drop_node(link->node);
  services_.lobby.send_initial_state([this, link](const auto& announced, LobbySummary summary) {
    for (const auto& [player, presence] : announced)
      transport_.send(link, internode::Announcement{player, presence.online, presence.playing});
    transport_.send(link, internode::InitialStateSent{});
    transport_.send(link, std::move(summary));
  });
}

void Cluster::broken(const SharedLink& link) {
  on_each_thread(&Proxies::retry_all);
  for (const std::string& player : services_.directory.forget(link->node)) {
    services_.lobby.presence_changed(player);
  }
  services_.lobby.set_remote_summary(link->node, std::nullopt);
  for (auto& [call, poll] : polls_) poll.awaited.erase(link);
  end_polls();
}

void Cluster::receive(const SharedLink& link, internode::Message message) {
  const Cause::Scope scope(services_.barriers.begin());
  const auto to_proxy = [&](std::string topic) {
    Proxies& proxies = proxies_of(topic);
    proxies.home().post(
        [&proxies, topic = std::move(topic), link, message = std::move(message)]() mutable {
          proxies.deliver(topic, link, std::move(message));
        });
  };
  const auto ack = [this, link](std::uint64_t call, std::size_t count) {
    transport_.send(link, internode::Ack{call, count});
  };
  std::visit(
      Overloaded{
          [&](internode::Request& request) { remote_peers_.serve(link, std::move(request)); },
          [&](internode::Unsubscribe& request) { remote_peers_.serve(link, request); },
          [&](internode::Reply& reply) { to_proxy(reply.topic); },
          [&](internode::Push& push) { to_proxy(push.frame->topic); },
          [&](internode::Moved& moved) { to_proxy(moved.topic); },
          [&](internode::ReadChanges& read) { feed_.catch_up([ack, read] { ack(read.call, 0); }); },
          [&](internode::Notice& notice) {
            ack(notice.call, services_.directory.announce(notice.text, notice.key));
          },
          [&](internode::Ack& answer) {
            const auto found = polls_.find(answer.call);
            if (found == polls_.end()) return;
            found->second.sum += answer.count;
            found->second.awaited.erase(link);
            if (!found->second.awaited.empty()) return;
            const auto ended = polls_.extract(found);
            ended.mapped().done(ended.mapped().sum);
          },
          [&](internode::ReadRoster&) { lease_.renew_now(); },
          [&](internode::Announcement& news) {
            services_.directory.set_presence(news.player, link->node, {news.online, news.playing});
            services_.lobby.presence_changed(news.player);
          },
          [&](internode::Flush& flush) { ack(flush.call, 0); },
          [&](internode::Settle& settle) {
            services_.barriers.wait(home_, std::bind_front(ack, settle.call));
          },
          [&](Progress& progress) { services_.lobby.take_progress(std::move(progress)); },
          [&](internode::InitialStateSent&) { link->has_initial_state = true; },
          // Any job makes a proxy, which claims it.
          [&](internode::ClaimRequest& wanted) {
            services_.router.submit(wanted.topic, {match_command(job::Inspect{})});
          },
          [&](LobbySummary& summary) {
            services_.lobby.set_remote_summary(link->node, std::move(summary));
          }},
      message);
}

void Cluster::find_owner_for(const std::string& topic) {
  const std::lock_guard lock(mutex_);
  for (const store::Member& member : members_) {
    const SharedLink link = member.serving ? transport_.link_to(member.node) : nullptr;
    if (link) return transport_.send(link, internode::ClaimRequest{topic});
  }
}

void Cluster::send_progress(store::Node node, const Progress& progress) {
  if (const SharedLink link = transport_.link_to(node)) transport_.send(link, progress);
}

void Cluster::flush(const std::function<void()>& done) {
  poll([](std::uint64_t call) { return internode::Flush{call}; }, [done](std::size_t) { done(); });
}

void Cluster::settle(const std::function<void(bool)>& done) {
  settle(settling_rounds, services_.real_time.now() + Barriers::longest_wait, done);
}

void Cluster::settle(int rounds, Instant until, const std::function<void(bool)>& done) {
  const std::size_t asked = transport_.links().size();
  if (rounds == 0 || asked == 0) return done(true);
  const auto go_on = [this, rounds, until, done](bool settled) {
    settled&& services_.real_time.now() < until ? settle(rounds - 1, until, done) : done(false);
  };
  poll([](std::uint64_t call) { return internode::Settle{call}; },
       [this, asked, go_on](std::size_t settled) {
         settled < asked ? go_on(false) : services_.barriers.wait(home_, go_on);
       },
       Barriers::longest_wait);
}

void Cluster::broadcast_changes(const std::function<void()>& done) {
  poll([](std::uint64_t call) { return internode::ReadChanges{call}; },
       [done](std::size_t) { done(); });
}

void Cluster::broadcast_notice(const std::string& text, const std::string& key,
                               const std::function<void(std::size_t)>& done) {
  poll([text, key](std::uint64_t call) { return internode::Notice{call, text, key}; }, done);
}

void Cluster::poll(std::function<internode::Message(std::uint64_t call)> question,
                   std::function<void(std::size_t)> done, Millis more_time) {
  home_.post([this, question = std::move(question), done = std::move(done), more_time] {
    const std::vector<SharedLink> links = transport_.links();
    if (links.empty()) return done(0);
    polls_[++last_poll_] = {{links.begin(), links.end()},
                            0,
                            services_.real_time.now() + node_timeout + more_time,
                            done};
    for (const SharedLink& link : links) transport_.send(link, question(last_poll_));
  });
}

// Those that have waited long enough, or only for links that have broken.
void Cluster::end_polls() {
  const Cause::Scope scope(services_.barriers.begin());
  const Instant now = services_.real_time.now();
  std::erase_if(polls_, [now](const auto& entry) {
    const Poll& poll = entry.second;
    if (!poll.awaited.empty() && now < poll.until) return false;
    poll.done(poll.sum);
    return true;
  });
}

}  // namespace inarow::host
