#include "client-cli/terminal/pane/pane.hpp"

#include "client-cli/terminal/pane/panel.hpp"
#include "client-cli/terminal/words/fair_play.hpp"
#include "client-cli/terminal/words/screens.hpp"

namespace inarow::terminal {

void PaneHost::confirm_act(std::string question, std::string_view action) {
  ask_first(std::move(question), [this, type = std::string(action)] { act({{"type", type}}); });
}

Box Pane::panel_beside(Box board, Box body, int least_height) {
  constexpr int widest_panel = 36;
  constexpr int widest_room = 60;
  constexpr int shared_panel_rows = 13;
  constexpr int tallest_shared = 30;
  const int x = board.right() + panel_gap;
  Box panel{x, body.y, std::min(body.right() - x, widest_panel),
            std::min(body.height, std::max(board.height, least_height))};
  if (!sharing_) return panel;
  const int all = std::min(body.height, std::max(board.height, tallest_shared));
  panel.height = std::min(all - 3, std::max(shared_panel_rows, all * 3 / 5));
  room_ = {x, panel.bottom(), std::min(body.right() - x, widest_room), all - panel.height};
  return panel;
}

void add_leaving_choices(std::vector<Choice>& all, const MatchView& view, PaneHost& host) {
  const auto asking = [&](const Phrase& question, std::string_view action) {
    const bool counts = view.paired && view.abortable;
    return [&host, action, text = counts ? say::earns_a_wait(question()) : question()] {
      host.confirm_act(text, action);
    };
  };
  const auto abort = asking(view.rated ? say::confirm_unrated_abort : say::confirm_abort, "abort");
  // A `resign` would be rated if the rival moved while the question promised otherwise.
  all.push_back(
      {'r', say::resign(), view.unrated_so_far() ? abort : asking(say::confirm_resign, "resign")});
  if (!view.offer && view.abortable) all.push_back({'x', say::abort(), abort});
}

}  // namespace inarow::terminal
