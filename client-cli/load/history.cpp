#include "client-cli/load/history.hpp"

#include <fmt/core.h>

#include <chrono>

namespace inarow::load {

History::History(std::filesystem::path path) : path_(std::move(path)), file_(path_) {
  if (file_) return;
  throw BadInput(
      fmt::format("Can't write {}: {}", path_.string(), std::generic_category().message(errno)));
}

void History::note(std::size_t client, std::string_view event, Json detail) {
  if (detail.is_object()) {
    detail.erase("token");
    detail.erase("password");
  }
  // Not the steady clock: it is read beside servers' logs and other runs' histories.
  const auto now = std::chrono::system_clock::now().time_since_epoch();
  file_ << fmt::format("{{\"at\":{},\"client\":{},\"{}\":{}}}\n",
                       std::chrono::floor<std::chrono::milliseconds>(now).count(), client, event,
                       to_text(detail));
}

void History::close() {
  file_.close();
  if (!file_) throw std::runtime_error(path_.string() + " could not be written in full.");
}

}  // namespace inarow::load
