#include "client-cli/games/gomoku/descriptor.hpp"

#include <fmt/format.h>

#include <string>
#include <utility>
#include "client-cli/games/gomoku/board.hpp"
#include "client-cli/games/gomoku/steps.hpp"
#include "client-cli/games/gomoku/words.hpp"
#include "client-cli/terminal/pane/panel.hpp"
#include "client-cli/terminal/words/analysis.hpp"
#include "client-cli/terminal/words/screens.hpp"

namespace inarow::terminal {
namespace {

constexpr int panel_rows = 16;
constexpr int least_panel_rows = 10;
constexpr int widest_name = 16;

class GomokuPane final : public Pane {
 public:
  using Pane::Pane;

  void update(const Field& state, const Json& /*events*/, Moment /*now*/) override {
    const GomokuPosition before = std::exchange(position_, read_gomoku(state));
    if (position_.size() != before.size()) cursor_ = Cursor({position_.size(), position_.size()});
    news_ = rivals_choice(before);
  }

  [[nodiscard]] std::string take_news() override { return std::exchange(news_, ""); }

  void annotate(const Annotation& notes) override {
    notes_ = notes;
    // They are the next mover's, and the line is played by the last.
    if (notes.replaces_last) position_.forbidden.clear();
  }

  [[nodiscard]] std::vector<std::string> terms() const override {
    std::vector<std::string> lines{title(), subtitle()};
    if (const Phrase* summary = find_term(say::rule_summaries, position_.rule)) {
      lines.push_back((*summary)());
    }
    return lines;
  }

  [[nodiscard]] std::string instructions() const override {
    return terms().back() + " " + say::help_gomoku();
  }

  [[nodiscard]] std::string name_of(Seat seat) const override {
    if (!same_names()) return short_name(view_.players[seat], widest_name);
    return position_.step ? label_of(seat) : color_of(seat);
  }

  [[nodiscard]] Size least_size() const override {
    const Size board = gomoku_board_size(position_.size(), false);
    return {board.width + panel_gap + least_panel_width, std::max(board.height, least_panel_rows)};
  }

  int draw(Canvas& canvas, Box box, Moment now) override {
    const Size large = gomoku_board_size(position_.size(), true);
    const bool roomy = large.height <= box.height && large.width + 34 <= box.width;
    const Size size = gomoku_board_size(position_.size(), roomy);
    const GomokuMarks marks = this->marks();
    grid_ = draw_gomoku_board(canvas, {box.x, box.y}, roomy, position_, marks);

    const Box side = panel_beside({box.x, box.y, size.width, size.height}, box, panel_rows);
    Column panel(canvas, side);
    panel.line(title(), strong);
    panel.line(subtitle(), faint);
    panel.skip();
    for (const Seat seat : view_.seats) {
      const Badge badge{view_.playing() && position_.turn == seat,
                        stone_token(position_.colors[seat] == "black", canvas.look()),
                        label_of(seat), color_of(seat)};
      draw_player(panel, view_, seat, badge, now);
    }
    draw_match_notes(panel, view_, now);
    panel.skip();
    draw_moves(panel, std::max(1, panel.rows_left() - 4));
    panel.skip();
    draw_gomoku_legend(panel, position_, marks);
    return std::max(side.height, size.height);
  }

  [[nodiscard]] Line status(Look /*look*/, Moment /*now*/) const override {
    if (view_.ending)
      return ending_line(view_, {name_of(Seat::first), name_of(Seat::second)},
                         {say::gomoku_wins, say::gomoku_draws});
    if (view_.waiting) return {say::waiting()};
    if (!position_.turn) return {};
    const Seat mover = *position_.turn;
    const bool yours = my_turn() && !view_.hot_seat();
    const Style style{.foreground = yours ? Color::good : Color::normal, .bold = my_turn()};
    if (position_.step) {
      const std::string step = explain_step(position_);
      return {yours ? say::your_step(step) : say::their_step(step, name_of(mover)), style};
    }
    std::string text = same_names() ? say::color_to_move(color_of(mover))
                                    : say::their_turn(color_of(mover), name_of(mover));
    if (yours) text = say::your_turn(color_of(mover));
    if (position_.moves.size() > position_.setup && position_.moves.back() == "pass") {
      text = say::passed(color_of(other(mover))) + " " + text;
    }
    return {text, style};
  }

  [[nodiscard]] std::vector<std::string> guidance() const override {
    std::vector<std::string> lines;
    if (!view_.playing()) return lines;
    if (position_.step) {
      if (my_turn()) lines = guide_step(position_);
      if (const Phrase* summary = find_term(say::opening_summaries, position_.opening)) {
        lines.push_back((*summary)());
      }
    }
    if (my_turn() && !position_.by_days && view_.is_away(other(*position_.turn))) {
      lines.push_back(say::absence_waits(name_of(other(*position_.turn))));
    }
    return lines;
  }

  [[nodiscard]] const Cursor* cursor() const override {
    return view_.playing() && view_.my_seat() ? &cursor_ : nullptr;
  }

