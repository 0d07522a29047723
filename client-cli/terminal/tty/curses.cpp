#include "client-cli/terminal/tty/curses.hpp"

#include <langinfo.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <array>
#include <clocale>
#include <cstdlib>
#include <cstring>
#include <cwchar>
#include <utility>

#include "client-cli/terminal/canvas/text.hpp"
#include "client-cli/terminal/words/phrase.hpp"

#define NCURSES_NOMACROS
#include <curses.h>
#include <termcap.h>

namespace inarow::terminal {
namespace {

// The terminal's two possible answers to measure_symbols().
constexpr int key_narrow = KEY_MAX + 1001;
constexpr int key_wide = KEY_MAX + 1002;

short color_number(Color color) {
  struct Shade {
    short rich;
    short basic;
  };
  // In the order of Color.
  constexpr std::array<Shade, 25> shades{{
      {-1, -1},
      {34, COLOR_GREEN},
      {203, COLOR_RED},
      {172, COLOR_YELLOW},
      {38, COLOR_CYAN},
      {179, COLOR_YELLOW},
      {222, COLOR_CYAN},
      {94, COLOR_BLACK},
      {16, COLOR_BLACK},
      {231, COLOR_WHITE},
      {160, COLOR_RED},
      {19, COLOR_BLUE},
      {71, COLOR_GREEN},
      {235, COLOR_BLACK},
      {240, COLOR_BLACK},
      {60, COLOR_MAGENTA},
      {91, COLOR_MAGENTA},
      {250, COLOR_WHITE},
      {203, COLOR_RED},
      {77, COLOR_GREEN},
      {75, COLOR_BLUE},
      {227, COLOR_YELLOW},
      {177, COLOR_MAGENTA},
      {208, COLOR_WHITE},
      {123, COLOR_CYAN},
  }};
  static_assert(shades.size() == static_cast<std::size_t>(Color::tile7) + 1);
  const Shade shade = shades.at(static_cast<std::size_t>(color));
  return COLORS >= 256 ? shade.rich : shade.basic;
}

// A locale that is named but not installed still tells us that the terminal speaks UTF-8.
bool adopt_utf8() {
  const auto is_utf8 = [] { return std::strcmp(nl_langinfo(CODESET), "UTF-8") == 0; };
  if (std::setlocale(LC_CTYPE, "") == nullptr && locale().utf8) std::setlocale(LC_CTYPE, "C.UTF-8");
  if (!is_utf8()) std::setlocale(LC_CTYPE, "C");
  return is_utf8();
}

// Question marks where the C library, and so ncurses, would give the cell another width.
std::wstring wide_text(const std::string& text) {
  std::array<wchar_t, 16> wide{};
  if (text.size() == 1) return {static_cast<wchar_t>(text.front())};
  const int width = width_of(text);
  const auto length = std::mbstowcs(wide.data(), text.c_str(), wide.size() - 1);
  if (length < wide.size() && wcswidth(wide.data(), length) == width) return wide.data();
  std::wstring marks(static_cast<std::size_t>(width), L'?');
  return marks;
}

}  // namespace

std::FILE* Curses::output() {
  if (isatty(STDOUT_FILENO) != 0) return stdout;
  return isatty(STDERR_FILENO) != 0 ? stderr : nullptr;
}

bool Curses::can_drive_terminal() {
  const char* name = std::getenv("TERM");
  return name != nullptr && tgetent(nullptr, name) == 1 && tgetstr("cm", nullptr) != nullptr;
}

Curses::Curses(bool ascii) : utf8_(adopt_utf8()) {
  screen_ = newterm(nullptr, output(), stdin);
  if (screen_ == nullptr) throw std::runtime_error("ncurses could not start.");
  cbreak();
  noecho();
  nonl();
  keypad(stdscr, true);
  nodelay(stdscr, true);
  typeahead(-1);
  set_escdelay(25);
  mouseinterval(0);
  curs_set(0);
  const char* no_color = std::getenv("NO_COLOR");
  look_.color = (no_color == nullptr || no_color[0] == '\0') && has_colors() && start_color() == OK;
  if (look_.color) use_default_colors();
  look_.symbols = utf8_ && !ascii && !locale().east_asian;
  keyboard_.emplace(output());
  if (utf8_ && !ascii) measure_symbols();
}

Curses::~Curses() {
  keyboard_.reset();
  endwin();
  delscreen(screen_);
}

// Whether ● takes one column or two is a setting of the terminal that no locale tells. So write
// one and ask where the cursor is. The answer comes in with the keys; until then the locale
// guesses.
void Curses::measure_symbols() {
  define_key("\033[1;2R", key_narrow);
  define_key("\033[1;3R", key_wide);
  measuring_ = true;
  refresh();
  std::fputs("\033[H●\033[6n\033[H\033[K", output());
  std::fflush(output());
}

Size Curses::size() const { return {getmaxx(stdscr), getmaxy(stdscr)}; }

void Curses::resize() {
  winsize window{};
  if (ioctl(fileno(output()), TIOCGWINSZ, &window) != 0 || window.ws_row == 0) return;
  resize_term(window.ws_row, window.ws_col);
  clearok(curscr, true);
}

void Curses::show(const Canvas& canvas) {
  werase(stdscr);
  for (int y = 0; y < canvas.size().height; ++y) {
    for (int x = 0; x < canvas.size().width; ++x) {
      const auto& [text, style] = canvas.at({x, y});
      if (text.empty() || (text == " " && style == Style{})) continue;
      // With eight colours, bold black is grey.
      const bool bold =
          style.bold && !(look_.color && COLORS < 256 && style.foreground == Color::black);
      attr_set((bold ? A_BOLD : 0) | (style.dim ? A_DIM : 0) | (style.reverse ? A_REVERSE : 0),
               pair_for(style), nullptr);
      mvaddwstr(y, x, wide_text(text).c_str());
    }
  }
  attr_set(A_NORMAL, 0, nullptr);
  if (canvas.caret) move(canvas.caret->y, canvas.caret->x);
  curs_set(canvas.caret ? 1 : 0);
  refresh();
}

void Curses::ring() { beep(); }

void Curses::report_mouse(bool wanted) {
  if (std::exchange(mouse_, wanted) == wanted) return;
  mousemask(wanted ? BUTTON1_PRESSED | BUTTON1_RELEASED | BUTTON4_PRESSED | BUTTON5_PRESSED : 0,
            nullptr);
}

std::vector<Key> Curses::read_keys() {
  std::vector<Key> keys;
  wint_t code = 0;
  for (int got = get_wch(&code); got != ERR; got = get_wch(&code)) {
    const bool function = got == KEY_CODE_YES;
    if (function && (code == key_narrow || code == key_wide) && std::exchange(measuring_, false)) {
      look_.symbols = code == key_narrow;
      clearok(curscr, true);
    }
    if (function || code < 128 || utf8_) keyboard_->take(function, code, keys);
  }
  return keys;
}

short Curses::pair_for(Style style) {
  if (!look_.color || (style.foreground == Color::normal && style.background == Color::normal))
    return 0;
  const auto [entry, fresh] =
      pairs_.emplace(std::pair(style.foreground, style.background), pairs_.size() + 1);
  if (fresh)
    init_pair(entry->second, color_number(style.foreground), color_number(style.background));
  return entry->second;
}

}  // namespace inarow::terminal
