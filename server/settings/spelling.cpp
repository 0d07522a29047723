#include "server/settings/spelling.hpp"

#include <algorithm>
#include <numeric>

namespace inarow::settings {
namespace {

std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t i = 1; i < row.size(); ++i) {
      const std::size_t replaced = diagonal + (letter == to[i - 1] ? 0 : 1);
      diagonal = row[i];
      row[i] = std::min({replaced, row[i] + 1, row[i - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

std::vector<std::string_view> items_of(std::string_view text) {
  std::vector<std::string_view> items;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find_first_of(", \t\n"), text.size());
    if (const auto item = stripped(text.substr(0, end)); !item.empty()) items.push_back(item);
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return items;
}

std::string_view nearest(std::string_view typed, const std::vector<std::string_view>& names) {
  constexpr std::size_t longest_name = 64;
  if (typed.size() < 3 || typed.size() > longest_name) return {};
  const auto distance = [&](std::string_view name) { return edit_distance(typed, name); };
  const std::string_view best = std::ranges::min(names, {}, distance);
  if (distance(best) <= std::max<std::size_t>(2, typed.size() / 3)) return best;
  const auto related = std::ranges::find_if(names, [&](std::string_view name) {
    return name.find(typed) != std::string_view::npos || typed.find(name) != std::string_view::npos;
  });
  return related == names.end() ? std::string_view() : *related;
}

}  // namespace inarow::settings
