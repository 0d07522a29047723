#include <fmt/core.h>

#include "protocol/records/formats/formats.hpp"
#include "protocol/records/formats/sgf_info.hpp"
#include "protocol/records/formats/sgf_node.hpp"
#include "protocol/records/main_line.hpp"

namespace inarow::records {
namespace {

constexpr std::size_t nodes_a_line = 10;

std::string game_properties(const GameRecord& game) {
  auto text = fmt::format("FF[4]GM[4]CA[UTF-8]SZ[{}]{}", game.size, sgf_info(game));
  if (game.choices.empty() && game.first_seat == Color::white) text += "FIRST[W]";
  if (!game.candidates.empty()) text += "ALT";
  for (const Point at : game.candidates) text += sgf_point_value(at, game.size);
  return text;
}

// The property CHOICE, for each node of the main line that has one.
std::map<std::size_t, std::string> choices_by_node(const GameRecord& game, const GameTree& tree) {
  std::map<std::size_t, std::string> properties;
  std::size_t made = game.setup;
  auto choice = game.choices.begin();
  for (const std::size_t node : tree.line_through(0)) {
    if (const auto& move = tree[node].move) made += color_at(made) == move->color ? 1 : 2;
    for (; choice != game.choices.end() && choice->after <= made; ++choice) {
      properties.try_emplace(node, "CHOICE").first->second +=
          fmt::format("[{}:{}]", number_of(choice->seat), sgf_letter(choice->color));
    }
  }
  return properties;
}

std::string tree_text(const GameRecord& game, const GameTree& tree) {
  // The root is nobody's child, so 0 stands for none.
  std::vector<std::size_t> first_child(tree.size());
  std::vector<std::size_t> next_sibling(tree.size());
  for (std::size_t i = tree.size() - 1; i > 0; --i) {
    next_sibling[i] = std::exchange(first_child[tree[i].parent], i);
  }
  const auto branches = [&](std::size_t node) {
    return next_sibling[first_child[tree[node].parent]] != 0;
  };
  const auto choices = choices_by_node(game, tree);
  std::string text = "(;" + game_properties(game);
  for (std::size_t node = 0, on_line = 0;; ++on_line) {
    text += sgf_node(tree[node], game.size);
    if (const auto found = choices.find(node); found != choices.end()) text += found->second;
    std::size_t next = first_child[node];
    for (; next == 0 && node != 0; node = tree[node].parent) {
      if (branches(node)) text += ')';
      next = next_sibling[node];
    }
    if (next == 0) return text + ")\n";
    node = next;
    if (branches(node)) on_line = 0;
    if (on_line % nodes_a_line == 0) text += '\n';
    text += branches(node) ? "(;" : ";";
  }
}

class SgfWriter final : public Writer {
 public:
  Written add(const GameRecord& game, Notes& /*notes*/) override {
    return game.tree.empty() ? tree_text(game, tree_of(game)) : tree_text(game, game.tree);
  }
};

}  // namespace

std::unique_ptr<Writer> sgf_writer() { return std::make_unique<SgfWriter>(); }

}  // namespace inarow::records
