#pragma once

#include <optional>
#include <string>

#include "common/gomoku/rule.hpp"
#include "protocol/codec/field.hpp"

// Requests for studies and puzzles. An optional string that was not sent is empty.
namespace inarow::wire {

inline constexpr std::size_t max_upload_bytes = std::size_t{1} << 20;

// A piece of a file, for the `create_study` that follows.
struct Upload {
  static constexpr std::string_view type = "upload";
  std::size_t offset = 0;
  std::string bytes;
};

struct CreateStudy {
  static constexpr std::string_view type = "create_study";
  std::optional<gomoku::Rule> rule;
  std::optional<int> size;
  // At most one source.
  std::string match;
  std::string text;
  std::string file;  // The name of what was uploaded.
  int game = 1;      // Of a source that has several.
  std::string key;
};

enum class EditCommand {
  // For whoever has the stones.
  go,
  place,
  pass,
  set_up,
  turn,
  comment,
  mark,
  promote,
  cut,
  // For the owner.
  rule,
  save,
  hand_over,
  discard,
  // For anybody.
  ask,
};
inline constexpr auto edit_command_names =
    names<EditCommand>("go", "place", "pass", "set_up", "turn", "comment", "mark", "promote", "cut",
                       "rule", "save", "hand_over", "discard", "ask");

struct Edit {
  static constexpr std::string_view type = "edit";
  std::string study;
  EditCommand command = EditCommand::go;
  Json fields;  // Those of the command, checked as far as that needs no study.
  std::string key;
};

struct Browse {
  static constexpr std::string_view type = "browse";
  std::string study;
  int node = 0;
};

struct Evaluate {
  static constexpr std::string_view type = "evaluate";
  std::string study;
  int node = 0;
  bool graph = false;
};

struct Puzzle {
  static constexpr std::string_view type = "puzzle";
  enum class Pick { next, daily, missed };
  Pick pick = Pick::next;
  gomoku::Rule rule = gomoku::Rule::freestyle;
  std::string id;
  std::string match;
  int ply = 0;
};

struct PuzzleMove {
  static constexpr std::string_view type = "answer";
  std::string puzzle;
  int ply = 0;
  std::optional<Point> at;  // Empty to give up.
};

// Each throws BadInput.
void read(const Field& request, Upload& upload);
void read(const Field& request, CreateStudy& create);
void read(const Field& request, Edit& edit);
void read(const Field& request, Browse& browse);
void read(const Field& request, Evaluate& evaluate);
void read(const Field& request, Puzzle& puzzle);
void read(const Field& request, PuzzleMove& move);

}  // namespace inarow::wire
