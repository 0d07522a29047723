#pragma once

#include <cstddef>
#include <map>
#include <string>

#include "common/core/names.hpp"

namespace inarow::records {

// The formats that can be written. All of them can be read, and so can PlayOK's text and RenLib.
enum class Format { moves, psq, sgf, rif, json };

inline constexpr auto format_names = names<Format>("moves", "psq", "sgf", "rif", "json");

// What reading or writing left out or had to assume: each remark, and how many games it is about.
using Notes = std::map<std::string, std::size_t>;

}  // namespace inarow::records
