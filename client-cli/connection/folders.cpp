#include "client-cli/connection/folders.hpp"

#include <pwd.h>
#include <sys/stat.h>

#include <cstdlib>

#include "client-cli/connection/descriptor.hpp"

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

void write_private_file(const fs::path& file, std::string_view content) {
  make_private_folder(file.parent_path());
  std::string draft = file.string() + ".XXXXXX";
  const Descriptor out(mkstemp(draft.data()));
  while (out && !content.empty()) {
    const auto written = write(out.get(), content.data(), content.size());
    if (written < 0) break;
    content.remove_prefix(static_cast<std::size_t>(written));
  }
  if (out && content.empty() && fsync(out.get()) == 0 && rename(draft.c_str(), file.c_str()) == 0) {
    return;
  }
  const int cause = errno;
  if (out) unlink(draft.c_str());
  throw std::system_error(cause, std::generic_category(), file.string());
}

}  // namespace inarow::client
