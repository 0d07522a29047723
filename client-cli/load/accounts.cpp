#include "client-cli/load/accounts.hpp"

#include "client-cli/connection/random.hpp"

namespace inarow::load {

std::array<std::size_t, 2> accounts_of(std::size_t worker, std::size_t accounts) {
  const std::size_t first = 2 * worker;
  const std::size_t gap = 1 + first / accounts % (accounts - 1);
  return {first % accounts, (first + gap) % accounts};
}

Json new_account() {
  constexpr std::size_t random_letters = 16;
  return {{"type", "register"},
          {"name", "load-" + client::random_word().substr(0, random_letters)},
          {"password", client::random_word()}};
}

Registrar::Registrar(RunState& run) : run_(run) { register_next(); }

void Registrar::check_timeouts() {
  if (done_) return;
  client_->check_silence(false);
  if (run_.network.now() - waiting_since_ < run_.settings.timeout) return;
  failed(no_progress(run_.settings, client_->trouble()));
}

void Registrar::failed(const std::string& cause) {
  run_.stats.note_fault("Registering: " + cause);
  client_->close();
  done_ = true;
}

void Registrar::register_next() {
  done_ = std::ssize(run_.tokens) == run_.settings.accounts;
  if (done_) return;
  waiting_since_ = run_.network.now();
  client_ = std::make_unique<Client>(run_, static_cast<Client::Owner&>(*this),
                                     Client::Role{.server = run_.tokens.size()});
  client_->request(new_account(), [this](const Field&) {
    run_.tokens.push_back(client_->token());
    client_->close();
    // Not at once, which would destroy the client inside its own call.
    next_ = run_.network.after(Millis{0}, [this] { register_next(); });
  });
}

}  // namespace inarow::load
