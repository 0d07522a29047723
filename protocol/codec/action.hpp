#pragma once

#include "protocol/codec/json_writer.hpp"

namespace inarow::wire {

// What a player does in a match: an object with a `type`, whose other members the match or its game
// reads. Nearly every action is plain: it has only points besides, and is kept without its JSON.
class Action {
 public:
  Action() = default;
  Action(const Json& json);
  Action(Json::initializer_list_t members) : Action(Json(members)) {}
  Action(std::string type, Point at) : type_(std::move(type)), points_{at} {}

  // Empty if it has none.
  [[nodiscard]] const std::string& type() const { return type_; }
  [[nodiscard]] bool is_plain() const { return json_.is_null() && !type_.empty(); }
  // These are empty unless it is plain.
  [[nodiscard]] std::optional<Point> at() const { return points_[0]; }
  [[nodiscard]] std::optional<Point> from() const { return points_[1]; }
  [[nodiscard]] std::optional<Point> to() const { return points_[2]; }

  // As it was sent.
  [[nodiscard]] Json json() const;
  void write(JsonWriter& json) const;
  [[nodiscard]] std::size_t hash() const;

  bool operator==(const Action&) const = default;

 private:
  std::string type_;
  std::array<std::optional<Point>, 3> points_;
  Json json_;  // Null if it is plain.
};

}  // namespace inarow::wire
