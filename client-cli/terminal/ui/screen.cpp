#include "client-cli/terminal/ui/screen.hpp"

#include <algorithm>

#include <iterator>
#include <string>
#include "client-cli/terminal/canvas/text.hpp"
#include "client-cli/terminal/words/me.hpp"
#include "client-cli/terminal/words/screens.hpp"

namespace inarow::terminal {
namespace {

constexpr int footer_rows = 3;
constexpr int choice_gap = 2;
constexpr Style announcement_style{.foreground = Color::warning, .bold = true, .reverse = true};

}  // namespace

void Screen::draw(Canvas& canvas, Moment now) {
  const Size size = canvas.size();
  const Size least{least_body().width, least_body().height + footer_rows};
  const int margin = size.width > least.width + 1 ? 1 : 0;
  const Box all{margin, 0, size.width - margin, size.height};
  buttons_.clear();
  cramped_ = size.width < least.width || size.height < least.height;
  if (cramped_) {
    Column column(canvas, all);
    column.paragraph(say::too_small(least.width, least.height, size.width, size.height));
    column.paragraph(say::too_small_quit());
    return;
  }
  if (helping_) return draw_help(Column(canvas, all), now);

  Line announced{alert_, announcement_style};
  if (alert_.empty() && !announcement_.empty())
    announced.text = say::operator_notice(announcement_);
  const bool announcing = !announced.text.empty();
  const int top = size.height >= least.height + (announcing ? 1 : 3) ? 1 : 0;
  if (top == 1) {
    const bool cut = width_of(announced.text) > all.width;
    Column(canvas, all).spans({announced}, {cut ? say::read_on() : "", strong_accent});
  }
  const int room = size.height - footer_rows - top;
  const int used = draw_body(canvas, {all.x, top, all.width, room}, now);
  const int lines_y = top + used + (used < room ? 1 : 0);
  Column lines(canvas, {all.x, lines_y, all.width, size.height - 1 - lines_y});
  const Line asked{question_ ? question_->text : "", strong_warning};
  Line second = question_ ? asked : notice(now);
  if (second.text.empty() && top == 0) second = announced;
  for (const Line& line : {status(canvas.look(), now), second}) {
    if (lines.rows_left() > static_cast<int>(wrap(line.text, all.width).size())) {
      lines.paragraph(line.text, line.style);
    } else {
      lines.line(line.text, line.style);
    }
  }
  for (const std::string& line : guidance(now)) {
    if (!question_ && lines.rows_left() >= std::ssize(wrap(line, all.width))) lines.paragraph(line);
  }
  const Box bottom{all.x, size.height - 1, all.width, 1};
  input() != nullptr ? draw_input(canvas, bottom) : draw_choices(canvas, bottom, now);
}

void Screen::press(const Key& key, Moment now) {
  // Tab always gets through, or the chat line that follows it would be taken for moves.
  if (key.kind == Key::Kind::tab) {
    helping_ = false;
    question_.reset();
  }
  if (key.kind == Key::Kind::tab || (input() != nullptr && !key.is_mouse()))
    return handle(key, now);
  if (cramped_) {
    if (key.is('q')) close();
    return;
  }
  if (helping_) {
    helping_ = key.kind == Key::Kind::mouse_up;
    return;
  }
  for (const auto& [box, character] : buttons_) {
    if (key.kind == Key::Kind::mouse_down && box.contains(key.spot) && choose(character, now))
      return;
  }
  if (question_) {
    if (key.kind == Key::Kind::escape || key.kind == Key::Kind::enter) question_.reset();
    if (key.kind == Key::Kind::character) std::ignore = choose(key.character, now);
    return;
  }
  if (key.kind == Key::Kind::character && !types(key.character) && choose(key.character, now))
    return;
  if (const std::string typed = prompt(); key.kind == Key::Kind::enter && typed.size() == 1) {
    if (choose(typed.front(), now)) return handle({Key::Kind::backspace}, now);
  }
  handle(key, now);
}

void Screen::confirm(std::string question, std::function<void()> yes) {
  question_ = Question{std::move(question), std::move(yes)};
}

std::vector<Choice> Screen::all_choices(Moment now) {
  if (question_) {
    return {{'y', say::yes(), [this] { std::exchange(question_, std::nullopt)->yes(); }},
            {'n', say::no(), [this] { question_.reset(); }}};
  }
  auto all = shortcuts_;
  for (Choice& shortcut : all) {
    shortcut.run = [this, run = shortcut.run] {
      run();
      close();
    };
  }
  if (dismiss_alert_) all.push_back({'[', say::dismiss(), dismiss_alert_});
  std::ranges::move(choices(now), std::back_inserter(all));
  all.push_back({'?', say::help(), [this] { helping_ = true; }});
  all.push_back({'q', nested_ ? say::back() : say::quit(), [this] { close(); }});
  return all;
}

std::string Screen::name_of(const Choice& choice) const {
  if (!choice.key_name.empty()) return choice.key_name;
  const std::string key(1, choice.key);
  return !question_ && choice.key >= 'a' && types(choice.key) ? say::with_enter(key) : key;
}

bool Screen::choose(char key, Moment now) {
  const auto all = all_choices(now);
  const auto found = std::ranges::find(all, key, &Choice::key);
  if (key == 0 || found == all.end()) return false;
  found->run();
  return true;
}

void Screen::draw_choices(Canvas& canvas, Box box, Moment now) {
  int x = box.x;
  if (const std::string typed = question_ ? "" : prompt(); !typed.empty()) {
    canvas.write({x, box.y}, "> " + typed, strong);
    x += 7;
  }
  auto all = all_choices(now);
  const auto label_of = [](const Choice& c) { return c.label.empty() ? "" : " " + c.label; };
  const auto end = [&] {
    int reach = x - choice_gap;
    for (const Choice& choice : all)
      reach += width_of(name_of(choice) + label_of(choice)) + choice_gap;
    return reach;
  };
  // Help and quit stand last, and stay.
  while (all.size() > 2 && end() > box.right()) all.erase(all.end() - 3);
  for (const Choice& choice : all) {
    const int label_x = canvas.write({x, box.y}, name_of(choice), strong_accent);
    const int after = canvas.write({label_x, box.y}, label_of(choice));
    buttons_.emplace_back(Box{x, box.y, after - x, 1}, choice.key);
    x = after + choice_gap;
  }
}

std::pair<std::string, std::string> Screen::input_labels() const {
  return {say::input_label(), say::leave_input()};
}

void Screen::draw_input(Canvas& canvas, Box box) const {
  const auto [label, way_out] = input_labels();
  const int left = canvas.write({box.x, box.y}, label, strong_accent);
  const int right = box.right() - width_of(way_out);
  canvas.write({right, box.y}, way_out, faint);
  input()->draw(canvas, {left, box.y, right - left - 1, 1});
}

void Screen::draw_help(Column column, Moment now) {
  if (!alert_.empty()) column.paragraph(alert_, announcement_style);
  if (!announcement_.empty())
    column.paragraph(say::operator_notice(announcement_), announcement_style);
  column.line(say::help_title(), strong);
  column.paragraph(instructions());
  for (const std::string& line : guidance(now)) column.paragraph(line);
  column.skip();
  for (const Choice& choice : all_choices(now)) {
    if (choice.label.empty()) continue;
    const std::string name = name_of(choice);
    const std::string gap(static_cast<std::size_t>(std::max(1, 12 - width_of(name))), ' ');
    column.spans({{"  " + name, strong_accent}, {gap + choice.label}});
  }
  column.skip();
  column.paragraph(say::help_click());
  column.paragraph(say::help_close(), faint);
}

}  // namespace inarow::terminal
