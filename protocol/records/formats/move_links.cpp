#include "protocol/records/formats/move_links.hpp"

#include <algorithm>

#include "protocol/records/formats/move_text.hpp"
#include "protocol/records/formats/words.hpp"

namespace inarow::records {
namespace {

std::size_t link_start(std::string_view line) {
  const auto start = std::min({line.find("://"), line.find("/#"), line.find("/?")});
  return start < line.find('#') ? start : line.npos;
}

}  // namespace

bool has_link(std::string_view line) { return link_start(line) != line.npos; }

std::string_view moves_in_link(std::string_view line) {
  take(line, link_start(line));
  auto link = take(line, line.find_first_of(" \t"));
  // Not the path, where an id such as a1b2 would pass for moves.
  take(link, link.find_first_of("?#"));
  // A lone point may be an anchor, as in "#p12", but not after Gomocalc's "#/".
  const std::size_t least = link.starts_with("#/") ? 1 : 2;
  while (!link.empty()) {
    const auto part = take(link, link.find_first_of("?#/&=.)]>'"));
    if (count_of_moves(part) >= least) return part;
    take(link, 1);
  }
  return link;
}

}  // namespace inarow::records
