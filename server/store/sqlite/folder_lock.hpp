#pragma once

#include <filesystem>

namespace inarow::store::sqlite {

// Makes the data folder, private to this user, and keeps other servers out of it until this
// object or the process is gone. Throws Error.
class FolderLock {
 public:
  explicit FolderLock(const std::filesystem::path& folder);
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock();

 private:
  int descriptor_ = -1;
};

}  // namespace inarow::store::sqlite
