#include "server/host/topics/notes.hpp"

#include "server/host/runtime/latch.hpp"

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
        const Done answered = [delivered](const wire::Answer&) { delivered(); };
        for (const store::Note& note : notes)
          router_.submit(note.recipient, {note, nullptr, answered});
        delivered();
      });
}

}  // namespace inarow::host
