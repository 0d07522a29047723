#include "server/games/event.hpp"

namespace inarow::games {
namespace {

std::size_t values_in(const Json& value) {
  std::size_t count = 1;
  if (value.is_structured()) {
    for (const Json& member : value) count += values_in(member);
  }
  return count;
}

}  // namespace

std::size_t Event::weight() const {
  if (text_.empty()) return values_in(json_);
  // A value is the whole, or follows a comma, or is the first of a list or object.
  static constexpr auto leads_to_value = [] {
    std::array<std::uint8_t, 256> table{};
    table[','] = table['['] = table['{'] = 1;
    return table;
  }();
  std::size_t count = 1;
  for (const char c : text_) count += leads_to_value[static_cast<unsigned char>(c)];
  for (const std::string_view empty : {"[]", "{}"}) {
    for (auto at = text_.find(empty); at != std::string::npos; at = text_.find(empty, at + 2))
      --count;
  }
  return count;
}

}  // namespace inarow::games
