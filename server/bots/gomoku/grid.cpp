#include "server/bots/gomoku/grid.hpp"

#include <random>

#include "common/gomoku/foul.hpp"
#include "server/bots/gomoku/weights.hpp"

namespace inarow::bots {
namespace {

// From a cell to the next along each direction's line.
constexpr std::array<int, 4> strides{1, stride, 1 + stride, 1 - stride};

// A number for each colour on each cell. no_cell's stands for the turn.
const auto hash_keys = [] {
  std::mt19937_64 random(1);
  std::array<std::array<std::uint64_t, cell_count>, 2> keys{};
  for (auto& of_color : keys) {
    for (std::uint64_t& key : of_color) key = random();
  }
  return keys;
}();

std::uint64_t hash_of_move(Cell cell, Color color) {
  const std::uint64_t turn = hash_keys[0][no_cell];
  return cell == no_cell ? turn : turn ^ hash_keys[static_cast<int>(color)][cell];
}

Cross with_shape(Cross cross, int direction, unsigned shape) {
  const auto shift = static_cast<unsigned>(4 * direction);
  return static_cast<Cross>((cross & ~(15U << shift)) | shape << shift);
}

}  // namespace

inline void Grid::Side::tally(Cell cell, int sign) {
  const PointValue& point_value = point_values[crosses[cell]];
  as_mover += sign * point_value.for_mover;
  as_opponent += sign * point_value.for_opponent;
  counts[static_cast<std::size_t>(point_value.threat)] += sign;
  cells[static_cast<std::size_t>(point_value.threat)].toggle(cell);
}

inline void Grid::Side::change(Cell cell, Cross cross) {
  if (cross == crosses[cell]) return;
  tally(cell, -1);
  crosses[cell] = cross;
  tally(cell, 1);
}

inline Grid::Place Grid::place_of(Cell cell, int direction) {
  constexpr int size = gomoku::max_size;
  const auto [column, row] = point_of(cell);
  const std::array lines{row, column, size + row - column, row + column};
  return {static_cast<std::size_t>(2 * size * direction + lines[direction]),
          direction == 1 ? row : column};
}

inline void Grid::toggle_slot(Cell cell, Slot slot) {
#pragma GCC unroll 4
  for (int direction = 0; direction < 4; ++direction) {
    const Place place = place_of(cell, direction);
    lines_[place.line] ^= static_cast<std::uint64_t>(slot) << (2 * (place.along + reach));
  }
}

Grid::Grid(const gomoku::Settings& settings, std::span<const gomoku::Move> moves)
    : rule_(settings.rule), shapes_(Shapes::under(settings.rule)), board_(settings.size) {
  const std::vector<Point> points = board_.points_where([](Point) { return true; });
  lines_.fill(~std::uint64_t{0});
  for (const Point point : points) toggle_slot(cell_of(point), Slot::edge);
  for (const Color color : {Color::black, Color::white}) {
    Side& own = sides_[static_cast<int>(color)];
    own.point_values = point_values_for(color, rule_).data();
    for (const Point point : points) {
      const Cell cell = cell_of(point);
      for (int direction = 0; direction < 4; ++direction) {
        const Place place = place_of(cell, direction);
        const unsigned both =
            shapes_.of(static_cast<Window>(lines_[place.line] >> 2 * place.along));
        own.crosses[cell] = with_shape(own.crosses[cell], direction,
                                       color == Color::black ? both & 15U : both >> 4U);
      }
      own.tally(cell, 1);
    }
  }
  steps_.reserve(moves.size() + 128);
  for (const gomoku::Move move : moves) play(move ? cell_of(*move) : no_cell);
}

inline void Grid::refresh_line(Step& step, int direction) {
  const Place place = place_of(step.cell, direction);
  const std::uint64_t line = lines_[place.line];
  const std::uint64_t around = line >> (2 * place.along);
  // The low bit of each empty slot. In freestyle, a stone five away changes nothing.
  std::uint64_t empties =
      ~(around | around >> 1U) & (rule_ == Rule::freestyle ? 0x55554 : 0x155555);
  for (; empties != 0; empties &= empties - 1) {
    const int offset = std::countr_zero(empties) / 2 - reach;
    const Cell cell = step.cell + offset * strides[direction];
    const unsigned both = shapes_.of(static_cast<Window>(line >> (2 * (place.along + offset))));
    const std::array before{sides_[0].crosses[cell], sides_[1].crosses[cell]};
    step.changes[step.changed++] = {static_cast<std::int16_t>(cell), before};
    sides_[0].change(cell, with_shape(before[0], direction, both & 15U));
    sides_[1].change(cell, with_shape(before[1], direction, both >> 4U));
  }
}

void Grid::play(Cell cell) {
  const Color color = mover();
  hash_ ^= hash_of_move(cell, color);
  Step& step = steps_.emplace_back(cell);
  if (cell == no_cell) return;
  board_.put(point_of(cell), color);
  toggle_slot(cell, slot_of(color));
  // The cell keeps its crosses, which are right again by the time that its stone is lifted.
  for (Side& each : sides_) each.tally(cell, -1);
#pragma GCC unroll 4
  for (int direction = 0; direction < 4; ++direction) refresh_line(step, direction);
}

void Grid::undo() {
  const Color color = opponent();
  const Step& step = steps_.back();
  hash_ ^= hash_of_move(step.cell, color);
  if (step.cell != no_cell) {
    for (const Change& change : std::span(step.changes).first(step.changed)) {
      sides_[0].change(change.cell, change.before[0]);
      sides_[1].change(change.cell, change.before[1]);
    }
    for (Side& each : sides_) each.tally(step.cell, 1);
    toggle_slot(step.cell, slot_of(color));
    board_.lift(point_of(step.cell));
  }
  steps_.pop_back();
}

CellSet Grid::cells_from(Color color, Threat least) const {
  CellSet all;
  for (auto threat = static_cast<std::size_t>(least); threat < threat_count; ++threat) {
    if (side(color).counts[threat] > 0) all |= side(color).cells[threat];
  }
  return all;
}

Score Grid::score() const {
  const Side& own = side(mover());
  const Side& rival = side(opponent());
  Score score = own.as_mover - rival.as_opponent;
  for (std::size_t threat = 0; threat < threat_count; ++threat) {
    if (own.counts[threat] > 0) score += weights::mover_has[threat];
    if (rival.counts[threat] > 0) score -= weights::opponent_has[threat];
  }
  return score;
}

bool Grid::is_foul(Cell cell, Color color) const {
  return find_foul(board_, point_of(cell), color, rule_).has_value();
}

}  // namespace inarow::bots
