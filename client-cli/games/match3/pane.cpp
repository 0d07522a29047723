#include "client-cli/games/match3/descriptor.hpp"

#include <cstdlib>

#include "client-cli/games/match3/board.hpp"
#include "client-cli/games/match3/scores.hpp"
#include "client-cli/games/match3/words.hpp"
#include "client-cli/terminal/pane/panel.hpp"
#include "client-cli/terminal/words/fair_play.hpp"
#include "client-cli/terminal/words/screens.hpp"
#include "client-cli/terminal/words/tournament.hpp"
#include "client-cli/terminal/words/wording.hpp"

namespace inarow::terminal {
namespace {

constexpr int side_rows = 18;
constexpr int least_side_rows = 12;
constexpr int widest_scorer = 16;

bool side_by_side(Point a, Point b) {
  return std::abs(a.column - b.column) + std::abs(a.row - b.row) == 1;
}

class Match3Pane final : public Pane {
 public:
  using Pane::Pane;

  void update(const Field& state, const Json& events, Moment now) override {
    const Match3Position before = std::exchange(position_, read_match3(state));
    if (before.size.width == 0) {
      cursor_ = Cursor(position_.size);
      focus_ = view_.my_seat().value_or(Seat::first);
    }
    for (const Seat seat : view_.seats) {
      const TileBoard& was = before.boards[seat];
      const TileBoard& is = position_.boards[seat];
      if (was.tiles.empty() || (was.tiles == is.tiles && was.score == is.score)) continue;
      if (!view_.my_seat()) focus_ = seat;
      marks_ = {};
      if (events.is_null() || seat != focus_) continue;
      animation_.add(frames_of_events(was, position_.size.height, Field(events, "events")), now);
    }
  }

  [[nodiscard]] std::vector<std::string> terms() const override {
    std::vector<std::string> lines{match3_title(view_, position_)};
    if (position_.time_limit && board().moves_left) {
      lines.push_back(say::duel_terms(*board().moves_left, span_text(*position_.time_limit)));
    }
    return lines;
  }
  [[nodiscard]] std::string instructions() const override { return say::help_match3(); }
  [[nodiscard]] std::string name_of(Seat seat) const override {
    return short_name(view_.players[seat], widest_scorer);
  }

  [[nodiscard]] Size least_size() const override {
    const Size board = tile_board_size(position_.size, tight_pitch);
    return {board.width + panel_gap + least_panel_width, std::max(board.height, least_side_rows)};
  }

  int draw(Canvas& canvas, Box box, Moment now) override {
    const Size pitch =
        tile_pitch(position_.size, {box.width - panel_gap - least_panel_width, box.height});
    const Size size = tile_board_size(position_.size, pitch);
    const Frame resting{board()};
    const Frame& frame = animating(now) ? *animation_.frame(now) : resting;
    TileMarks marks = marks_;
    if (cursor() != nullptr) marks.cursor = cursor_.at();
    grid_ = draw_tile_board(canvas, {box.x, box.y}, position_.size, pitch, frame, marks);
    if (frame.board.tiles.empty() && !view_.waiting && !animating(now)) {
      Column(canvas, {box.x + 4, box.y + size.height / 2 - 1, size.width - 5, 3})
          .paragraph(view_.awaits_round()    ? say::event::board_later()
                     : position_.day.empty() ? say::hidden_board()
                                             : say::hidden_daily(),
                     {Color::silver, Color::slate});
    }
    const Box side = panel_beside({box.x, box.y, size.width, size.height}, box, side_rows);
    Column panel(canvas, side);
    draw_scores(panel, view_, position_, focus_, frame.board, now);
    return std::max(side.height, size.height);
  }

  [[nodiscard]] Line status(Look look, Moment now) const override {
    if (animating(now)) return {animation_.frame(now)->caption, strong_warning};
    if (view_.waiting) return {say::waiting()};
    if (view_.ending && view_.solo()) return solo_ending_line(view_, position_, look);
    if (view_.ending)
      return ending_line(view_, {name_of(Seat::first), name_of(Seat::second)},
                         {say::match3_wins, say::match3_draws});
    if (!view_.my_seat()) {
      return {board().tiles.empty() ? match3_title(view_, position_)
                                    : say::board_of(name_of(focus_))};
    }
    if (board().done) return {say::rival_playing(name_of(other(focus_)))};
    if (marks_.picked) return {say::pick_neighbour(to_string(*marks_.picked))};
    if (marks_.hinted.size() < 2) return {say::pick_tile()};
    return {say::hint_is(to_string(*marks_.hinted.begin()), to_string(*marks_.hinted.rbegin())),
            {.foreground = Color::good}};
  }

  [[nodiscard]] std::vector<std::string> guidance() const override {
    std::vector<std::string> lines;
    if (view_.ranked() && view_.playing() && view_.ranking->deadline) {
      lines.push_back(say::daily_deadline(utc_text(*view_.ranking->deadline)));
    }
    if (view_.ranked() && view_.players.first.guest) lines.push_back(say::ranked_once_registered());
    if (view_.playing() && view_.unrated_so_far()) lines.push_back(say::scores_hidden());
    const Seat rival = other(focus_);
    if (view_.playing() && view_.is_away(rival) && !view_.players[rival].claim_at) {
      lines.push_back(say::absence_in_duel(name_of(rival)));
    }
    return lines;
  }

