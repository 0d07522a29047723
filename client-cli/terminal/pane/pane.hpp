#pragma once

#include <map>
#include <memory>

#include <string>
#include "client-cli/terminal/pane/cursor.hpp"
#include "client-cli/terminal/pane/match_view.hpp"
#include "client-cli/terminal/ui/screen.hpp"

namespace inarow::terminal {

inline constexpr Millis animation_tick{20};

// Where the user goes from a match.
enum class Next {
  quit,
  rematch,
  again,
  next_level,
  levels,
  replay,
  analysis,
  new_opponent,
  challenge,
  profile,
  standings,
  report
};

// A record's mark or label on a point, or the number of a variation that begins there.
struct PointLabel {
  std::string symbol;
  std::string ascii;
  bool is_variation = false;
};

// What analysis and a record's notes add to one scene of a replay.
struct Annotation {
  std::map<std::size_t, std::string> signs;  // Such as "??", by the index of the move.
  std::optional<Point> better;
  std::vector<Point> line;     // A forced win.
  bool replaces_last = false;  // The line begins in place of the last move, not after it.
  std::map<Point, PointLabel> labels;
  std::optional<Point> next;  // The chosen one of several continuations.
};

// What a game's pane may ask of the live screen around it.
class PaneHost {
 public:
  // Gets the reply, or null for a refusal, whose code follows and which has been shown.
  using Then = std::function<void(const Field* reply, std::string_view code, Moment now)>;

  virtual ~PaneHost() = default;

  // `subject`, such as the point, is shown before a refusal.
  virtual void act(Json action, std::string subject = "", Then then = {}) = 0;
  virtual void ask(std::string_view request, Then then) = 0;
  virtual void ask_first(std::string question, std::function<void()> yes) = 0;
  virtual void tell(std::string news) = 0;
  virtual void go(Next next) = 0;

  void confirm_act(std::string question, std::string_view action);
};

// One game's part of a screen: its board, its panel, its keys. It shows what the state says and
// sends what the user asks for, and knows no rules.
class Pane {
 public:
  explicit Pane(const MatchView& view) : view_(view) {}
  virtual ~Pane() = default;

  // The view has been updated first. `events` are a patch's, or null. Throws BadInput.
  virtual void update(const Field& state, const Json& events, Moment now) = 0;

  // The game and its options, the title first.
  [[nodiscard]] virtual std::vector<std::string> terms() const = 0;
  [[nodiscard]] virtual std::string instructions() const = 0;
  // How a seat is called in a sentence.
  [[nodiscard]] virtual std::string name_of(Seat seat) const = 0;

  [[nodiscard]] virtual Size least_size() const = 0;
  // Returns the number of rows that it used.
  virtual int draw(Canvas& canvas, Box box, Moment now) = 0;
  // Whose turn it is, or how the game ended.
  [[nodiscard]] virtual Line status(Look look, Moment now) const = 0;
  // The game's rules that apply to the viewer now, who has a seat. The most needed comes first.
  [[nodiscard]] virtual std::vector<std::string> guidance() const = 0;
  // What an opponent has just done that the board does not show, or "".
  [[nodiscard]] virtual std::string take_news() { return ""; }
  [[nodiscard]] virtual bool animating(Moment /*now*/) const { return false; }
  virtual void skip_animation() {}
  // Where each seat has a board of its own, shows this one's.
  virtual void turn_to(Seat /*seat*/) {}
  virtual void annotate(const Annotation& /*notes*/) {}

  // Null unless the viewer is playing.
  [[nodiscard]] virtual const Cursor* cursor() const = 0;
  [[nodiscard]] virtual std::vector<Choice> choices(PaneHost& host) = 0;
  virtual void press(const Key& key, PaneHost& host) = 0;

  // From now on, draw() leaves room below the side panel, and says where.
  void leave_room() { sharing_ = true; }
  [[nodiscard]] Box room_left() const { return room_; }

 protected:
  // The side panel's place, to the right of a board.
  [[nodiscard]] Box panel_beside(Box board, Box body, int least_height);

  const MatchView& view_;
  Cursor cursor_{{1, 1}};
  Grid grid_{{}, {1, 1}};  // As it was last drawn.

 private:
  bool sharing_ = false;
  Box room_;
};

// Resigning and aborting a match of two that is in play.
void add_leaving_choices(std::vector<Choice>& all, const MatchView& view, PaneHost& host);

}  // namespace inarow::terminal
