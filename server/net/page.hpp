#pragma once

#include <filesystem>
#include <map>

#include "server/net/routes.hpp"

namespace inarow::net {

// The files of the web page, each hashed and compressed once. Immutable, so threads share it.
class Page {
 public:
  // The files built into the program and, over them, those of any folder. Throws BadInput.
  explicit Page(const std::filesystem::path& folder);

  [[nodiscard]] std::optional<HttpResponse> serve(const HttpRequest& request) const;

 private:
  struct File {
    std::string_view content_type;
    std::string_view cache_control;
    std::string etag;
    std::string plain;
    std::string gzipped;
  };

  void add(const std::string& name, std::string content, std::string_view cache_control);

  std::map<std::string, File> files_;  // By path.
};

}  // namespace inarow::net
