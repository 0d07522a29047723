#pragma once

#include <filesystem>
#include <fstream>

#include "protocol/codec/json.hpp"

namespace inarow::load {

// A file of what befell each client, a line of JSON an event. It holds no token and no password.
class History {
 public:
  explicit History(std::filesystem::path path);  // Throws BadInput.

  void note(std::size_t client, std::string_view event, Json detail);
  // Throws unless all has been written.
  void close();

 private:
  std::filesystem::path path_;
  std::ofstream file_;
};

}  // namespace inarow::load
