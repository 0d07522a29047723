#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "protocol/records/formats/formats.hpp"
#include "protocol/records/formats/sgf_info.hpp"
#include "protocol/records/formats/sgf_node.hpp"
#include "protocol/records/formats/words.hpp"
#include "protocol/records/main_line.hpp"

namespace inarow::records {
namespace {

// About the file or its display, so that nothing of the game is lost with them.
constexpr std::array<std::string_view, 9> unremarkable{"GM", "FF", "CA", "SZ", "AP",
                                                       "ST", "FG", "PM", "VW"};

constexpr const char* variations_off_board =
    "variations are cut short where a stone is on no point of the board";
constexpr std::size_t left_out = SIZE_MAX;

// Little Golem writes how a game ended in place of a move.
std::string ending_in(const SgfProperty& property) {
  if (!is_sgf_move(property)) return "";
  const auto word = lower_case(trim(property.value));
  if (word == "resign" || word == "resigned") return "resigned";
  return word == "timeout" || word == "forfeit" || word == "draw" ? word : "";
}

// A node's properties have no order, but ours are read in one.
int rank_of(const SgfProperty& property) {
  const auto& name = property.name;
  if (name == "AB" || name == "AW" || name == "AE" || name == "PL" || name == "RE") return 0;
  return is_sgf_move(property) ? 1 : 2;
}

class SgfReader {
 public:
  explicit SgfReader(Source& source) : source_(source) {}

  GameRecord read(SgfTree sgf) {
    game_.size = source_.options.size.value_or(usual_size);
    for (std::size_t i = 0; i < sgf.main_line; ++i) {
      for (const auto& property : sgf.nodes[i].properties) read_board(property);
    }
    std::vector<std::size_t> indexes;  // In our tree, of each SGF node.
    for (SgfNode& node : sgf.nodes) {
      on_main_line_ = indexes.size() < sgf.main_line;
      const std::size_t parent = indexes.empty() ? 0 : indexes[node.parent];
      const bool only_child = !indexes.empty() && sgf.nodes[node.parent].children == 1;
      indexes.push_back(parent == left_out ? left_out : read_node(node, parent, only_child));
    }
    follower_.finish();
    if (sgf.is_cut) source_.note(variations_over_limit);
    if (follower_.implied_a_pass()) {
      source_.note("one colour moves twice running, which is read as a pass by the other");
    }
    if (follower_.stopped()) {
      source_.note("the main line edits the board in mid-game, and its list of moves ends there");
    }
    if (!is_plain_line(tree_)) game_.tree = std::move(tree_);
    return std::move(game_);
  }

 private:
  void read_board(const SgfProperty& property) {
    if (property.name == "SZ") {
      const auto sides = split(property.value, ':', 2);
      game_.size = board_size(sides.front(), sides.back(), property.value);
    } else if (property.name == "GM") {
      const auto kind = parse_number(property.value).value_or(4);
      if (kind != 4 && kind != 1 && kind != 5) throw bad_value(property, "is not five in a row");
    }
  }

  std::size_t read_node(SgfNode& sgf, std::size_t parent, bool only_child) try {
    std::ranges::stable_sort(sgf.properties, {}, rank_of);
    TreeNode node{parent};
    std::vector<SgfProperty> of_game;
    auto place = sgf.place;
    for (const SgfProperty& property : sgf.properties) {
      const bool ends = !ending_in(property).empty();
      if (is_sgf_move(property) && !ends) {
        // Our root has no move, and no node has two.
        if (tree_.empty() || node.move) node = {add(std::move(node), place)};
        place = property.value;
      }
      if (ends || !read_sgf_node(property, game_.size, node)) of_game.push_back(property);
    }
    // An empty node matters only where it ends a line that others branch from.
    const bool needless = only_child && node == TreeNode{parent};
    const std::size_t index = needless ? parent : add(std::move(node), place);
    for (const SgfProperty& property : of_game) {
      if (on_main_line_ && read_of_game(property)) continue;
      if (std::ranges::count(unremarkable, property.name) == 0) {
        source_.note("unknown properties, and marks on no point of the board, are left out");
      }
    }
    return index;
  } catch (const Fault&) {
    if (on_main_line_) throw;
    source_.note(over_limit_ ? variations_over_limit : variations_off_board);
    over_limit_ = false;
    return left_out;
  }

  std::size_t add(TreeNode node, std::string_view place) {
    auto objection = tree_.objection_to(node);
    over_limit_ = !objection.empty();
    if (over_limit_) throw Fault(place, objection);
    const std::size_t index = tree_.add(std::move(node));
    if (on_main_line_) objection = follower_.follow(tree_[index]);
    if (!objection.empty()) throw Fault(place, objection);
    return index;
  }

  bool read_of_game(const SgfProperty& property) {
    const auto& name = property.name;
    if (is_sgf_move(property)) {
      read_ending(ending_in(property), name == "B" ? Color::white : Color::black);
    } else if (name == "CHOICE") {
      const auto parts = split(property.value, ':', 2);
      if (parts[0] != "0" && parts[0] != "1") throw bad_value(property, "names no seat, 0 or 1");
      game_.choose({game_.moves.size(), parts[0] == "0" ? Seat::first : Seat::second,
                    color_in(parts.back(), property)});
    } else if (name == "FIRST") {
      game_.first_seat = color_in(property.value, property);
    } else if (name == "ALT" || name == "5A") {
      const auto at = sgf_point(property.value, game_.size);
      if (at) game_.candidates.push_back(*at);
      return at.has_value();
    } else {
      return read_sgf_info(property, game_);
    }
    return true;
  }

  // RE outranks it.
  void read_ending(const std::string& ending, Color rival) {
    const Outcome told = ending == "draw" ? Outcome{} : Outcome{rival, ending};
    if (!game_.result || game_.result == Outcome{told.winner}) game_.result = told;
  }

  static Color color_in(std::string_view text, const SgfProperty& property) {
    if (text != "B" && text != "W") throw bad_value(property, "names no colour, B or W");
    return text == "B" ? Color::black : Color::white;
  }

  Source& source_;
  GameRecord game_;
  GameTree tree_;
  LineFollower follower_{game_};
  bool on_main_line_ = true;
  bool over_limit_ = false;
};

}  // namespace

void read_sgf(Source& source) {
  for (auto rest = source.text; auto tree = take_sgf_tree(rest);) {
    source.game(tree->text, [&] { return SgfReader(source).read(std::move(*tree)); });
  }
}

}  // namespace inarow::records
