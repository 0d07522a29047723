#include "client-cli/connection/folders.hpp"

#include <pwd.h>
#include <sys/stat.h>

#include <cstdlib>
#include <utility>

namespace inarow::client {
namespace fs = std::filesystem;

fs::path data_folder() {
  // The XDG specification has a relative path ignored.
  const char* data = std::getenv("XDG_DATA_HOME");
  if (data != nullptr && data[0] == '/') return fs::path(data) / "inarow";
  const char* home = std::getenv("HOME");
  if (home == nullptr || home[0] == '\0') {
    const passwd* user = getpwuid(getuid());
    home = user != nullptr ? user->pw_dir : ".";
  }
  return fs::absolute(home) / ".local/share/inarow";
}

void make_private_folder(const fs::path& folder) {
  fs::path reached;
  for (const auto& part : folder) {
    reached /= part;
    if (mkdir(reached.c_str(), S_IRWXU) != 0 && errno != EEXIST) {
      throw std::system_error(errno, std::generic_category(), reached.string());
    }
  }
}

FileDraft::FileDraft(fs::path file)
    : file_(std::move(file)),
      draft_(file_.string() + ".part-XXXXXX"),
      out_(mkstemp(draft_.data())) {
  if (!out_) give_up();
}

FileDraft::~FileDraft() {
  if (out_) unlink(draft_.c_str());
}

void FileDraft::append(std::string_view content) {
  while (!content.empty()) {
    const auto written = write(out_.get(), content.data(), content.size());
    if (written < 0) give_up();
    content.remove_prefix(static_cast<std::size_t>(written));
  }
}

void FileDraft::commit() {
  if (fsync(out_.get()) != 0 || rename(draft_.c_str(), file_.c_str()) != 0) give_up();
  out_ = Descriptor();
}

void FileDraft::give_up() const {
  const int cause = errno;
  throw std::system_error(cause, std::generic_category(), file_.string());
}

void write_private_file(const fs::path& file, std::string_view content) {
  make_private_folder(file.parent_path());
  FileDraft draft(file);
  draft.append(content);
  draft.commit();
}

}  // namespace inarow::client
