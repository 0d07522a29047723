#include "server/host/topics/notes.hpp"

#include "server/host/runtime/latch.hpp"
#include "server/log/log.hpp"

namespace inarow::host {

void Notes::sweep(std::function<void()> done) {
  using Found = std::vector<store::Note>;
  constexpr int notes_per_sweep = 256;
  if (sweeping_.exchange(true)) return done();
  runtime_.store.read<Found>(
      [](store::Reader& reader) { return store::notes(reader, notes_per_sweep); }, home_,
      [this, done = std::move(done)](const OrRefusal<Found>& found) {
        const Found notes = found.value_or(Found{});
        const auto delivered = latch(notes.size() + 1, [this, done] {
          sweeping_ = false;
          done();
        });
        for (const store::Note& note : notes) deliver(note, delivered);
        delivered();
      });
}

void Notes::deliver(const store::Note& note, std::function<void()> done) {
  Done answered = [this, note, done = std::move(done)](const wire::Answer& answer) {
    if (answer || answer.error().retryable()) return done();
    // Or it would hold up newer notes for ever.
    log::warning("a note is dropped, as its recipient is gone",
                 {{"from", note.sender}, {"to", note.recipient}});
    runtime_.store.write({store::TakeNote{note.recipient, note.sender}}, home_,
                         [done](store::Outcome) { done(); });
  };
  router_.submit(note.recipient, {note, nullptr, std::move(answered)});
}

}  // namespace inarow::host
