#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "client-cli/connection/descriptor.hpp"

namespace inarow::client {

// $XDG_DATA_HOME/inarow, or ~/.local/share/inarow.
[[nodiscard]] std::filesystem::path data_folder();

// These throw std::system_error.

// Makes the folder and any missing above it, for their owner alone.
void make_private_folder(const std::filesystem::path& folder);

// Replaces a file in one step, with mode 0600. A crash leaves the old content or the new.
class FileDraft {
 public:
  explicit FileDraft(std::filesystem::path file);
  FileDraft(const FileDraft&) = delete;
  FileDraft& operator=(const FileDraft&) = delete;
  // Removes a draft that was not committed.
  ~FileDraft();

  [[nodiscard]] const std::string& path() const { return draft_; }
  void append(std::string_view content);
  void commit();

 private:
  [[noreturn]] void give_up() const;

  std::filesystem::path file_;
  std::string draft_;
  Descriptor out_;
};

// The same all at once, in a private folder.
void write_private_file(const std::filesystem::path& file, std::string_view content);

}  // namespace inarow::client
