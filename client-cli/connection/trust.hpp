#pragma once

#include <filesystem>

namespace inarow::client {

// Has every TLS connection of this process trust the certificates of a PEM file, besides the
// system's. Call it before the first. Throws BadInput, naming the file.
void trust_ca_file(const std::filesystem::path& file);

}  // namespace inarow::client
