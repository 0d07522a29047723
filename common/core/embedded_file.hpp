#pragma once

#include <span>
#include <string_view>

namespace inarow {

// A file that CMake's inarow_embed() has built into the program.
struct EmbeddedFile {
  std::string_view name;
  std::string_view content;
};

}  // namespace inarow
