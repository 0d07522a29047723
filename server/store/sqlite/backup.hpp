#pragma once

#include <filesystem>

// Each gives a whole, checked and private file, or throws Error and leaves nothing behind.
// Neither replaces a file.
namespace inarow::store {

// Copies the store as it is at one instant. A server may be running on it, and is not held up.
void back_up(const std::filesystem::path& folder, const std::filesystem::path& file);

// `folder` must hold no store, and no server may be using it.
void restore(const std::filesystem::path& file, const std::filesystem::path& folder);

}  // namespace inarow::store
