#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// SGF's syntax, with no knowledge of what a property means.
namespace inarow::records {

// One value of a property: AB[aa][bb] is two of these.
struct SgfProperty {
  std::string name;        // In upper case.
  std::string_view value;  // Still escaped.
};

using SgfNode = std::vector<SgfProperty>;

struct SgfTree {
  std::string_view text;
  std::vector<SgfNode> main_line;
  bool has_variations = false;
};

// Removes the next game tree from `text`. Empty at the end. Throws a Fault for broken syntax.
[[nodiscard]] std::optional<SgfTree> take_sgf_tree(std::string_view& text);

// A value as clean text, and the reverse with its brackets.
[[nodiscard]] std::string sgf_text(std::string_view value);
[[nodiscard]] std::string sgf_value(std::string_view text);

}  // namespace inarow::records
