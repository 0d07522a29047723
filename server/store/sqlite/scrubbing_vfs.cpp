// The offsets are those of https://www.sqlite.org/fileformat2.html
#include "server/store/sqlite/scrubbing_vfs.hpp"

#include <sqlite3.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdint>
#include <span>

namespace inarow::store::sqlite {
namespace {

constexpr int page_bytes = 4096;

std::atomic<sqlite3_vfs*> plain_vfs;
std::atomic<const sqlite3_io_methods*> plain_methods;

std::uint32_t big_endian(std::span<const unsigned char> bytes, int offset, int size) {
  std::uint32_t value = 0;
  for (const unsigned char byte : bytes.subspan(offset, size)) value = value << 8U | byte;
  return value;
}

// Whether a page's first byte tells a b-tree page from the rest. Those begin with a page number,
// which must be too small to pass for a type, unless auto-vacuum has added pointer maps.
bool pages_show_their_type(sqlite3_file* file) {
  std::array<unsigned char, 100> header{};
  return plain_methods.load()->xRead(file, header.data(), header.size(), 0) == SQLITE_OK &&
         big_endian(header, 16, 2) == page_bytes && big_endian(header, 28, 4) < 1U << 24U &&
         big_endian(header, 52, 4) == 0;
}

int write_scrubbed(sqlite3_file* file, const void* data, int size, sqlite3_int64 offset) {
  const auto write = plain_methods.load()->xWrite;
  if (size != page_bytes || offset % page_bytes != 0) return write(file, data, size, offset);
  std::array<unsigned char, page_bytes> page{};
  std::copy_n(static_cast<const unsigned char*>(data), page.size(), page.begin());
  const bool interior = page[0] == 2 || page[0] == 5;
  const bool leaf = page[0] == 10 || page[0] == 13;
  const std::uint32_t begin = (leaf ? 8 : 12) + 2 * big_endian(page, 3, 2);
  const std::uint32_t end = big_endian(page, 5, 2);
  if ((interior || leaf) && begin < end && end <= page.size() && pages_show_their_type(file)) {
    std::fill(page.begin() + begin, page.begin() + end, 0);
  }
  return write(file, page.data(), size, offset);
}

int open_scrubbed(sqlite3_vfs* /*own*/, const char* name, sqlite3_file* file, int flags,
                  int* opened_as) {
  const int status = plain_vfs.load()->xOpen(plain_vfs, name, file, flags, opened_as);
  // Not the WAL, whose pages have checksums.
  if (status != SQLITE_OK || (flags & SQLITE_OPEN_MAIN_DB) == 0) return status;
  static const sqlite3_io_methods scrubbing = [file] {
    plain_methods = file->pMethods;
    sqlite3_io_methods methods = *file->pMethods;
    methods.xWrite = write_scrubbed;
    return methods;
  }();
  if (file->pMethods == plain_methods) file->pMethods = &scrubbing;
  return status;
}

}  // namespace

const char* scrubbing_vfs() {
  static sqlite3_vfs vfs;
  [[maybe_unused]] static const int registered = [] {
    plain_vfs = sqlite3_vfs_find(nullptr);
    vfs = *plain_vfs;
    vfs.zName = "inarow";
    vfs.xOpen = open_scrubbed;
    return sqlite3_vfs_register(&vfs, 0);
  }();
  return vfs.zName;
}

}  // namespace inarow::store::sqlite
