#include "client-cli/commands/record_output.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <numeric>

namespace inarow::cli {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void cant_write(const fs::path& path, std::string_view cause) {
  const auto name = path == "-" ? "standard output" : fmt::format("'{}'", path.string());
  throw std::runtime_error(fmt::format("Can't write {}: {}.", name, cause));
}

void require(bool done, const fs::path& path) {
  if (!done) cant_write(path, std::strerror(errno));
}

void put(std::string_view text, std::FILE* file, const fs::path& name) {
  require(text.empty() || std::fwrite(text.data(), 1, text.size(), file) == text.size(), name);
}

File create(const fs::path& path, const fs::path& name) {
  File file(std::fopen(path.c_str(), "wb"), &std::fclose);
  require(file != nullptr, name);
  return file;
}

fs::file_status status_of(const fs::path& path) {
  std::error_code absent;
  return fs::status(path, absent);
}

// Such as /dev/null or a named pipe, which must be written into and not replaced.
bool is_stream(const fs::path& path) { return path == "-" || fs::is_other(status_of(path)); }

// With links followed, so that what they point to is replaced.
fs::path real_path(const fs::path& path) {
  std::error_code error;
  const auto real = fs::weakly_canonical(fs::absolute(path, error), error);
  if (error) cant_write(path, error.message());
  return real.has_filename() ? real : real.parent_path();
}

void check_parent(const fs::path& path) {
  if (path.empty()) cant_write(path, "the name is empty");
  const auto parent = real_path(path).parent_path();
  if (!fs::is_directory(status_of(parent))) cant_write(path, "its folder does not exist");
  require(access(parent.c_str(), W_OK) == 0, path);
}

fs::path temporary_folder() {
  const char* chosen = std::getenv("TMPDIR");
  return chosen != nullptr && *chosen != '\0' ? chosen : "/tmp";
}

// A place beside `target` to build its replacement in, removed whatever happens.
class Draft {
 public:
  explicit Draft(const fs::path& target) : name_(target), target_(real_path(target)) {
    auto pattern = (target_.parent_path() / ".inarow-XXXXXX").string();
    require(mkdtemp(pattern.data()) != nullptr, name_);
    folder_ = pattern;
  }
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft() {
    std::error_code ignored;
    fs::remove_all(folder_, ignored);
  }

  [[nodiscard]] fs::path path() const { return folder_ / "draft"; }

  void replace_target() const {
    if (const auto old = status_of(target_); fs::exists(old)) {
      fs::permissions(path(), old.permissions());
    }
    require(std::rename(path().c_str(), target_.c_str()) == 0, name_);
  }

 private:
  fs::path name_;
  fs::path target_;
  fs::path folder_;
};

}  // namespace

void check_output_file(const fs::path& path) {
  if (is_stream(path)) return;
  if (fs::is_directory(status_of(path)) || path.string().ends_with('/')) {
    cant_write(path, "it is a folder. Name a file, or add --split for a file for each game");
  }
  check_parent(path);
  require(!fs::exists(status_of(path)) || access(path.c_str(), W_OK) == 0, path);
}

void check_output_folder(const fs::path& path) {
  const auto status = status_of(path);
  std::error_code error;
  const bool is_free =
      !fs::exists(status) || (fs::is_directory(status) && fs::is_empty(path, error));
  if (path == "-" || !is_free || fs::equivalent(path, ".", error)) {
    cant_write(path, "--split makes a folder of its own, so name one that does not exist yet");
  }
  check_parent(path);
}

void Spool::append(std::string_view piece) {
  static const auto folder = temporary_folder();
  if (!file_) {
    auto pattern = (folder / "inarow-XXXXXX").string();
    const int descriptor = mkstemp(pattern.data());
    require(descriptor >= 0 && unlink(pattern.c_str()) == 0, folder);
    file_.reset(fdopen(descriptor, "w+b"));
    require(file_ != nullptr, folder);
  }
  put(piece, file_.get(), folder);
  sizes_.push_back(piece.size());
}

void Spool::save(const fs::path& path, std::string_view head, std::string_view tail) {
  rewind();
  const auto write_all = [&](std::FILE* file) {
    put(head, file, path);
    copy(std::accumulate(sizes_.begin(), sizes_.end(), std::size_t{0}), file, path);
    put(tail, file, path);
    require(std::fflush(file) == 0, path);
  };
  if (path == "-") return write_all(stdout);
  if (is_stream(path)) return write_all(create(path, path).get());
  const Draft draft(path);
  const auto file = create(draft.path(), path);
  write_all(file.get());
  require(fsync(fileno(file.get())) == 0, path);
  draft.replace_target();
}

void Spool::save_apart(const fs::path& folder,
                       const std::function<std::string(std::size_t index)>& name_of) {
  rewind();
  const Draft draft(folder);
  fs::create_directory(draft.path());
  for (std::size_t i = 0; i < sizes_.size(); ++i) {
    auto file = create(draft.path() / name_of(i), folder);
    copy(sizes_[i], file.get(), folder);
    require(std::fclose(file.release()) == 0, folder);
  }
  draft.replace_target();
}

void Spool::rewind() {
  require(!file_ || std::fseek(file_.get(), 0, SEEK_SET) == 0, temporary_folder());
}

void Spool::copy(std::size_t bytes, std::FILE* to, const fs::path& name) {
  std::array<char, 1 << 16> chunk;
  while (bytes > 0) {
    const auto count = std::fread(chunk.data(), 1, std::min(bytes, chunk.size()), file_.get());
    require(count > 0, name);
    put({chunk.data(), count}, to, name);
    bytes -= count;
  }
}

}  // namespace inarow::cli
