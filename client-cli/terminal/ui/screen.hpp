#pragma once

#include <functional>
#include <optional>
#include <utility>

#include <string>
#include <vector>
#include "client-cli/connection/moment.hpp"
#include "client-cli/terminal/ui/line_editor.hpp"

namespace inarow::terminal {

using client::Moment;

// A thing that the user may do now, by its key or by a click on it in the bottom line.
struct Choice {
  char key = 0;  // 0 if it only tells of keys that the screen handles itself.
  std::string label;
  std::function<void()> run;
  std::string key_name;  // Where the key's character would not say it.
};

// What all screens share: a body above a status line, a notice line and the line of choices, a
// page of help, yes-or-no questions, and the care for a small window.
class Screen {
 public:
  Screen() = default;
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;
  virtual ~Screen() = default;

  void draw(Canvas& canvas, Moment now);
  void press(const Key& key, Moment now);

  // When the picture will next change by itself.
  [[nodiscard]] virtual std::optional<Millis> redraw_in(Moment /*now*/) const { return {}; }
  // While true, keys that were typed ahead wait, so that each meets the outcome of the last.
  [[nodiscard]] virtual bool busy() const { return false; }
  // A terminal that reports the mouse does not let its user select text.
  [[nodiscard]] virtual bool wants_mouse() const { return true; }
  [[nodiscard]] virtual bool closed() const { return closed_; }
  [[nodiscard]] bool take_bell() { return std::exchange(bell_, false); }

  // An operator's notice, or "".
  void announce(std::string message) { announcement_ = std::move(message); }
  // News of the player's own, or "". It stands in place of the operator's notice. If there is a way
  // to `dismiss` it, '[' does.
  void alert(std::string news, std::function<void()> dismiss = {}) {
    alert_ = std::move(news);
    dismiss_alert_ = std::move(dismiss);
  }
  // Choices that lead away from any screen. Each closes it.
  void set_shortcuts(std::vector<Choice> shortcuts) { shortcuts_ = std::move(shortcuts); }
  void ring() { bell_ = true; }
  // Leaving it does not end the program.
  void set_nested() { nested_ = true; }

 protected:
  void close() { closed_ = true; }
  void confirm(std::string question, std::function<void()> yes);

 private:
  [[nodiscard]] virtual Size least_body() const = 0;
  // Returns the number of rows that it used.
  virtual int draw_body(Canvas& canvas, Box box, Moment now) = 0;
  [[nodiscard]] virtual Line status(Look look, Moment now) const = 0;
  [[nodiscard]] virtual Line notice(Moment /*now*/) const { return {}; }
  // The rules that apply now, a line each, for as far as there is room below the notice.
  [[nodiscard]] virtual std::vector<std::string> guidance(Moment /*now*/) const { return {}; }
  // What stands before the choices: the cursor's point, or what has been typed.
  [[nodiscard]] virtual std::string prompt() const { return ""; }
  // The most urgent first: those that don't fit are left to the help page.
  [[nodiscard]] virtual std::vector<Choice> choices(Moment /*now*/) { return {}; }
  [[nodiscard]] virtual std::string instructions() const = 0;
  // Whether the character is part of a typed point. If it is a choice's key too, that takes Enter.
  [[nodiscard]] virtual bool types(char /*character*/) const { return false; }
  // While there is one, it stands in the bottom line, and every key goes to handle().
  [[nodiscard]] virtual const LineEditor* input() const { return nullptr; }
  // What stands to its left and to its right.
  [[nodiscard]] virtual std::pair<std::string, std::string> input_labels() const;
  virtual void handle(const Key& key, Moment now) = 0;

  [[nodiscard]] std::vector<Choice> all_choices(Moment now);
  [[nodiscard]] std::string name_of(const Choice& choice) const;
  [[nodiscard]] bool choose(char key, Moment now);
  void draw_choices(Canvas& canvas, Box box, Moment now);
  void draw_input(Canvas& canvas, Box box) const;
  void draw_help(Column column, Moment now);

  struct Question {
    std::string text;
    std::function<void()> yes;
  };

  std::optional<Question> question_;
  std::vector<std::pair<Box, char>> buttons_;
  std::string announcement_;
  std::string alert_;
  std::function<void()> dismiss_alert_;
  std::vector<Choice> shortcuts_;
  bool nested_ = false;
  bool closed_ = false;
  bool bell_ = false;
  bool helping_ = false;
  bool cramped_ = false;
};

}  // namespace inarow::terminal
