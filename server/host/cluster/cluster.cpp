#include "server/host/cluster/cluster.hpp"

#include "server/host/lobby/directory.hpp"
#include "server/host/lobby/lobby.hpp"
#include "server/host/match_router.hpp"

namespace inarow::host {
namespace {

// How long a start, or a reply, waits for a node that is slow.
constexpr Millis courtesy{2000};
// Time for a load balancer to notice, and for a node that was only paused to join again.
constexpr Millis outcast_time{3000};

template <class... Cases>
struct Overloaded : Cases... {
  using Cases::operator()...;
};
template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

}  // namespace

Cluster::Cluster(const Services& services, store::Membership& membership,
                 const ClusterWiring& wiring)
    : services_(services),
      membership_(membership),
      home_(wiring.courier),
      exchange_({wiring.bus, home_, services.time, services.real_time, membership.self(),
                 membership.key()},
                *this),
      lease_(services, membership, exchange_, wiring.keeper, wiring.lease,
             [this](std::vector<store::Member> members) {
               home_.post([this, members = std::move(members)] { meet(members); });
             }),
      visitors_(services, exchange_),
      feed_(services, membership, home_) {}

Instant Cluster::join() {
  exchange_.open();
  return lease_.take();
}

void Cluster::await_others(std::function<void()> done) {
  home_.post([this, done = std::move(done)] {
    others_reached_ = done;
    await_until_ = services_.real_time.now() + courtesy;
  });
}

void Cluster::pulse() {
  lease_.pulse();
  services_.router.prod();
  if (pulse_posted_.exchange(true)) return;
  home_.post([this] {
    pulse_posted_ = false;
    exchange_.pulse();
    feed_.pulse();
    end_surveys();
    const long tied = std::ssize(exchange_.ties());
    services_.gauges.nodes_reached = tied + (exchange_.hears() ? 1 : 0);
    // While PostgreSQL is down for all, nobody is struck off, and the ties hold.
    judge_belonging(is_serving() || tied > 0 || services_.gauges.nodes < 2);
    if (others_reached_ && (reaches_all() || services_.real_time.now() >= await_until_)) {
      std::exchange(others_reached_, nullptr)();
    }
  });
}

void Cluster::resign(std::function<void()> done) {
  // Behind the mail that tells the others.
  lease_.resign([this, done = std::move(done)] { home_.post(done); });
}

bool Cluster::is_out_of_reach(store::Node node) const {
  const std::lock_guard lock(mutex_);
  const auto member = std::ranges::find(members_, node, &store::Member::node);
  return member != members_.end() && member->serving && !exchange_.tie_to(node);
}

void Cluster::judge_belonging(bool belongs) {
  const Instant now = services_.real_time.now();
  if (belongs) {
    apart_since_.reset();
  } else if (!apart_since_) {
    apart_since_ = now;
  }
  outcast_ = apart_since_ && now - *apart_since_ >= outcast_time;
}

bool Cluster::does_chores() const {
  std::unique_lock lock(mutex_);
  const auto eldest = std::ranges::find(members_, true, &store::Member::serving);
  if (eldest == members_.end() || eldest->node != self()) return false;
  lock.unlock();
  return reaches_all();
}

bool Cluster::reaches_all() const {
  const std::lock_guard lock(mutex_);
  return !members_.empty() && std::ranges::all_of(members_, [this](const store::Member& member) {
    return member.node == self() || !member.serving || exchange_.tie_to(member.node);
  });
}

bool Cluster::knows_all_seekers() const {
  const auto introduced = [](const SharedTie& tie) { return tie->introduced.load(); };
  return reaches_all() && std::ranges::all_of(exchange_.ties(), introduced);
}

void Cluster::meet(std::vector<store::Member> members) {
  std::vector<store::Node> others;
  for (const store::Member& member : members) {
    if (member.node != self()) others.push_back(member.node);
  }
  exchange_.meet(others);
  exchange_.pulse();
  for (const store::Node node : visitors_.nodes()) {
    const auto member = std::ranges::find(members, node, &store::Member::node);
    const bool gone = member == members.end() || (!member->serving && !member->hears);
    if (gone && !exchange_.tie_to(node)) visitors_.dismiss(node);
  }
  services_.gauges.nodes = std::ssize(members);
  const std::lock_guard lock(mutex_);
  members_ = std::move(members);
}

void Cluster::tied(const SharedTie& tie) {
  visitors_.dismiss(tie->node);
  services_.lobby.introduce(
      [this, tie](mail::Message message) { exchange_.send(tie, std::move(message)); });
}

void Cluster::broken(const SharedTie& tie) {
  services_.router.prod_all();
  for (const std::string& player : services_.directory.forget(tie->node)) {
    services_.lobby.came_or_went(player);
  }
  services_.lobby.hear(tie->node, std::nullopt);
  for (auto& [call, survey] : surveys_) survey.awaited.erase(tie);
  end_surveys();
}

void Cluster::receive(const SharedTie& tie, mail::Message message) {
  const auto to_proxy = [&](std::string match) {
    services_.router.deliver(std::move(match), tie, std::move(message));
  };
  const auto ack = [this, tie](std::uint64_t call, std::size_t count) {
    exchange_.send(tie, mail::Ack{call, count});
  };
  std::visit(
      Overloaded{
          [&](mail::Request& request) { visitors_.serve(tie, std::move(request)); },
          [&](mail::Farewell& farewell) { visitors_.serve(tie, farewell); },
          [&](mail::Reply& reply) { to_proxy(reply.match); },
          [&](mail::Push& push) { to_proxy(push.frame->topic); },
          [&](mail::Moved& moved) { to_proxy(moved.match); },
          [&](mail::ReadChanges& read) { feed_.catch_up([ack, read] { ack(read.call, 0); }); },
          [&](mail::Notice& notice) {
            ack(notice.call, services_.directory.announce(notice.text, notice.key));
          },
          [&](mail::Ack& answer) {
            const auto found = surveys_.find(answer.call);
            if (found == surveys_.end()) return;
            found->second.sum += answer.count;
            found->second.awaited.erase(tie);
            if (found->second.awaited.empty()) end_surveys();
          },
          [&](mail::ReadRoster&) { lease_.hurry(); },
          [&](mail::Seeker& seeker) {
            services_.directory.set_elsewhere(seeker.player, tie->node, seeker.online);
            services_.lobby.came_or_went(seeker.player);
          },
          [&](mail::Introduced&) { tie->introduced = true; },
          // Any job makes a proxy, which claims it.
          [&](mail::Wanted& wanted) { services_.router.submit(wanted.match, {job::Inspect{}}); },
          [&](Digest& digest) { services_.lobby.hear(tie->node, std::move(digest)); }},
      message);
}

void Cluster::find_home_for(const std::string& match) {
  const std::lock_guard lock(mutex_);
  for (const store::Member& member : members_) {
    const SharedTie tie = member.serving ? exchange_.tie_to(member.node) : nullptr;
    if (tie) return exchange_.send(tie, mail::Wanted{match});
  }
}

void Cluster::spread_changes(std::function<void()> done) {
  survey([](std::uint64_t call) { return mail::ReadChanges{call}; },
         [done = std::move(done)](std::size_t) { done(); });
}

void Cluster::spread_notice(std::string text, std::string key,
                            std::function<void(std::size_t)> done) {
  survey(
      [text = std::move(text), key = std::move(key)](std::uint64_t call) {
        return mail::Notice{call, text, key};
      },
      std::move(done));
}

void Cluster::survey(std::function<mail::Message(std::uint64_t call)> question,
                     std::function<void(std::size_t)> done) {
  home_.post([this, question = std::move(question), done = std::move(done)] {
    const std::vector<SharedTie> ties = exchange_.ties();
    if (ties.empty()) return done(0);
    surveys_[++last_survey_] = {
        {ties.begin(), ties.end()}, 0, services_.real_time.now() + courtesy, done};
    for (const SharedTie& tie : ties) exchange_.send(tie, question(last_survey_));
  });
}

// In the order asked, which is nearly the order in which nodes answer.
void Cluster::end_surveys() {
  while (!surveys_.empty()) {
    const Survey& oldest = surveys_.begin()->second;
    if (!oldest.awaited.empty() && services_.real_time.now() < oldest.until) return;
    const auto ended = surveys_.extract(surveys_.begin());
    ended.mapped().done(ended.mapped().sum);
  }
}

}  // namespace inarow::host