  [[nodiscard]] std::vector<Choice> choices(PaneHost& host) override {
    std::vector<Choice> all;
    if (view_.ending && played() > 0) {
      all.push_back({'a', say::analyse(), [&host] { host.go(Next::analysis); }});
    }
    if (cursor() == nullptr) return all;
    const auto add = [&](char key, std::string label, const Json& action) {
      all.push_back({key, std::move(label), [this, &host, action] {
                       cursor_.press({Key::Kind::escape});
                       host.act(action);
                     }});
    };
    if (may("choose")) {
      add('1', say::take_color(color_name(true)), {{"type", "choose"}, {"color", "black"}});
      add('2', say::take_color(color_name(false)), {{"type", "choose"}, {"color", "white"}});
    }
    if (may("defer")) add('3', say::defer(), {{"type", "defer"}});
    if (may("declare") && position_.step) {
      const auto& counts = position_.step->counts;
      for (const int count : counts) {
        add(static_cast<char>('0' + count % 10), counts.size() == 1 ? say::offer_fifths(count) : "",
            {{"type", "declare"}, {"count", count}});
      }
    }
    if (!view_.offer) {
      if (played() > 0 && !view_.rated)
        add('u', say::takeback(), {{"type", "offer"}, {"kind", "takeback"}});
      if (!position_.step && !view_.unrated_so_far())
        add('=', say::draw(), {{"type", "offer"}, {"kind", "draw"}});
    }
    if (may("pass")) add('-', say::pass(), {{"type", "pass"}});
    add_leaving_choices(all, view_, host);
    return all;
  }

  void press(const Key& key, PaneHost& host) override {
    if (cursor() == nullptr || !cursor_.picks(key, grid_)) return;
    const auto point = cursor_.take();
    if (!point) return host.tell(say::type_a_point(to_string(cursor_.at())));
    if (sent_) return;
    std::string_view type = may("propose") ? "propose" : "place";
    if (may("keep")) type = "keep";
    sent_ = point;
    host.act({{"type", type}, {"at", *point}}, to_string(*point),
             [this](const Field*, std::string_view, Moment) { sent_.reset(); });
  }

 private:
  [[nodiscard]] bool my_turn() const {
    return view_.playing() && position_.turn && view_.players[*position_.turn].mine;
  }
  [[nodiscard]] bool may(std::string_view action) const {
    return my_turn() && position_.actions.contains(action);
  }
  [[nodiscard]] std::size_t played() const { return position_.moves.size() - position_.setup; }

  [[nodiscard]] std::string rivals_choice(const GomokuPosition& before) const {
    if (!before.step || before.step->kind != "choose" || !before.turn || !view_.playing())
      return "";
    const Seat chooser = *before.turn;
    const std::string step = position_.step ? position_.step->kind : "";
    // More moves or fewer mean a snapshot or a takeback, and a proposal speaks for itself.
    if (view_.players[chooser].mine || position_.moves != before.moves || step == "choose" ||
        (step == "propose" && before.actions.contains("declare")))
      return "";
    const std::string name = short_name(view_.players[chooser], widest_name);
    if (before.actions.contains("defer") && step == "place") return say::deferred(name);
    const bool swapped = position_.colors[chooser] != before.colors[chooser];
    return (swapped ? say::swapped_colors : say::kept_color)(name, color_of(chooser));
  }

  [[nodiscard]] bool same_names() const {
    return view_.players.first.name == view_.players.second.name;
  }
  [[nodiscard]] std::string label_of(Seat seat) const {
    if (!same_names()) return view_.players[seat].name;
    return seat == Seat::first ? say::first_player() : say::second_player();
  }
  [[nodiscard]] std::string color_of(Seat seat) const {
    return translate(say::colors, position_.colors[seat]);
  }

  [[nodiscard]] std::string title() const {
    const std::string rule =
        position_.rule.empty() ? say::gomoku() : translate(say::rules, position_.rule);
    return fmt::format("{0} {1}x{1}", rule, position_.size());
  }
  [[nodiscard]] std::string subtitle() const {
    if (position_.opening == "free") return position_.clock;
    return translate(say::openings, position_.opening) + "  " + position_.clock;
  }

  [[nodiscard]] GomokuMarks marks() const {
    GomokuMarks marks{.notes = notes_};
    if (cursor() != nullptr) marks.cursor = cursor_.at();
    if (may("place")) marks.sent = sent_;
    if (!view_.offer) return marks;
    for (const std::string& move : view_.offer->removes) {
      if (const auto point = parse_point(move)) marks.removed.insert(*point);
    }
    return marks;
  }

  // The last moves, numbered by stone, with Black's on the left.
  void draw_moves(Column& panel, int rows) const {
    const auto& moves = position_.moves;
    const auto cell = [&](std::size_t index) {
      if (index >= moves.size()) return Line{};
      const std::string sign = notes_.signs.contains(index) ? notes_.signs.at(index) : "";
      return Line{fmt::format("{:3}. {:5}", index + 1, moves[index] + sign),
                  {.foreground = sign.empty() ? Color::normal : Color::warning,
                   .bold = index + 1 == moves.size()}};
    };
    const int pairs = static_cast<int>(moves.size() + 1) / 2;
    for (int row = 0, pair = std::max(0, pairs - rows); row < rows; ++row, ++pair) {
      panel.spans({cell(2 * pair), cell(2 * pair + 1)});
    }
  }

  GomokuPosition position_;
  Annotation notes_;
  std::string news_;
  std::optional<Point> sent_;
};

}  // namespace

std::unique_ptr<Pane> make_gomoku_pane(const MatchView& view) {
  return std::make_unique<GomokuPane>(view);
}

}  // namespace inarow::terminal
