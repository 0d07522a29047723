#include "client-cli/screens/puzzle/puzzle_screen.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "client-cli/games/catalog/refusals.hpp"
#include "client-cli/games/gomoku/steps.hpp"
#include "client-cli/games/gomoku/words.hpp"
#include "client-cli/terminal/pane/panel.hpp"
#include "client-cli/terminal/ui/list_screen.hpp"
#include "client-cli/terminal/ui/outage.hpp"
#include "client-cli/terminal/words/puzzles.hpp"
#include "client-cli/terminal/words/screens.hpp"

namespace inarow::terminal {

std::string puzzle_refusal(const Json& request, const client::Refused& refused) {
  if (refused.reason == "no_win") return say::puzzle::no_win();
  if (refused.code != "not_found" || request.contains("match")) return refusal_text(refused);
  return request.contains("puzzle") ? say::puzzle::unknown() : say::puzzle::none_left();
}

PuzzleScreen::PuzzleScreen(client::Session& session, Attempt first, bool missed)
    : session_(session), missed_(missed) {
  begin(std::move(first));
}

Size PuzzleScreen::least_body() const {
  const Size board = gomoku_board_size(attempt_.size, false);
  return {board.width + panel_gap + least_panel_width, board.height};
}

int PuzzleScreen::draw_body(Canvas& canvas, Box box, Moment /*now*/) {
  constexpr int panel_rows = 14;
  const Size large = gomoku_board_size(attempt_.size, true);
  const bool roomy =
      large.height <= box.height && large.width + panel_gap + least_panel_width <= box.width;
  const Size board = gomoku_board_size(attempt_.size, roomy);
  const GomokuPosition position = attempt_.position_at(shown_);
  grid_ = draw_gomoku_board(canvas, {box.x, box.y}, roomy, position, marks());

  const int x = box.x + board.width + panel_gap;
  const int height = std::min(box.height, std::max(board.height, panel_rows));
  Column panel(canvas, {x, box.y, box.right() - x, height});
  draw_panel(panel);
  draw_gomoku_legend(panel, position, marks());
  return height;
}

GomokuMarks PuzzleScreen::marks() const {
  GomokuMarks marks{.sent = sent_};
  if (!attempt_.over) marks.cursor = cursor_.at();
  for (std::size_t ply = shown_; ply < attempt_.line.size(); ++ply) {
    const auto point = parse_point(attempt_.line[ply]);
    if (!point) break;
    marks.notes.line.push_back(*point);
  }
  return marks;
}

void PuzzleScreen::draw_panel(Column& panel) const {
  const bool black = attempt_.is_black();
  panel.line(say::puzzle::title(attempt_.id), strong);
  panel.line(fmt::format("{0} {1}x{1}", translate(say::rules, attempt_.rule), attempt_.size),
             faint);
  panel.line(say::puzzle::difficulty(attempt_.difficulty), faint);
  panel.skip();
  panel.spans(
      {stone_token(black, panel.look()), {" " + say::puzzle::task(color_name(black)), strong}});
  panel.skip();
  panel.spans({{say::puzzle::own_rating(rating_text(attempt_.rating))},
               {attempt_.change ? " " + change_text(*attempt_.change) : "", strong_accent}});
  panel.line(attempt_.rated || attempt_.change ? "" : say::puzzle::unrated(), faint);
  panel.skip();
}

Line PuzzleScreen::status(Look /*look*/, Moment /*now*/) const {
  if (attempt_.solved) return {say::puzzle::solved(), strong_good};
  if (attempt_.over) return {say::puzzle::given_up(), strong};
  if (wrong_) return {say::puzzle::wrong(to_string(*wrong_)), strong_warning};
  const auto& line = attempt_.line;
  if (line.size() < 2) return {say::puzzle::begin(color_name(attempt_.is_black())), strong};
  return {say::puzzle::right(line[line.size() - 2], color_name(!attempt_.is_black()), line.back()),
          strong_good};
}

Line PuzzleScreen::notice(Moment /*now*/) const {
  if (Line outage = outage_line(session_); !outage.text.empty()) return outage;
  if (!attempt_.over || !news_.empty()) return {news_, {.foreground = Color::warning}};
  std::string text = say::step_place(shown_, attempt_.line.size());
  if (shown_ > 0) {
    const bool black = attempt_.is_black() == (shown_ % 2 == 1);
    text += fmt::format("  {} {}", color_name(black), attempt_.line[shown_ - 1]);
  }
  return {text, {.foreground = Color::accent}};
}

std::string PuzzleScreen::prompt() const { return attempt_.over ? "" : cursor_.prompt(); }

bool PuzzleScreen::types(char character) const {
  return !attempt_.over && cursor_.types(character);
}

std::vector<Choice> PuzzleScreen::choices(Moment /*now*/) {
  if (!attempt_.over) {
    const auto give_up = [this] { answer({{"give_up", true}}); };
    return {{'s', say::puzzle::give_up(), [this, give_up] {
               attempt_.rated ? confirm(say::puzzle::confirm_give_up(), give_up) : give_up();
             }}};
  }
  const Json next = missed_ ? Json{{"pick", "missed"}} : Json{{"rule", attempt_.rule}};
  const Json again{{"puzzle", attempt_.id}};
  return {{'n', say::puzzle::next(), [this, next] { fetch(next); }},
          {',', say::step_back(), [this] { step(-1); }, say::left_key()},
          {'.', say::step_on(), [this] { step(1); }, say::right_key()},
          {'a', say::puzzle::again(), [this, again] { fetch(again); }}};
}

std::string PuzzleScreen::instructions() const {
  return say::puzzle::help() + " " + (attempt_.over ? say::help_replay() : say::help_gomoku());
}

void PuzzleScreen::handle(const Key& key, Moment /*now*/) {
  constexpr int stride = 10;
  if (key.kind != Key::Kind::mouse_up) news_.clear();
  if (attempt_.over) {
    if (const auto way = direction_of(key)) return step(way->column - way->row * stride);
    return step(rows_moved(key, stride, attempt_.line.size() + 1).value_or(0));
  }
  if (!cursor_.picks(key, grid_)) return;
  const auto point = cursor_.take();
  if (!point) news_ = say::type_a_point(to_string(cursor_.at()));
  if (!point || waiting_) return;
  sent_ = point;
  answer({{"at", *point}, {"ply", attempt_.played}});
}

void PuzzleScreen::step(std::ptrdiff_t by) {
  shown_ = stepped(shown_, by, attempt_.line.size() + 1);
}

void PuzzleScreen::begin(Attempt attempt) {
  attempt_ = std::move(attempt);
  shown_ = attempt_.played;
  cursor_ = Cursor({attempt_.size, attempt_.size});
  wrong_.reset();
}

void PuzzleScreen::send(Json request, client::OnReply then) {
  if (std::exchange(waiting_, true)) return;
  news_.clear();
  session_.request(std::move(request), [this, then = std::move(then),
                                        alive = std::weak_ptr(alive_)](const client::Reply& reply) {
    if (alive.expired()) return;
    waiting_ = false;
    then(reply);
  });
}

void PuzzleScreen::fetch(Json request) {
  request["type"] = "puzzle";
  send(request, [this, request](const client::Reply& reply) {
    if (reply) return begin(read_attempt(Field(*reply)));
    news_ = puzzle_refusal(request, reply.error());
  });
}

void PuzzleScreen::answer(Json request) {
  request.update({{"type", "answer"}, {"puzzle", attempt_.id}});
  send(std::move(request), [this](const client::Reply& reply) { take_answer(reply); });
}

void PuzzleScreen::take_answer(const client::Reply& reply) {
  const auto sent = std::exchange(sent_, std::nullopt);
  wrong_.reset();
  if (!reply) {
    const client::Refused& refused = reply.error();
    // The player has gone on with it on another device.
    const bool behind = refused.code == "stale" || refused.code == "not_playing";
    if (behind) fetch({{"puzzle", attempt_.id}});
    news_ = refusal_text(behind ? client::Refused{"stale"} : refused);
    return;
  }
  const auto change = attempt_.change;
  attempt_ = read_attempt(Field(*reply));
  if (!attempt_.change) attempt_.change = change;
  shown_ = attempt_.played;
  if (Field(*reply)["verdict"].json() == "wrong") wrong_ = sent;
}

}  // namespace inarow::terminal
