#include <fmt/core.h>

#include <algorithm>

#include "protocol/codec/encoding.hpp"
#include "protocol/records/formats/formats.hpp"
#include "protocol/records/formats/words.hpp"
#include "protocol/records/main_line.hpp"

namespace inarow::records {
namespace {

constexpr std::string_view renlib_mark = "\xFFRenLib\xFF";
constexpr std::size_t renlib_header_bytes = 20;
constexpr int renlib_size = 15;

// After its header, a library lists its nodes depth first, in words of two bytes: a point and its
// flags, perhaps more flags, then the texts that the flags announce.
struct LibraryNode {
  enum Flag : unsigned {
    has_more_flags = 0x01,
    is_no_move = 0x02,
    has_comment = 0x08,
    is_marked = 0x10,
    has_old_comment = 0x20,
    is_leaf = 0x40,
    has_sibling = 0x80,
    has_label = 0x100,
  };

  [[nodiscard]] bool says(Flag flag) const { return (flags & flag) != 0; }

  std::string_view place;
  std::optional<Point> at;
  unsigned flags = 0;
  std::string comment;
  std::string label;
};

class LibraryReader {
 public:
  explicit LibraryReader(Source& source)
      : source_(source),
        rest_(source.text),
        decoder_(source.options.encoding.empty() ? "UTF-8" : source.options.encoding) {}

  GameRecord read() {
    const auto version = take_bytes(renlib_header_bytes).substr(renlib_mark.size(), 2);
    if (version[0] > 3) {
      throw Fault(version, fmt::format("RenLib's version {} is newer than 3, which can be read",
                                       static_cast<int>(version[0])));
    }
    read_nodes();
    if (decoder_.failed()) source_.note(charset_advice(decoder_.charset()));
    GameRecord game{renlib_size};
    const auto objection = set_tree(game, std::move(tree_));
    if (!objection.empty()) throw Fault(source_.text, "on the main line, " + objection);
    return game;
  }

 private:
  void read_nodes() {
    // Only a root with something to say is stored, as a node with no point.
    const bool has_root = rest_.starts_with('\0');
    const LibraryNode root = has_root ? take_node() : LibraryNode{};
    add({.comment = root.comment}, root.place);
    std::vector<std::size_t> parents;  // Of the nodes to come, the next one last.
    if (!root.says(LibraryNode::is_leaf) && !rest_.empty()) parents.push_back(0);
    while (!parents.empty()) {
      const LibraryNode node = take_node();
      if (tree_.size() == max_tree_nodes) return source_.note(variations_over_limit);
      const std::size_t parent = parents.back();
      if (!node.says(LibraryNode::has_sibling)) parents.pop_back();
      if (node.at && !node.label.empty()) add_label(node, parent);
      if (!node.says(LibraryNode::is_leaf)) {
        parents.push_back(add_move(node, parent));
      } else if (!node.says(LibraryNode::is_no_move)) {
        add_move(node, parent);
      } else if (!node.comment.empty()) {
        source_.note("comments on labels are left out");
      }
    }
    if (rest_.find_first_not_of('\0') != rest_.npos) {
      source_.note("what follows the library's tree is left out");
    }
  }

  // RenLib shows it before the move is made.
  void add_label(const LibraryNode& node, std::size_t parent) {
    Mark label{*node.at, MarkKind::label, node.label};
    const auto objection = tree_.objection_to(label);
    if (!objection.empty()) throw Fault(node.place, objection);
    tree_.add_mark(parent, std::move(label));
  }

  std::size_t add_move(const LibraryNode& node, std::size_t parent) {
    const auto& before = tree_[parent].move;
    TreeNode added{.parent = parent,
                   .move = TreeMove{before ? opposite(before->color) : Color::black, node.at},
                   .comment = node.comment};
    if (node.at && node.says(LibraryNode::is_marked)) {
      added.marks.push_back({*node.at, MarkKind::triangle});
    }
    return add(std::move(added), node.place);
  }

  std::size_t add(TreeNode node, std::string_view place) {
    const auto objection = tree_.objection_to(node);
    if (!objection.empty()) throw Fault(place, objection);
    return tree_.add(std::move(node));
  }

  LibraryNode take_node() {
    LibraryNode node{take_bytes(2)};
    const int point = static_cast<unsigned char>(node.place[0]);
    node.flags = static_cast<unsigned char>(node.place[1]);
    if (point != 0) {
      node.at = Point{point % 16 - 1, renlib_size - 1 - point / 16};
      if (node.at->column < 0 || node.at->row < 0) {
        throw Fault(node.place, "the library is damaged: this move is off the board");
      }
    }
    if (node.says(LibraryNode::has_more_flags)) {
      node.flags |= static_cast<unsigned>(static_cast<unsigned char>(take_bytes(2)[1])) << 8U;
    }
    const bool old = node.says(LibraryNode::has_old_comment);
    if (old || node.says(LibraryNode::has_comment)) node.comment = take_text(old);
    if (node.says(LibraryNode::has_label)) node.label = take_text(false);
    return node;
  }

  // A text ends before a zero, and an old one with the character that has its top bit set.
  std::string take_text(bool old) {
    const auto ends = [&](unsigned char byte) { return old ? byte >= 0x80 : byte == 0; };
    const std::size_t length = std::ranges::find_if(rest_, ends) - rest_.begin();
    std::string text(take_bytes(length + 2 - length % 2).substr(0, length + (old ? 1 : 0)));
    if (old) text.back() = static_cast<char>(text.back() & 0x7F);
    // It parts a comment's title from its body.
    std::ranges::replace(text, '\b', '\n');
    return clean_text(decoder_.decode(text));
  }

  std::string_view take_bytes(std::size_t count) {
    if (rest_.size() < count) throw Fault(rest_, "the file ends in the middle of the library");
    return take(rest_, count);
  }

  Source& source_;
  std::string_view rest_;
  Decoder decoder_;
  GameTree tree_;
};

}  // namespace

bool is_renlib(std::string_view bytes) { return bytes.starts_with(renlib_mark); }

void read_renlib(Source& source) {
  source.is_binary = true;
  source.game(source.text, [&] { return LibraryReader(source).read(); });
}

}  // namespace inarow::records
