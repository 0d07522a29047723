#include "client-cli/commands/passwords.hpp"

#include <unistd.h>

#include <iostream>
#include <sstream>

#include "client-cli/terminal/words/account.hpp"
#include "protocol/codec/file.hpp"

namespace inarow::cli {
namespace {

namespace say = terminal::say;

constexpr std::size_t max_piped_bytes = 16'384;

}  // namespace

Passwords::Passwords(Context& context, const std::optional<client::Address>& server, bool insecure)
    : context_(context), insecure_(insecure) {
  if (server && is_exposed(*server)) warning_ = say::exposed(to_string(*server));
  if (isatty(STDIN_FILENO) != 0) return;
  std::istringstream lines(read_text("-", max_piped_bytes));
  piped_.emplace();
  for (std::string line; std::getline(lines, line);) {
    if (!line.empty()) piped_->push_back(line);
  }
}

std::string Passwords::current() { return next(say::ask_password()); }

std::string Passwords::fresh() {
  std::string password = next(say::ask_new_password());
  if (!piped_ && next(say::ask_again()) != password)
    throw std::runtime_error(say::passwords_differ());
  return password;
}

std::string Passwords::next(const std::string& question) {
  if (!warning_.empty()) {
    std::cerr << std::exchange(warning_, "") << (piped_ ? "" : " " + say::exposed_way_out())
              << '\n';
    if (piped_ && !insecure_) throw std::runtime_error(say::needs_insecure());
  }
  std::string password;
  if (!piped_) {
    password = context_.ask(question, terminal::Echo::off);
  } else if (!piped_->empty()) {
    password = std::move(piped_->front());
    piped_->pop_front();
  }
  if (password.empty()) throw std::runtime_error(say::no_password());
  return password;
}

}  // namespace inarow::cli
