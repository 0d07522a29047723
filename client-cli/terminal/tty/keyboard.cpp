#include "client-cli/terminal/tty/keyboard.hpp"

#include <utf8proc.h>

#include <array>
#include <deque>

#define NCURSES_NOMACROS
#include <curses.h>

namespace inarow::terminal {
namespace {

using Kind = Key::Kind;

constexpr int key_paste_begins = KEY_MAX + 1003;
constexpr int key_paste_ends = KEY_MAX + 1004;
constexpr wint_t escape = 27;
constexpr std::size_t max_paste_bytes = 4096;
// After this a paste is over, though its closing bracket was lost.
constexpr std::chrono::seconds longest_paste_pause{2};

std::string utf8_of(wint_t code) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  const auto length = utf8proc_encode_char(static_cast<utf8proc_int32_t>(code), bytes.data());
  return {bytes.begin(), bytes.begin() + length};
}

// One KEY_MOUSE stands for all the events that came together, and ncurses gives the newest first.
std::deque<Key> mouse_keys() {
  constexpr std::pair<mmask_t, Kind> kinds[] = {{BUTTON1_PRESSED, Kind::mouse_down},
                                                {BUTTON1_RELEASED, Kind::mouse_up},
                                                {BUTTON4_PRESSED, Kind::wheel_up},
                                                {BUTTON5_PRESSED, Kind::wheel_down}};
  std::deque<Key> keys;
  for (MEVENT event{}; getmouse(&event) == OK;) {
    for (const auto& [mask, kind] : kinds) {
      if ((event.bstate & mask) != 0) keys.push_front({kind, 0, {event.x, event.y}});
    }
  }
  return keys;
}

std::optional<Key> function_key(wint_t code) {
  switch (code) {
    case KEY_UP: return Key{Kind::up};
    case KEY_DOWN: return Key{Kind::down};
    case KEY_LEFT: return Key{Kind::left};
    case KEY_RIGHT: return Key{Kind::right};
    case KEY_HOME: return Key{Kind::home};
    case KEY_END: return Key{Kind::end};
    case KEY_PPAGE: return Key{Kind::page_up};
    case KEY_NPAGE: return Key{Kind::page_down};
    case KEY_ENTER: return Key{Kind::enter};
    case KEY_BACKSPACE: return Key{Kind::backspace};
    case KEY_DC: return Key{Kind::erase};
    default: return std::nullopt;
  }
}

// The Escape key, or else a sequence that ncurses does not know, whose letters are not typing.
std::optional<Key> after_escape() {
  wint_t code = 0;
  const int got = get_wch(&code);
  if (got == KEY_CODE_YES) ungetch(static_cast<int>(code));
  if (got == OK && code != '[' && code != 'O') unget_wch(static_cast<wchar_t>(code));
  if (got != OK || (code != '[' && code != 'O'))
    return Key{.kind = Kind::escape, .chord = got != ERR};
  while (get_wch(&code) == OK && code < '@') {
  }
  return std::nullopt;
}

std::optional<Key> character_key(wint_t code) {
  if (code == escape) return after_escape();
  if (code == '\n' || code == '\r') return Key{Kind::enter};
  if (code == '\b' || code == 127) return Key{Kind::backspace};
  if (code == '\t') return Key{Kind::tab};
  if (code == '\f') clearok(curscr, true);
  if (code < ' ') return Key{.kind = Kind::control, .text = utf8_of(code + 'a' - 1)};
  std::string text = utf8_of(code);
  if (code >= 0xFF01 && code <= 0xFF5E) code -= 0xFEE0;  // Full width, from a Chinese input method.
  if (code >= 'A' && code <= 'Z') code += 'a' - 'A';
  if (code > '~') return Key{.kind = Kind::text, .text = std::move(text)};
  return Key{.character = static_cast<char>(code), .text = std::move(text)};
}

}  // namespace

Keyboard::Keyboard(std::FILE* output) : output_(output) {
  define_key("\033[200~", key_paste_begins);
  define_key("\033[201~", key_paste_ends);
  std::fputs("\033[?2004h", output_);
  std::fflush(output_);
}

Keyboard::~Keyboard() {
  std::fputs("\033[?2004l", output_);
  std::fflush(output_);
}

void Keyboard::take(bool function, wint_t code, std::vector<Key>& keys) {
  const auto now = std::chrono::steady_clock::now();
  const bool pasting = pasted_at_ && now < *pasted_at_ + longest_paste_pause;
  if (function && code == key_paste_ends) return pasted_at_.reset();
  if (pasting || (function && code == key_paste_begins)) {
    pasted_at_ = now;
    if (function) return;
    if (keys.empty() || keys.back().kind != Kind::paste) keys.push_back({Kind::paste});
    if (keys.back().text.size() < max_paste_bytes) keys.back().text += utf8_of(code);
  } else if (function && code == KEY_MOUSE) {
    for (const Key& key : mouse_keys()) keys.push_back(key);
  } else if (const auto key = function ? function_key(code) : character_key(code)) {
    keys.push_back(*key);
  }
}

}  // namespace inarow::terminal
