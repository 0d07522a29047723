#pragma once

#include <cstdio>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace inarow::cli {

// These throw for a place that can be seen not to work, before any time is spent on the input.
void check_output_file(const std::filesystem::path& path);
void check_output_folder(const std::filesystem::path& path);

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

// Output that waits in a nameless temporary file until all of it is known to be good.
class Spool {
 public:
  void append(std::string_view piece);

  // Replaces the file at `path` in one step. "-" is standard output.
  void save(const std::filesystem::path& path, std::string_view head, std::string_view tail);

  // Makes `folder` in one step, with a file for each piece.
  void save_apart(const std::filesystem::path& folder,
                  const std::function<std::string(std::size_t index)>& name_of);

 private:
  void rewind();
  void copy(std::size_t bytes, std::FILE* to, const std::filesystem::path& name);

  File file_{nullptr, &std::fclose};
  std::vector<std::size_t> sizes_;
};

}  // namespace inarow::cli
