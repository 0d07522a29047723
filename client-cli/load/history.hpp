#pragma once

#include <fmt/core.h>

#include <chrono>
#include <filesystem>
#include <fstream>

#include "protocol/codec/json.hpp"

namespace inarow::load {

// A file of what befell each client, a line of JSON an event. It holds no token and no password.
class History {
 public:
  // Throws BadInput.
  explicit History(std::filesystem::path path) : path_(std::move(path)), file_(path_) {
    if (file_) return;
    throw BadInput(
        fmt::format("Can't write {}: {}", path_.string(), std::generic_category().message(errno)));
  }

  void note(std::size_t client, std::string_view event, Json detail) {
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

  // Throws unless all has been written.
  void close() {
    file_.close();
    if (!file_) throw std::runtime_error(path_.string() + " could not be written in full.");
  }

 private:
  std::filesystem::path path_;
  std::ofstream file_;
};

}  // namespace inarow::load
