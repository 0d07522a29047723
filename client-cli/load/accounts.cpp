#include "client-cli/load/accounts.hpp"

#include "client-cli/connection/random.hpp"

namespace inarow::load {

std::array<std::size_t, 2> accounts_at(std::size_t table, std::size_t accounts) {
  const std::size_t first = 2 * table;
  const std::size_t gap = 1 + first / accounts % (accounts - 1);
  return {first % accounts, (first + gap) % accounts};
}

Registrar::Registrar(Hall& hall) : hall_(hall) { register_next(); }

void Registrar::check_patience() {
  if (done_) return;
  line_->check_silence(false);
  if (hall_.network.now() - waiting_since_ < hall_.settings.timeout) return;
  failed(no_progress(hall_.settings, line_->trouble()));
}

void Registrar::failed(const std::string& cause) {
  hall_.tally.note_fault("Registering: " + cause);
  line_->close();
  done_ = true;
}

void Registrar::register_next() {
  done_ = std::ssize(hall_.tokens) == hall_.settings.accounts;
  if (done_) return;
  constexpr std::size_t random_letters = 16;
  waiting_since_ = hall_.network.now();
  line_ = std::make_unique<Line>(hall_, static_cast<Line::Owner&>(*this),
                                 Line::Role{.server = hall_.tokens.size()});
  line_->request({{"type", "register"},
                  {"name", "load-" + client::random_word().substr(0, random_letters)},
                  {"password", client::random_word()}},
                 [this](const Field&) {
                   hall_.tokens.push_back(line_->token());
                   line_->close();
                   // Not at once, which would destroy the line inside its own call.
                   next_ = hall_.network.after(Millis{0}, [this] { register_next(); });
                 });
}

}  // namespace inarow::load
