#include "server/store/sqlite/backup.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>

#include "common/core/text.hpp"
#include "server/store/sqlite/folder_lock.hpp"
#include "server/store/sqlite/migrate.hpp"

namespace inarow::store {
namespace {

constexpr std::string_view store_file = "inarow.db";

void check_call(int status) {
  if (status < 0) throw Error(std::generic_category().message(errno));
}

void sync_to_disk(const std::filesystem::path& path) {
  const int descriptor = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
  check_call(descriptor);
  const int status = ::fsync(descriptor);
  ::close(descriptor);
  check_call(status);
}

// A file that gets its name only when it is whole.
class PartialFile {
 public:
  explicit PartialFile(const std::filesystem::path& target)
      : target_(std::filesystem::absolute(target)), path_(target_.string() + ".partial-XXXXXX") {
    const int descriptor = ::mkstemp(path_.data());
    check_call(descriptor);
    ::close(descriptor);
  }
  PartialFile(const PartialFile&) = delete;
  PartialFile& operator=(const PartialFile&) = delete;
  ~PartialFile() {
    ::unlink(path_.c_str());
    ::unlink((path_ + "-journal").c_str());
  }

  [[nodiscard]] const std::string& path() const { return path_; }

  void publish() {
    sync_to_disk(path_);
    int status = ::renameat2(AT_FDCWD, path_.c_str(), AT_FDCWD, target_.c_str(), RENAME_NOREPLACE);
    // NFS can't rename without replacing, and FAT has no links.
    if (status < 0 && errno != EEXIST) status = ::link(path_.c_str(), target_.c_str());
    check_call(status);
    sync_to_disk(target_.parent_path());
  }

 private:
  std::filesystem::path target_;
  std::string path_;
};

// Never migrates: a backup that a new version takes before an upgrade must suit the old one.
void check_kind(sqlite::Database& database) {
  std::size_t version = 0;
  if (auto row = database.query("PRAGMA user_version"); row.step()) version = row.integer(0);
  if (version == 0) throw Error("it is not an inarow database");
  const auto known = embedded::migrations();
  sqlite::migrate(database, known.first(std::min(version, known.size())));
}

void check_integrity(sqlite::Database& database) {
  auto verdict = database.query("PRAGMA integrity_check(1)");
  if (!verdict.step() || verdict.text(0) != "ok") {
    throw Error("it is damaged: " + excerpt(verdict.text(0), 200));
  }
}

// Not SQLite's backup interface, which would also copy the free pages that hold deleted data.
void copy_checked(sqlite::Database& source, const PartialFile& copy) {
  source.run("VACUUM INTO ?", copy.path());
  sqlite::Database made(copy.path());
  check_integrity(made);
}

}  // namespace

void back_up(const std::filesystem::path& folder, const std::filesystem::path& file) try {
  const std::filesystem::path live = std::filesystem::absolute(folder) / store_file;
  if (!is_regular_file(live))
    throw Error("it holds no store; name the server's --data or --config");
  if (file == "-" || is_directory(file)) throw Error("name a file to make");
  if (exists(file)) throw Error("that file exists, and a backup never replaces one");
  sqlite::Database source(live);
  check_kind(source);
  PartialFile copy(file);
  copy_checked(source, copy);
  copy.publish();
} catch (const std::runtime_error& error) {
  throw Error(fmt::format("can't back up '{}' to '{}': {}", printable(folder.string()),
                          printable(file.string()), error.what()));
}

void restore(const std::filesystem::path& file, const std::filesystem::path& folder) try {
  if (!is_regular_file(file)) throw Error("there is no such file");
  check_call(::access(file.c_str(), R_OK));
  sqlite::Database source(std::filesystem::absolute(file));
  check_kind(source);
  check_integrity(source);

  const sqlite::FolderLock lock(folder);
  // SQLite would apply a journal that is left over to the new file.
  for (const std::string_view suffix : {"", "-wal", "-journal"}) {
    const std::string name = fmt::format("{}{}", store_file, suffix);
    if (exists(folder / name)) {
      throw Error(fmt::format("the folder holds data ({}); move {}* away first", name, store_file));
    }
  }
  PartialFile copy(folder / store_file);
  copy_checked(source, copy);
  // Restored by root, the store must still be the server's.
  struct stat owner {};
  check_call(::stat(folder.c_str(), &owner));
  if (::geteuid() == 0) check_call(::chown(copy.path().c_str(), owner.st_uid, owner.st_gid));
  copy.publish();
} catch (const std::runtime_error& error) {
  throw Error(fmt::format("can't restore '{}' into '{}': {}", printable(file.string()),
                          printable(folder.string()), error.what()));
}

}  // namespace inarow::store
