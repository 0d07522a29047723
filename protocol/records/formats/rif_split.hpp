#pragma once

#include <pugixml.hpp>
#include <string_view>
#include <vector>

namespace inarow::records {

// A RIF database cut up so that pugixml never holds more than the tables and one game.
class RifParts {
 public:
  // Throws a Fault if what surrounds the games is not well-formed.
  explicit RifParts(std::string_view text);

  // The root element, without its games.
  [[nodiscard]] pugi::xml_node database() const { return tables_.document_element(); }
  // The text of each <game> element.
  [[nodiscard]] const std::vector<std::string_view>& games() const { return games_; }

 private:
  std::vector<std::string_view> games_;
  pugi::xml_document tables_;
};

// Throws a Fault if `text` is not well-formed. A node's offset_debug() then counts from its start.
void parse_xml(std::string_view text, pugi::xml_document& document);

}  // namespace inarow::records
