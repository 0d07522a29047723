#include "client-cli/games/match3/animation.hpp"

#include <algorithm>
#include <climits>

#include "client-cli/games/match3/words.hpp"
#include "client-cli/terminal/words/wording.hpp"

namespace inarow::terminal {
namespace {

using namespace std::chrono_literals;

constexpr Millis swap_time = 140ms;
constexpr Millis flash_time = 200ms;
constexpr Millis hole_time = 80ms;
constexpr Millis row_time = 55ms;
constexpr Millis shuffle_time = 600ms;

void exchange(Tiles& tiles, Point from, Point to) {
  if (tiles.contains(from) && tiles.contains(to)) std::swap(tiles[from], tiles[to]);
}

// Which of a wave's effects to draw on a cell that it cleared.
std::string effect_on(Point cell, const Field& event) {
  for (const Field& fired : event["fired"].items(max_state_items)) {
    const Point at = fired["at"].point();
    const Json& effect = fired["effect"].json();
    if (cell.row == at.row && (effect == "row" || effect == "cross")) return "row";
    if (cell.column == at.column && (effect == "column" || effect == "cross")) return "column";
  }
  return "area";
}

class FrameBuilder {
 public:
  FrameBuilder(TileBoard board, int height) : board_(std::move(board)), height_(height) {}

  void play(const Field& event) {
    const Json& type = event["type"].json();
    if (type == "fall") return lift(event);
    if (type == "spawn") return stack(event);
    drop();
    if (const auto moves = event.find("moves_left")) board_.moves_left = moves->integer(0, INT_MAX);
    if (type == "swap") {
      exchange(board_.tiles, event["from"].point(), event["to"].point());
      add_frame(swap_time).lit = {event["from"].point(), event["to"].point()};
    } else if (type == "clear") {
      clear(event);
    } else if (type == "special") {
      board_.tiles[event["at"].point()] = event["tile"].text(1, max_state_items);
      add_frame(hole_time).lit = {event["at"].point()};
    } else if (type == "shuffle") {
      caption_ = say::shuffled();
      add_frame(shuffle_time);
      board_.tiles = read_tiles(event["tiles"]);
    } else if (type == "bonus") {
      bonus_ = true;
      caption_ = say::bonus();
    }
  }

  std::vector<Frame> finish() {
    drop();
    add_frame(hole_time);
    return std::move(frames_);
  }

 private:
  struct Falling {
    std::string tile;
    int from_row;
    Point to;
  };

  Frame& add_frame(Millis duration) {
    return frames_.emplace_back(Frame{board_, duration, caption_});
  }

  void clear(const Field& event) {
    const std::int64_t points = event["points"].integer64(0, Field::max_exact);
    const int step = event["step"].integer(0, INT_MAX);
    const Phrase* effect = find_term(say::effects, event["cause"].text(0, max_state_items));
    if (!bonus_ && points > 0) {
      caption_ =
          step > 1 ? say::cascade(number_text(points), step) : say::points(number_text(points));
      if (effect != nullptr) caption_ = say::effect_points((*effect)(), caption_);
    }
    Frame& flash = add_frame(flash_time);
    for (const Field& field : event["cells"].items(max_state_items)) {
      const Point cell = field.point();
      if (effect != nullptr) flash.blasted[cell] = effect_on(cell, event);
      flash.lit.insert(cell);
      board_.tiles.erase(cell);
    }
    board_.score += points;
    if (const auto jelly = event.find("jelly")) read_jelly(*jelly, board_.jelly);
    if (const auto goals = event.find("goals_left")) {
      auto goal = board_.goals.begin();
      for (const Field& left : goals->items(board_.goals.size())) {
        (goal++)->left = left.integer64(0, Field::max_exact);
      }
    }
    add_frame(hole_time);
  }

  void lift(const Field& event) {
    for (const Field& move : event["moves"].items(max_state_items)) {
      const auto ends = move.items(2);
      if (ends.size() != 2) move.reject("must be a pair of cells");
      if (auto tile = board_.tiles.extract(ends[0].point())) {
        falling_.push_back({std::move(tile.mapped()), tile.key().row, ends[1].point()});
      }
    }
  }

  // New tiles wait above the board, in the order in which they will land.
  void stack(const Field& event) {
    const Field tiles = event["tiles"];
    Tiles sorted;
    for (const auto& entry : tiles.json().items()) {
      const auto cell = parse_point(entry.key());
      if (!cell) tiles.reject("must be keyed by cells");
      sorted[*cell] = tiles[entry.key()].text(1, max_state_items);
    }
    std::map<int, int> stacked;
    for (const auto& [cell, tile] : sorted) {
      falling_.push_back({tile, height_ + stacked[cell.column]++, cell});
    }
  }

  // A row a frame. A tile that passes a blocker goes behind it.
  void drop() {
    int distance = 0;
    for (const Falling& fall : falling_) distance = std::max(distance, fall.from_row - fall.to.row);
    for (int fallen = 1; fallen <= distance; ++fallen) {
      Tiles& shown = add_frame(row_time).board.tiles;
      for (const auto& [tile, from_row, to] : falling_) {
        shown.emplace(Point{to.column, std::max(to.row, from_row - fallen)}, tile);
      }
    }
    for (const Falling& fall : falling_) board_.tiles[fall.to] = fall.tile;
    falling_.clear();
  }

  TileBoard board_;
  int height_;
  bool bonus_ = false;
  std::string caption_;
  std::vector<Falling> falling_;
  std::vector<Frame> frames_;
};

}  // namespace

std::vector<Frame> frames_of_events(const TileBoard& before, int height, const Field& events) {
  FrameBuilder builder(before, height);
  for (const Field& event : events.items(max_state_items)) builder.play(event);
  return builder.finish();
}

std::vector<Frame> frames_of_refused_swap(const TileBoard& board, Point from, Point to) {
  std::vector<Frame> frames{{board, 2 * swap_time, "", {from, to}},
                            {board, swap_time, "", {from, to}}};
  exchange(frames.front().board.tiles, from, to);
  return frames;
}

void Animation::add(std::vector<Frame> frames, Moment now) {
  const Frame* showing = frame(now);
  frames_.erase(frames_.begin(),
                showing != nullptr ? frames_.begin() + (showing - frames_.data()) : frames_.end());
  std::ranges::move(frames, std::back_inserter(frames_));
  start_ = now;
  Millis total{};
  for (const Frame& one : frames_) total += one.duration;
  if (total <= longest) return;
  for (Frame& one : frames_) one.duration = one.duration * longest.count() / total.count();
}

const Frame* Animation::frame(Moment now) const {
  Moment end = start_;
  for (const Frame& one : frames_) {
    if (now < (end += one.duration)) return &one;
  }
  return nullptr;
}

}  // namespace inarow::terminal
