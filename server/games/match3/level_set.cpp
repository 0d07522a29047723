#include "server/games/match3/level_set.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <utility>

#include "common/core/ascii.hpp"
#include "common/core/embedded_file.hpp"
#include "common/core/text.hpp"
#include "protocol/codec/file.hpp"

namespace inarow::embedded {
std::span<const EmbeddedFile> match3_levels();
}

namespace inarow::games {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t max_file_bytes = std::size_t{64} * 1024;
constexpr std::size_t max_files = 1000;

bool is_level_file(const fs::path& path) {
  const std::string extension = lower_case(path.extension().string());
  // Editors and macOS leave hidden files beside the real ones.
  return extension == ".json" && !path.filename().string().starts_with('.');
}

// Numbers are padded, so that "level9" comes before "level10".
std::string sort_key(const fs::path& path) {
  std::string key;
  std::string digits;
  for (const char c : path.filename().string()) {
    if (c >= '0' && c <= '9') {
      digits += c;
      continue;
    }
    if (!digits.empty()) key += fmt::format("{:0>20}", std::exchange(digits, {}));
    key += c;
  }
  return key;
}

std::vector<fs::path> level_files(const fs::path& folder) {
  const std::string shown = printable(folder.string());
  std::vector<std::pair<std::string, fs::path>> found;
  try {
    for (const auto& entry : fs::directory_iterator(folder)) {
      if (is_level_file(entry.path())) found.emplace_back(sort_key(entry.path()), entry.path());
      if (found.size() > max_files) {
        throw BadInput(fmt::format("{}: A folder may hold at most {} levels.", shown, max_files));
      }
    }
  } catch (const fs::filesystem_error& error) {
    throw BadInput(
        fmt::format("{}: Can't read the folder of levels: {}.", shown, error.code().message()));
  }
  std::sort(found.begin(), found.end());
  std::vector<fs::path> files;
  files.reserve(found.size());
  for (auto& entry : found) files.push_back(std::move(entry.second));
  return files;
}

// No string of a level means anything by the spaces around it.
void trim_strings(Json& value) {
  if (auto* text = value.get_ptr<std::string*>()) {
    text->erase(text->find_last_not_of(" \t") + 1);
    text->erase(0, text->find_first_not_of(" \t"));
  } else if (value.is_structured()) {
    for (Json& inner : value) trim_strings(inner);
  }
}

}  // namespace

LevelSet LevelSet::built_in() {
  LevelSet level_set;
  for (const EmbeddedFile& file : embedded::match3_levels()) level_set.add(file.name, file.content);
  return level_set;
}

void LevelSet::add_folder(const fs::path& folder) {
  LevelSet grown = *this;
  for (const fs::path& file : level_files(folder)) {
    grown.add(file.string(), read_text(file, max_file_bytes));
  }
  *this = std::move(grown);
}

const match3::Level* LevelSet::find(std::string_view id) const {
  const auto found = std::find_if(levels_.begin(), levels_.end(),
                                  [&](const match3::Level& level) { return level.id == id; });
  return found == levels_.end() ? nullptr : &*found;
}

Json LevelSet::summaries() const {
  Json list = Json::array();
  for (const match3::Level& level : levels_) list.push_back(level.summary);
  return list;
}

void LevelSet::add(std::string_view file_name, std::string_view text) {
  try {
    Json json = parse_json(text);
    trim_strings(json);
    const Field file(json);
    match3::Level level = match3::read_level(file);
    if (find(level.id) != nullptr) {
      file["id"].reject(fmt::format("is \"{}\", which another level has", level.id));
    }
    levels_.push_back(std::move(level));
  } catch (const BadInput& error) {
    throw BadInput(fmt::format("{}: {}", printable(file_name), error.what()));
  }
}

}  // namespace inarow::games
