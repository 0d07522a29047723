#include "server/host/moderation/reviewer.hpp"

#include "server/host/matches/match_log.hpp"
#include "server/log/log.hpp"
#include "server/log/out_of_memory.hpp"

namespace inarow::host {
namespace {

constexpr Millis poll_interval = std::chrono::seconds{1};
// The budget of so long can be saved up, so that a few games are reviewed at once.
constexpr Rate saved_budget{1, std::chrono::minutes{2}};
// Time is taken by the wall, and one that took longer was starved by other threads.
constexpr Millis longest_charged = std::chrono::seconds{5};

constexpr Millis yielding_time = std::chrono::seconds{2};
// The game is then passed over, so that it holds up no other.
constexpr int most_tries = 10;

ReviewedMatch review_log(const std::string& id, const StoreQueue::Log& rows,
                         const bots::Yield& yield) try {
  if (!rows) return {id};
  require_known_format(rows->format);
  std::vector<match::Entry> log;
  for (const store::EntryRow& row : rows->entries)
    log.push_back(parse_entry(row.body, static_cast<Seq>(log.size() + 1), rows->seating));
  const auto reviews = review::review_match(log, yield);
  ReviewedMatch reviewed{id};
  for (const Seat seat : both_seats)
    reviewed.by_player[rows->seating[seat].value().id] = reviews[seat];
  for (const match::Entry& entry : log) {
    if (match::find_event<match::Ended>(entry) != nullptr)
      reviewed.given_up = match::find_event<match::Played>(entry) == nullptr;
  }
  return reviewed;
} catch (const std::bad_alloc&) {
  throw;
} catch (const std::exception& error) {
  log::error("a match can't be reviewed", {{"match", id}, {"cause", error.what()}});
  return {id};
}

}  // namespace

void Reviewer::poll() {
  const Instant now = services_.real_time.now();
  if (now < next_poll_ || working_.exchange(true)) return;
  next_poll_ = now + poll_interval;
  take_next();
}

void Reviewer::take_next() {
  services_.store.read<store::Backlog>(
      [](store::Reader& reader) { return store::backlog(reader); }, home_,
      [this](const OrRefusal<store::Backlog>& backlog) {
        if (backlog) {
          services_.gauges.reviews = backlog->reviews;
          services_.gauges.open_cases = backlog->open_cases;
        }
        const bool may_work = services_.limits.review_cpu > 0 &&
                              budget_.debt(saved_budget, services_.real_time.now()) <= Millis{};
        if (backlog && !backlog->next.empty() && may_work) return review(backlog->next);
        working_ = false;
      });
}

void Reviewer::review(const std::string& match) {
  services_.store.read<StoreQueue::Log>(
      [match](store::Reader& reader) { return reader.find_match(match); }, thinker_,
      [this, match](const OrRefusal<StoreQueue::Log>& rows) {
        const Instant began = services_.real_time.now();
        ReviewedMatch reviewed{match};
        // Even at the lowest priority, Linux now and then gives a thread a busy core for a whole
        // tick. But one that always yields would get nowhere on a machine that is never idle.
        const auto yield = [&] {
          if (services_.real_time.now() < began + yielding_time) thinker_.yield();
        };
        const bool failed =
            !rows || log::runs_out_of_memory([&] { reviewed = review_log(match, *rows, yield); });
        const Millis took = std::min(services_.real_time.now() - began, longest_charged);
        budget_.charge(took * 100 / services_.limits.review_cpu, began);
        if (failed && ++failures_ < most_tries) {
          working_ = false;
          return;
        }
        if (failed) log::error("a match can't be read for review", {{"match", match}});
        failures_ = 0;
        home_.post([this, reviewed = std::move(reviewed)] { store(reviewed); });
      });
}

void Reviewer::store(ReviewedMatch reviewed) {
  transact(
      services_, home_,
      [this, reviewed = std::move(reviewed)](store::Reader& reader) {
        return plan_findings(reader, reviewed, services_.time.now());
      },
      [this](const wire::Answer& opened) {
        if (!opened) {
          working_ = false;
          return;
        }
        for (const Json& one : *opened) {
          log::info("the review opened a case", {{"case", one.at("case").get<std::string>()},
                                                 {"kind", one.at("kind").get<std::string>()},
                                                 {"player", one.at("player").get<std::string>()}});
        }
        take_next();
      });
}

}  // namespace inarow::host