  [[nodiscard]] bool animating(Moment now) const override {
    return animation_.frame(now) != nullptr;
  }
  void skip_animation() override { animation_.stop(); }
  void turn_to(Seat seat) override {
    if (std::exchange(focus_, seat) != seat) animation_.stop();
  }

  [[nodiscard]] const Cursor* cursor() const override {
    return view_.playing() && view_.my_seat() && !board().done ? &cursor_ : nullptr;
  }

  [[nodiscard]] std::vector<Choice> choices(PaneHost& host) override {
    std::vector<Choice> all;
    const auto go = [&](char key, const Phrase& label, Next next) {
      all.push_back({key, label(), [&host, next] { host.go(next); }});
    };
    if (view_.ending && !view_.solo()) {
      all.push_back({'o', say::other_board(), [this] { turn_to(other(focus_)); }});
    }
    if (!view_.my_seat()) return all;
    if (view_.ending && view_.solo()) {
      const bool advances = position_.level && board().stars > 0;
      if (advances) go('n', say::next_level, Next::next_level);
      go(advances ? 'a' : 'n', say::again, Next::again);
      if (position_.level) go('m', say::levels, Next::levels);
    }
    if (cursor() != nullptr && !view_.rated && view_.tournament.empty()) {
      all.push_back({'t', say::hint(), [this, &host] {
                       if (!view_.ranked()) return ask_hint(host);
                       host.ask_first(
                           position_.level ? say::confirm_level_hint() : say::confirm_daily_hint(),
                           [this, &host] { ask_hint(host); });
                     }});
    }
    if (view_.playing() && view_.solo()) {
      all.push_back(
          {'r', say::give_up(), [&host] { host.confirm_act(say::confirm_give_up(), "resign"); }});
    } else if (view_.playing()) {
      add_leaving_choices(all, view_, host);
    }
    return all;
  }

  void press(const Key& key, PaneHost& host) override {
    if (cursor() == nullptr) {
      if (key.confirms()) animation_.stop();
      return;
    }
    if (key.kind == Key::Kind::mouse_down || key.kind == Key::Kind::mouse_up)
      return click(key, host);
    if (const auto step = direction_of(key); step && marks_.picked) {
      if (grid_.contains(*marks_.picked + *step)) swap_with(*marks_.picked + *step, host);
      return;
    }
    if (key.kind == Key::Kind::escape) marks_ = {};
    // "c3c4" needs no space.
    const bool begins_second = key.character >= 'a' && cursor_.types(key.character) &&
                               parse_point(cursor_.typed()) && !marks_.picked;
    if (key.confirms() || begins_second) {
      const auto cell = cursor_.take();
      if (!cell) return host.tell(say::type_a_point(to_string(cursor_.at())));
      pick(*cell, host);
    }
    if (!key.confirms()) cursor_.press(key);
  }

 private:
  [[nodiscard]] const TileBoard& board() const { return position_.boards[focus_]; }

  void click(const Key& key, PaneHost& host) {
    const auto cell = grid_.point_at(key.spot);
    if (!cell) return;
    if (key.kind == Key::Kind::mouse_up) {
      if (!marks_.picked || marks_.picked == cell) return;
      // A drag swaps in its main direction, however far it went.
      const Point by = *cell - *marks_.picked;
      const Point step = std::abs(by.column) >= std::abs(by.row) ? Point{by.column > 0 ? 1 : -1, 0}
                                                                 : Point{0, by.row > 0 ? 1 : -1};
      return swap_with(*marks_.picked + step, host);
    }
    if (marks_.picked && marks_.picked != cell && !side_by_side(*marks_.picked, *cell)) {
      marks_.picked.reset();
    }
    cursor_.move_to(*cell);
    pick(*cell, host);
  }

  void pick(Point cell, PaneHost& host) {
    animation_.stop();
    if (marks_.picked == cell) return marks_.picked.reset();
    if (marks_.picked) return swap_with(cell, host);
    marks_.picked = cell;
  }

  void swap_with(Point to, PaneHost& host) {
    const Point from = *std::exchange(marks_.picked, std::nullopt);
    cursor_.move_to(to);
    host.act({{"type", "swap"}, {"from", from}, {"to", to}}, to_string(from) + "-" + to_string(to),
             [this, from, to](const Field*, std::string_view code, Moment now) {
               if (code == "no_match")
                 animation_.add(frames_of_refused_swap(board(), from, to), now);
             });
  }

  void ask_hint(PaneHost& host) {
    host.ask("hint", [this](const Field* reply, std::string_view, Moment) {
      if (reply == nullptr) return;
      animation_.stop();
      marks_ = {.hinted = {(*reply)["from"].point(), (*reply)["to"].point()}};
      cursor_.move_to((*reply)["from"].point());
    });
  }

  Match3Position position_;
  Seat focus_ = Seat::first;
  TileMarks marks_;
  Animation animation_;
};

}  // namespace

std::unique_ptr<Pane> make_match3_pane(const MatchView& view) {
  return std::make_unique<Match3Pane>(view);
}

}  // namespace inarow::terminal
