#include "client-cli/screens/players/report_form.hpp"

#include <iterator>
#include <string>
#include <utility>

#include "client-cli/terminal/ui/list_screen.hpp"
#include "client-cli/terminal/words/me.hpp"
#include "client-cli/terminal/words/moderation.hpp"
#include "common/core/stripped.hpp"

namespace inarow::terminal {

int ReportForm::draw_body(Canvas& canvas, Box box, Moment /*now*/) {
  constexpr int widest_reported = 32;
  Column column(canvas, box);
  column.line(say::report_title(titled(player_, widest_reported)), strong);
  column.skip();
  for (std::size_t row = 0; row < std::size(say::report_reasons); ++row) {
    const bool chosen = row == reason_;
    column.line((chosen ? "> " : "  ") + say::report_reasons[row].phrase(), {.reverse = chosen});
  }
  column.skip();
  column.paragraph(say::report_explained());
  if (!match_.empty()) column.paragraph(say::report_has_match());
  return column.y() - box.y;
}

std::string ReportForm::instructions() const { return say::help_report(); }

std::pair<std::string, std::string> ReportForm::input_labels() const {
  return {say::report_label(), say::leave_search()};
}

void ReportForm::handle(const Key& key, Moment /*now*/) {
  using Kind = Key::Kind;
  if (key.kind == Kind::escape && !key.chord) return close();
  if (key.kind == Kind::up || key.kind == Kind::down) {
    reason_ = turned(reason_, std::size(say::report_reasons), key.kind == Kind::down);
  } else if (key.kind == Kind::enter) {
    Json request{
        {"type", "report"}, {"player", player_.id}, {"reason", say::report_reasons[reason_].word}};
    const std::string typed = text_.text();
    if (const std::string text(stripped(typed)); !text.empty()) request["text"] = text;
    if (!match_.empty()) request["match"] = match_;
    request_.emplace(std::move(request));
    close();
  } else {
    text_.press(key);
  }
}

}  // namespace inarow::terminal
