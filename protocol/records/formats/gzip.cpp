#include "protocol/records/formats/gzip.hpp"

#define ZLIB_CONST
#include <fmt/core.h>
#include <zlib.h>

#include <array>
#include <memory>

namespace inarow::records {

Result<std::string, std::string> gunzip(std::string_view bytes, std::size_t most_bytes) {
  constexpr int gzip_only = 16;
  z_stream stream{.next_in = reinterpret_cast<const Bytef*>(bytes.data()),
                  .avail_in = static_cast<uInt>(bytes.size())};
  if (inflateInit2(&stream, gzip_only + MAX_WBITS) != Z_OK) throw std::bad_alloc();
  const std::unique_ptr<z_stream, int (*)(z_stream*)> ending(&stream, inflateEnd);
  std::string unpacked;
  std::array<char, 65536> piece;
  // The size in the trailer is no help: in a file that was cut short it is any number.
  for (;;) {
    stream.next_out = reinterpret_cast<Bytef*>(piece.data());
    stream.avail_out = piece.size();
    const int status = inflate(&stream, Z_NO_FLUSH);
    if (status == Z_BUF_ERROR) return fail(std::string("is a gzip file that ends too soon"));
    if (status != Z_OK && status != Z_STREAM_END) {
      return fail(std::string("is a damaged gzip file"));
    }
    const std::size_t length = piece.size() - stream.avail_out;
    if (unpacked.size() + length > most_bytes) break;
    unpacked.append(piece.data(), length);
    if (status != Z_STREAM_END) continue;
    // Files that were joined with cat are one.
    if (!is_gzip(bytes.substr(bytes.size() - stream.avail_in))) return unpacked;
    inflateReset(&stream);
  }
  return fail(fmt::format("unpacks to more than {} MiB. Unpack it first", most_bytes >> 20U));
}

}  // namespace inarow::records
