#include "client-cli/terminal/canvas/text.hpp"

#include <utf8proc.h>

#include <algorithm>

namespace inarow::terminal {
namespace {

constexpr std::size_t max_glyph_bytes = 12;

bool is_dropped(utf8proc_int32_t code) {
  const auto category = utf8proc_category(code);
  const bool selector = code >= 0xFE00 && code <= 0xFE0F;
  const bool skin_tone = code >= 0x1F3FB && code <= 0x1F3FF;
  return selector || skin_tone || category == UTF8PROC_CATEGORY_CC ||
         category == UTF8PROC_CATEGORY_CF || category == UTF8PROC_CATEGORY_ZL ||
         category == UTF8PROC_CATEGORY_ZP;
}

bool may_break_between(const Glyph& before, const Glyph& after) {
  const bool closes =
      std::string_view("，。：；！？）、").find(after.text) != std::string_view::npos;
  return before.text == " " || after.text == " " || (after.width == 2 && !closes);
}

}  // namespace

std::vector<CodePoint> code_points_of(std::string_view text) {
  std::vector<CodePoint> all;
  while (!text.empty()) {
    utf8proc_int32_t code = 0;
    const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                         static_cast<utf8proc_ssize_t>(text.size()), &code);
    all.push_back(length > 0 ? CodePoint{code, text.substr(0, length)}
                             : CodePoint{-1, text.substr(0, 1)});
    text.remove_prefix(all.back().bytes.size());
  }
  return all;
}

std::vector<Glyph> glyphs_of(std::string_view text) {
  std::vector<Glyph> glyphs;
  for (const auto& [code, bytes] : code_points_of(text)) {
    if (code < 0) {
      glyphs.push_back({"?"});
    } else if (is_dropped(code)) {
      continue;
    } else if (const int width = utf8proc_charwidth(code); width > 0) {
      glyphs.push_back({std::string(bytes), width});
    } else if (!glyphs.empty() && glyphs.back().text.size() < max_glyph_bytes) {
      glyphs.back().text += bytes;
    }
  }
  return glyphs;
}

int width_of(std::string_view text) {
  int width = 0;
  for (const Glyph& glyph : glyphs_of(text)) width += glyph.width;
  return width;
}

std::string fit(std::string_view text, int width) {
  if (width_of(text) <= width) return std::string(text);
  std::string kept;
  int room = width - 2;
  for (const Glyph& glyph : glyphs_of(text)) {
    if ((room -= glyph.width) < 0) break;
    kept += glyph.text;
  }
  return kept + std::string(static_cast<std::size_t>(std::clamp(width, 0, 2)), '.');
}

std::vector<std::string> in_columns(const std::vector<std::vector<std::string>>& rows) {
  std::vector<int> widths;
  for (const auto& cells : rows) {
    widths.resize(std::max(widths.size(), cells.size()));
    for (std::size_t i = 0; i < cells.size(); ++i)
      widths[i] = std::max(widths[i], width_of(cells[i]));
  }
  std::vector<std::string> lines;
  for (const auto& cells : rows) {
    std::string& line = lines.emplace_back();
    for (std::size_t i = 0; i < cells.size(); ++i) {
      if (widths[i] > 0) line += cells[i] + std::string(widths[i] - width_of(cells[i]) + 2, ' ');
    }
    line.erase(line.find_last_not_of(' ') + 1);
  }
  return lines;
}

std::vector<std::string> wrap(std::string_view text, int width) {
  const auto glyphs = glyphs_of(text);
  std::vector<std::string> lines;
  for (std::size_t start = 0; start < glyphs.size();) {
    std::size_t end = start + 1;
    std::size_t last_break = 0;
    for (int used = glyphs[start].width; end < glyphs.size(); ++end) {
      if (may_break_between(glyphs[end - 1], glyphs[end])) last_break = end;
      if ((used += glyphs[end].width) > width) break;
    }
    if (end < glyphs.size() && last_break != 0) end = last_break;
    std::string& line = lines.emplace_back();
    for (; start < end; ++start) line += glyphs[start].text;
    while (line.ends_with(' ')) line.pop_back();
    while (start < glyphs.size() && glyphs[start].text == " ") ++start;
  }
  return lines;
}

}  // namespace inarow::terminal
