#include "server/net/page.hpp"

#include <fmt/core.h>
#include <zlib.h>

#include "common/core/digest.hpp"
#include "common/core/embedded_file.hpp"
#include "protocol/codec/file.hpp"
#include "protocol/codec/json.hpp"

namespace inarow::embedded {
std::span<const EmbeddedFile> page();
}  // namespace inarow::embedded

namespace inarow::net {
namespace {

constexpr std::size_t max_file_bytes = std::size_t{8} * 1024 * 1024;

constexpr auto policy =
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "manifest-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors "
    "'none'";

constexpr auto ask_again = "no-cache";
constexpr auto keep_for_good = "public, max-age=31536000, immutable";

// Empty for what is no part of a page.
std::string_view content_type_of(std::string_view name) {
  if (name.ends_with(".html")) return "text/html; charset=utf-8";
  if (name.ends_with(".css")) return "text/css; charset=utf-8";
  if (name.ends_with(".js")) return "text/javascript; charset=utf-8";
  if (name.ends_with(".webmanifest")) return "application/manifest+json";
  if (name.ends_with(".png")) return "image/png";
  return name.ends_with(".svg") ? "image/svg+xml" : "";
}

std::string gzip(std::string plain) {
  constexpr int window_bits_with_gzip_header = MAX_WBITS + 16;
  z_stream stream{};
  if (deflateInit2(&stream, Z_BEST_COMPRESSION, Z_DEFLATED, window_bits_with_gzip_header,
                   MAX_MEM_LEVEL, Z_DEFAULT_STRATEGY) != Z_OK) {
    throw std::bad_alloc();
  }
  // With this much room, one call is sure to finish.
  std::string packed(deflateBound(&stream, plain.size()), '\0');
  stream.next_in = reinterpret_cast<Bytef*>(plain.data());
  stream.avail_in = static_cast<uInt>(plain.size());
  stream.next_out = reinterpret_cast<Bytef*>(packed.data());
  stream.avail_out = static_cast<uInt>(packed.size());
  deflate(&stream, Z_FINISH);
  packed.resize(stream.total_out);
  deflateEnd(&stream);
  return packed;
}

}  // namespace

Page::Page(const std::filesystem::path& folder) {
  // Only here is `assets/` known to hold hashed names: a folder's own may mean anything.
  for (const EmbeddedFile& file : embedded::page()) {
    add(std::string(file.name), std::string(file.content),
        file.name.starts_with("assets/") ? keep_for_good : ask_again);
  }
  if (folder.empty()) return;
  if (!is_regular_file(folder / "index.html")) {
    throw BadInput(fmt::format("'{}' holds no index.html.", folder.string()));
  }
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    const std::string name = entry.path().lexically_relative(folder).generic_string();
    if (entry.is_regular_file() && !content_type_of(name).empty()) {
      add(name, read_file(entry.path(), max_file_bytes), ask_again);
    }
  }
}

void Page::add(const std::string& name, std::string content, std::string_view cache_control) {
  File& file = files_[name == "index.html" ? "/" : "/" + name];
  file.content_type = content_type_of(name);
  file.cache_control = cache_control;
  // Weak, as it stands for both encodings.
  file.etag = fmt::format("W/\"{}\"", to_hex(sha256(content)).substr(0, 20));
  file.gzipped = gzip(content);
  file.plain = std::move(content);
}

std::optional<HttpResponse> Page::serve(const HttpRequest& request) const {
  const auto found = files_.find(request.path);
  if (found == files_.end()) return std::nullopt;
  const File& file = found->second;
  HttpResponse response{200,
                        "",
                        std::string(file.content_type),
                        {{"ETag", file.etag},
                         {"Cache-Control", std::string(file.cache_control)},
                         {"Vary", "Accept-Encoding"},
                         {"Content-Security-Policy", policy},
                         {"Referrer-Policy", "no-referrer"}}};
  if (request.if_none_match.find(file.etag) != std::string::npos) {
    response.status = 304;
  } else if (request.accepts_gzip) {
    response.body = file.gzipped;
    response.headers.emplace_back("Content-Encoding", "gzip");
  } else {
    response.body = file.plain;
  }
  return response;
}

}  // namespace inarow::net
