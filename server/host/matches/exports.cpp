#include "server/host/matches/exports.hpp"

#include "server/host/matches/match_log.hpp"
#include "server/host/players/secrets.hpp"
#include "server/host/players/transact.hpp"
#include "server/log/log.hpp"

namespace inarow::host {
namespace {

constexpr std::size_t piece_bytes = std::size_t{32} * 1024;
// So much of a log counts as one more record.
constexpr std::size_t bytes_per_record = std::size_t{256} * 1024;

}  // namespace

struct Exports::Export {
  std::string match;
  std::string address;
  Executor& home;
  match::RecordWriter writer;
  std::optional<store::OpenLog> log;
  std::string text;
  std::size_t uncounted_bytes = 0;
  Seq seq{};
};

void Exports::start(const std::string& match, const std::string& address,
                    std::optional<match::Conversion> conversion, Executor& home,
                    RecordPiece::Done done) {
  if (auto refusal = services_.rates.use(Counted::records, address))
    return done(fail(std::move(*refusal)));
  open(match, address, std::move(conversion), home, std::move(done));
}

void Exports::start_another(const std::string& match, const std::string& address, Executor& home,
                            RecordPiece::Done done, std::optional<match::Conversion> conversion) {
  services_.rates.charge(Counted::records, address);
  open(match, address, std::move(conversion), home, std::move(done));
}

void Exports::open(const std::string& match, const std::string& address,
                   std::optional<match::Conversion> conversion, Executor& home,
                   RecordPiece::Done done) {
  with_signing_seed(home, [this, match, address, conversion = std::move(conversion), &home,
                           done = std::move(done)](const OrRefusal<Secret>& seed) {
    if (!seed) return done(fail(seed.error()));
    queue({std::make_shared<Export>(
               Export{match, address, home, {match, *seed, services_.time.now(), conversion}}),
           done});
  });
}

void Exports::read_key(Executor& home, std::function<void(OrRefusal<std::string>)> done) {
  with_signing_seed(home, [done = std::move(done)](const OrRefusal<Secret>& seed) {
    done(seed.map(match::public_key));
  });
}

void Exports::with_signing_seed(Executor& home, std::function<void(OrRefusal<Secret>)> then) {
  std::unique_lock lock(mutex_);
  const auto known = signing_seed_;
  lock.unlock();
  if (known) return then(*known);
  transact(
      services_, home,
      [](store::Reader& reader) {
        const NamedSecret seed = signing_seed(reader);
        Plan plan{Json(to_hex(seed.secret.bytes))};
        seed.pin_in(plan.writes);
        return plan;
      },
      [this, then = std::move(then)](const wire::Answer& hex) {
        then(hex.map([this](const Json& seed) {
          const std::lock_guard held(mutex_);
          return signing_seed_.emplace(Field(seed).secret());
        }));
      });
}

// There is one task on the thread for each request that waits.
void Exports::queue(Request request) {
  std::list<std::string> turn{request.what->address};
  const std::lock_guard lock(mutex_);
  // First, so that running out of memory leaves a task too many, not a request with none.
  thread_.post([this] { take_turn(); });
  auto& requests = waiting_[turn.front()];
  requests.push_back(std::move(request));
  if (requests.size() == 1) turns_.splice(turns_.end(), turn);
  ++services_.gauges.exports;
}

void Exports::take_turn() {
  const Cause::Scope none({});
  std::unique_lock lock(mutex_);
  if (turns_.empty()) return;
  auto& requests = waiting_.at(turns_.front());
  const std::shared_ptr<Export> what = requests.front().what;
  lock.unlock();
  auto piece = advance(what);
  lock.lock();
  turns_.splice(turns_.end(), turns_, turns_.begin());
  // It stays first at its address, so that an address has only one half-made piece in memory.
  if (!piece) return thread_.post([this] { take_turn(); });
  RecordPiece::Done done = std::exchange(requests.front().done, nullptr);
  requests.pop_front();
  if (requests.empty()) {
    waiting_.erase(what->address);
    turns_.pop_back();
  }
  --services_.gauges.exports;
  lock.unlock();
  what->home.post(
      [done = std::move(done), made = std::move(*piece)]() mutable { done(std::move(made)); });
}

std::optional<OrRefusal<RecordPiece>> Exports::advance(const std::shared_ptr<Export>& what) try {
  using Made = OrRefusal<RecordPiece>;
  std::optional<store::OpenLog>& log = what->log;
  if (!log) {
    if (store::is_match_id(what->match)) log = store_.open_log(what->match);
    if (!log) return Made(fail(no_such_match()));
    if (!log->finished) return Made(fail(log->set_aside ? damaged_match() : match::not_over_yet()));
    if (log->embargoed)
      return Made(refuse(Code::not_playing, "This match's record is closed until its round ends."));
    require_known_format(log->format);
  }
  const auto bodies = log->next(piece_bytes);
  if (!bodies) return Made(fail(damaged_match()));
  for (const std::string& body : *bodies) {
    std::size_t& bytes = what->uncounted_bytes;
    for (bytes += store::cost_of_reading(body); bytes >= bytes_per_record;
         bytes -= bytes_per_record) {
      services_.rates.charge(Counted::records, what->address);
    }
    what->seq = next(what->seq);
    const auto text = what->writer.write(parse_entry(body, what->seq, log->seating));
    if (!text) return Made(fail(text.error()));
    what->text += *text;
    if (what->writer.is_complete()) return Made(RecordPiece{std::move(what->text)});
  }
  if (what->text.size() < piece_bytes / 2) return std::nullopt;
  return Made(RecordPiece{std::exchange(what->text, {}), [this, what](RecordPiece::Done done) {
                            queue({what, std::move(done)});
                          }});
} catch (const BadInput&) {
  return OrRefusal<RecordPiece>(fail(damaged_match()));
} catch (const std::exception& error) {
  log::error("a record can't be served", {{"cause", error.what()}});
  return OrRefusal<RecordPiece>(fail(unavailable()));
}

}  // namespace inarow::host
