#include "protocol/records/formats/sgf_tree.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "common/core/text.hpp"
#include "protocol/records/formats/source.hpp"
#include "protocol/records/formats/words.hpp"

namespace inarow::records {
namespace {

// Nodes, values and subtrees together.
constexpr std::size_t max_main_line_parts = 200'000;
constexpr std::size_t max_parts = 4 * max_tree_nodes;

bool is_in_name(char c) { return is_letter(c) || is_digit(c); }

Fault unexpected(std::string_view text, std::string_view expected) {
  const auto line = take_line(text);
  return {line, fmt::format("expected {}, but found '{}'", expected, excerpt(line, 12))};
}

// Old files spell AB as AddBlack, and people type b for B.
std::string property_name(std::string_view word) {
  const bool has_capitals = std::ranges::any_of(word, is_upper);
  std::string name;
  for (const char c : word) {
    if (is_upper(c) || is_digit(c)) {
      name += c;
    } else if (!has_capitals) {
      name += static_cast<char>(c - 'a' + 'A');
    }
  }
  return name;
}

std::string_view take_value(std::string_view& text) {
  for (std::size_t i = 1; i < text.size(); ++i) {
    if (text[i] == ']') return take(text, i + 1).substr(1, i - 1);
    if (text[i] == '\\') ++i;
  }
  throw Fault(text, "this '[' is never closed");
}

// Not recursive, since some programs open a subtree for every move.
class TreeReader {
 public:
  explicit TreeReader(std::string_view& text) : text_(text) {}

  SgfTree read() {
    const auto start = text_;
    do {
      text_ = trim_front(text_);
      if (text_.empty()) {
        throw Fault(start, "the file ends before the ')' of the game that begins here");
      }
      step();
    } while (depth_ > 0);
    tree_.text = start.substr(0, start.size() - text_.size());
    return std::move(tree_);
  }

 private:
  void step() {
    const char c = text_.front();
    if (c == '(' || c == ')') {
      c == '(' ? open() : close();
    } else if (last_ == ')') {
      throw unexpected(text_, "'(' or ')' after a variation");
    } else if (c == ';') {
      add_node();
    } else {
      return read_property();
    }
    last_ = take(text_, 1).front();
  }

  void read_property() {
    const auto start = text_;
    const auto word = take_while(text_, is_in_name);
    text_ = trim_front(text_);
    if (std::ranges::none_of(word, is_letter) || !text_.starts_with('['))
      throw unexpected(start, "a property such as B[hh]");
    if (last_ == '(') add_node();
    last_ = ']';
    for (; text_.starts_with('['); text_ = trim_front(text_)) {
      const auto value = take_value(text_);
      if (!count_part()) continue;
      tree_.nodes.back().properties.push_back({property_name(word.substr(0, 32)), value});
    }
  }

  void open() {
    ++depth_;
    if (count_part()) branch_points_.push_back(current_);
  }

  void close() {
    --depth_;
    if (last_ == '(') add_node();
    // The main line takes each first subtree, so it ends at the first ')'.
    on_main_line_ = false;
    if (tree_.is_cut) return;
    current_ = branch_points_.back();
    branch_points_.pop_back();
  }

  void add_node() {
    if (!count_part()) return;
    if (!tree_.nodes.empty()) ++tree_.nodes[current_].children;
    tree_.nodes.push_back({text_.substr(0, 0), current_});
    current_ = tree_.nodes.size() - 1;
    if (on_main_line_) ++tree_.main_line;
  }

  // Whether there is room to store one more.
  bool count_part() {
    tree_.is_cut = ++parts_ > max_parts;
    if (!on_main_line_ || parts_ <= max_main_line_parts) return !tree_.is_cut;
    throw Fault(text_, fmt::format("a main line may have at most {} nodes and values",
                                   max_main_line_parts));
  }

  std::string_view& text_;
  SgfTree tree_;
  std::vector<std::size_t> branch_points_;
  std::size_t current_ = 0;
  int depth_ = 0;
  char last_ = '(';
  bool on_main_line_ = true;
  std::size_t parts_ = 0;
};

bool starts_tree(std::string_view text) {
  if (!take(text, 1).starts_with('(')) return false;
  text = trim_front(text);
  return text.starts_with(';') || (!take_while(text, is_letter).empty() && text.starts_with('['));
}

}  // namespace

std::optional<SgfTree> take_sgf_tree(std::string_view& text) {
  // Prose may stand between games. Nodes there mean that a stray ')' has cut a game short.
  for (; !text.empty() && !starts_tree(text); take(text, 1)) {
    const auto node = text.starts_with(';') ? trim_front(text.substr(1)) : text.substr(0, 0);
    if (auto rest = node; !take_while(rest, is_letter).empty() && rest.starts_with('[')) {
      throw Fault(text, "this node is outside any game: look for a ')' too many, or a missing '('");
    }
  }
  if (text.empty()) return std::nullopt;
  return TreeReader(text).read();
}

std::string sgf_text(std::string_view value) {
  std::string text;
  while (!value.empty()) {
    text += take(value, value.find('\\'));
    take(value, 1);
    const bool soft_break = value.starts_with('\n') || value.starts_with('\r');
    text += soft_break ? take_line(value) : take(value, 1);
  }
  return clean_text(text);
}

std::string sgf_value(std::string_view text) {
  std::string value = "[";
  for (const char c : text) {
    if (c == ']' || c == '\\') value += '\\';
    value += c;
  }
  return value + ']';
}

}  // namespace inarow::records
