#include "server/host/exports.hpp"

#include "server/host/room/match_log.hpp"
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
};

void Exports::start(const std::string& match, const std::string& address,
                    match::RecordWriter writer, Executor& home, RecordPiece::Done done) {
  queue(
      {std::make_shared<Export>(Export{match, address, home, std::move(writer)}), std::move(done)});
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
    log = store_.open_log(what->match);
    if (!log) return Made(fail(no_such_match()));
    if (!log->finished) return Made(fail(log->set_aside ? damaged_match() : match::not_over_yet()));
    require_known_format(log->format);
  }
  const auto bodies = log->next(piece_bytes);
  if (!bodies) return Made(fail(damaged_match()));
  for (const std::string& body : *bodies) {
    std::size_t& bytes = what->uncounted_bytes;
    for (bytes += body.size(); bytes >= bytes_per_record; bytes -= bytes_per_record) {
      services_.gate.charge(Counted::records, what->address);
    }
    const auto text = what->writer.write(parse_entry(body, log->seating));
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
