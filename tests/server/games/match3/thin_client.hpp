#pragma once

#include <gtest/gtest.h>

#include <map>
#include <sstream>

#include "protocol/codec/json.hpp"

namespace inarow::games {

// A board that follows events as docs/clients/games.md tells a client to, and shares no code with
// the rules. It fails the test at an event that makes no sense on the board as it stands.
class ThinClient {
 public:
  explicit ThinClient(Json board) : board_(std::move(board)) { load(board_.at("tiles")); }

  void follow(const Json& event) {
    const Json& type = event.at("type");
    if (event.contains("moves_left")) board_["moves_left"] = event.at("moves_left");
    if (type == "swap") std::swap(tile(event.at("from")), tile(event.at("to")));
    if (type == "clear") clear(event);
    if (type == "special") tile(event.at("at")) = event.at("tile").get<std::string>();
    if (type == "fall") fall(event.at("moves"));
    if (type == "shuffle") load(event.at("tiles"));
    if (type != "spawn") return;
    for (const auto& member : event.at("tiles").items()) {
      fill(member.key(), member.value().get<std::string>());
    }
  }

  // Stars and `done` come with the patch, not from events.
  void expect_to_show(const Json& board) const {
    EXPECT_EQ(tiles_, ThinClient(board).tiles_);
    for (const char* name : {"score", "moves_left", "goals", "jelly"}) {
      EXPECT_EQ(board_.at(name), board.at(name)) << name;
    }
  }

  [[nodiscard]] bool has_line() const {
    const auto sign = [&](Point cell) {
      const auto found = tiles_.find(to_string(cell));
      return found == tiles_.end() ? ' ' : found->second.front();
    };
    for (const auto& [name, text] : tiles_) {
      const char own = text.front();
      if (own == '#' || own == '*') continue;
      const Point cell = parse_point(name).value();
      for (const Point step : {Point{1, 0}, Point{0, 1}}) {
        if (sign(cell + step) == own && sign(cell + 2 * step) == own) return true;
      }
    }
    return false;
  }

 private:
  std::string& tile(const Json& cell) { return tiles_.at(cell.get<std::string>()); }

  void load(const Json& tiles) {
    const auto text = tiles.get<std::string>();
    std::istringstream rows(text);
    Point cell{0, static_cast<int>(std::count(text.begin(), text.end(), '/'))};
    for (std::string row; std::getline(rows, row, '/'); --cell.row) {
      std::istringstream words(row);
      cell.column = 0;
      for (std::string word; words >> word; ++cell.column) tiles_[to_string(cell)] = word;
    }
  }

  std::string take(const Json& cell) {
    EXPECT_NE(tile(cell), "") << cell;
    return std::exchange(tile(cell), "");
  }

  void fill(const Json& cell, const std::string& text) {
    EXPECT_EQ(tile(cell), "") << cell;
    tile(cell) = text;
  }

  void clear(const Json& event) {
    for (const Json& cell : event.at("cells")) take(cell);
    board_["score"] = board_["score"].get<std::int64_t>() + event.at("points").get<std::int64_t>();
    const Json jelly = event.value("jelly", Json::object());
    for (const auto& member : jelly.items()) {
      board_["jelly"].at(member.key()) = member.value();
      if (member.value() == 0) board_["jelly"].erase(member.key());
    }
    const Json left = event.value("goals_left", Json::array());
    for (std::size_t i = 0; i < left.size(); ++i) board_["goals"].at(i)["left"] = left[i];
  }

  void fall(const Json& moves) {
    std::vector<std::string> falling;
    for (const Json& move : moves) falling.push_back(take(move.at(0)));
    for (std::size_t i = 0; i < moves.size(); ++i) fill(moves[i].at(1), falling[i]);
  }

  Json board_;
  std::map<std::string, std::string> tiles_;
};

}  // namespace inarow::games
