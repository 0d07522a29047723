#pragma once

#include "client-cli/games/gomoku/position.hpp"

namespace inarow::engine {

// Tells a gomoku match in lines of text.
class Commentary {
 public:
  // What has happened since the last state. Throws BadInput.
  [[nodiscard]] std::vector<std::string> lines_for(const Field& state);

 private:
  std::vector<std::string> moves_;
  std::string first_color_ = "black";
  bool begun_ = false;
  bool ended_ = false;
};

}  // namespace inarow::engine
