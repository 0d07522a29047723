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

struct SgfNode {
  std::string_view place;
  std::size_t parent = 0;
  std::size_t children = 0;
  std::vector<SgfProperty> properties;
};

struct SgfTree {
  std::string_view text;
  std::vector<SgfNode> nodes;  // In the file's order, so the main line comes first.
  std::size_t main_line = 0;   // How many nodes it has.
  bool is_cut = false;         // The last variations were too many to store.
};

// Removes the next game tree from `text`. Empty at the end. Throws a Fault for broken syntax.
[[nodiscard]] std::optional<SgfTree> take_sgf_tree(std::string_view& text);

// A value as clean text, and the reverse with its brackets.
[[nodiscard]] std::string sgf_text(std::string_view value);
[[nodiscard]] std::string sgf_value(std::string_view text);

}  // namespace inarow::records
