#pragma once

#include "client-cli/games/gomoku/imported_scenes.hpp"
#include "client-cli/terminal/pane/pane.hpp"

namespace inarow::terminal {

// A record's tree in a replay: the line that is followed, and what there is to show at each of its
// scenes.
class Variations {
 public:
  explicit Variations(records::GameRecord game);

  // Whether there is any variation, comment or mark.
  [[nodiscard]] bool has_notes() const;
  [[nodiscard]] bool is_playable() const { return line_.playable; }

  // Takes the line through `node`, and returns its scenes.
  [[nodiscard]] std::vector<match::Scene> follow(std::size_t node);
  [[nodiscard]] std::size_t scene_before(std::size_t node) const;

  // The nodes that may come after the scene. Empty unless there are several.
  [[nodiscard]] std::vector<std::size_t> continuations(std::size_t scene) const;
  // Which of them the line takes.
  [[nodiscard]] std::size_t chosen(std::size_t scene) const;
  // The last scene before this one that has continuations, or else the first.
  [[nodiscard]] std::size_t branch_before(std::size_t scene) const;
  // The last scene that the main line shares.
  [[nodiscard]] std::size_t last_of_main_line() const;

  void annotate(std::size_t scene, Annotation& notes) const;
  // Returns the number of pages. Those past the last begin again.
  std::size_t draw(Column column, std::size_t scene, std::size_t page) const;

 private:
  [[nodiscard]] const records::TreeNode& node_at(std::size_t scene) const {
    return tree_[line_.nodes[scene]];
  }
  void draw_continuations(Column& column, std::size_t scene) const;

  records::GameRecord game_;
  records::GameTree tree_;
  std::vector<std::vector<std::size_t>> children_;
  ImportedLine line_;
};

}  // namespace inarow::terminal
