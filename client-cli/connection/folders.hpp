#pragma once

#include <filesystem>
#include <string_view>

namespace inarow::client {

// $XDG_DATA_HOME/inarow, or ~/.local/share/inarow.
[[nodiscard]] std::filesystem::path data_folder();

// These throw std::system_error.

// Makes the folder and any missing above it, for their owner alone.
void make_private_folder(const std::filesystem::path& folder);

// Replaces the file in one step, with mode 0600. A crash leaves the old content or the new.
void write_private_file(const std::filesystem::path& file, std::string_view content);

}  // namespace inarow::client
