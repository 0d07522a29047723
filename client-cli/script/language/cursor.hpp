#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace inarow::script {

struct BadScript {
  int line = 0;
  int column = 0;       // In code points, from 1.
  std::string message;  // Safe to show.
};

// A place in a script's text. Whatever takes something first skips blanks and a comment, and stays
// on its line.
class Cursor {
 public:
  explicit Cursor(std::string_view text) : text_(text) {}

  [[nodiscard]] int line() const { return line_; }
  [[nodiscard]] std::size_t offset() const { return at_; }
  [[nodiscard]] std::string_view rest_of_line() const;

  // Lines
  [[nodiscard]] bool at_line_end();
  // Moves on to the next thing written, on any line. False if there is none.
  bool skip_empty_lines();
  void end_line();

  // Words
  [[nodiscard]] char peek();
  bool take(std::string_view symbol);
  bool take_word(std::string_view expected);
  // Up to a blank or one of `stops`; `${…}` is never split.
  std::string_view word(std::string_view stops = "");
  // The same, but a `#` begins no comment.
  std::string_view cell();
  // Letters, digits and `_`; empty if there is none.
  std::string_view name();
  // A name with this symbol behind it, as in `black:` or `rule=`.
  std::optional<std::string> label(char symbol);
  // A JSON string, decoded.
  std::string quoted();
  // Plain text to the end of the line.
  std::string_view title();

  // Throws BadScript, which points at the last thing taken or looked at.
  [[noreturn]] void reject(std::string message) const;

 private:
  [[nodiscard]] std::size_t blank_length() const;
  [[nodiscard]] bool at_break() const;
  void skip_blanks();
  void skip_blanks_and_comment();
  std::string_view scan(std::string_view stops);

  std::string_view text_;
  std::size_t at_ = 0;
  std::size_t mark_ = 0;
  std::size_t line_start_ = 0;
  int line_ = 1;
};

// The length of the name that `text` begins with. Any character beyond ASCII counts as a letter.
[[nodiscard]] std::size_t name_length(std::string_view text);

}  // namespace inarow::script
