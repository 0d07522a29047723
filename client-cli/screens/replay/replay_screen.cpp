#include "client-cli/screens/replay/replay_screen.hpp"

#include <algorithm>

#include "client-cli/games/catalog/catalog.hpp"
#include "client-cli/terminal/ui/list_screen.hpp"
#include "client-cli/terminal/words/analysis.hpp"
#include "client-cli/terminal/words/screens.hpp"
#include "client-cli/terminal/words/wording.hpp"

namespace inarow::terminal {
namespace {

constexpr Millis pace{700};
constexpr int stride = 10;

std::optional<Review> review_of(const std::vector<match::Scene>& scenes) {
  const auto review = game_named(scenes.back().state.at("game").get<std::string>()).replay.review;
  return review != nullptr ? review(scenes) : std::nullopt;
}

}  // namespace

Annotation annotation_of(const std::vector<Remark>& remarks, std::size_t scene,
                         const Remark* shown) {
  Annotation notes = shown != nullptr ? shown->shown : Annotation{};
  for (const Remark& remark : remarks) {
    if (remark.scene <= scene) notes.signs[remark.ply] = remark.sign;
  }
  return notes;
}

std::vector<std::string> review_lines(const std::vector<match::Scene>& scenes) {
  const auto review = review_of(scenes);
  if (!review) throw BadInput(say::not_analysable());
  std::vector<std::string> lines;
  for (const Remark& remark : review->run()) {
    lines.push_back(say::numbered_mark(remark.ply + 1, remark.move + remark.sign, remark.mover,
                                       remark.verdict));
  }
  if (lines.empty()) lines.push_back(say::no_marks());
  if (!review->caveat.empty()) lines.push_back(review->caveat);
  return lines;
}

ReplayScreen::ReplayScreen(std::vector<match::Scene> scenes) : scenes_(std::move(scenes)) {
  const auto waits = [](const match::Scene& scene) { return scene.state["status"] == "waiting"; };
  scenes_.erase(scenes_.begin(), std::find_if_not(scenes_.begin(), scenes_.end() - 1, waits));
  show(Json(), Moment{});
  review_ = review_of(scenes_);
}

void ReplayScreen::analyse() {
  if (review_) analysis_ = std::async(std::launch::async, review_->run);
}

std::optional<Millis> ReplayScreen::redraw_in(Moment now) const {
  if (busy() || pane_->animating(now)) return animation_tick;
  if (next_step_) return std::max(*next_step_ - now, Millis{0});
  return std::nullopt;
}

int ReplayScreen::draw_body(Canvas& canvas, Box box, Moment now) {
  take_analysis(now);
  if (next_step_ && pane_->animating(now)) next_step_ = now + pace / 2;
  if (next_step_ && *next_step_ <= now) {
    step(1, now);
    if (at_ + 1 < scenes_.size()) next_step_ = now + pace;
  }
  return pane_->draw(canvas, box, now);
}

Line ReplayScreen::status(Look look, Moment now) const {
  if (busy()) return {say::analysing(), strong};
  if (!remark_) return pane_->status(look, now);
  return {say::mark_place(*remark_ + 1, remarks_->size(), remarks_->at(*remark_).verdict),
          strong_warning};
}

Line ReplayScreen::notice(Moment /*now*/) const {
  std::string text = say::step_place(at_, scenes_.size() - 1) + "  " + action_text();
  if (remarks_ && remarks_->empty()) text += "  " + say::no_marks();
  return {text, {.foreground = Color::accent}};
}

std::vector<Choice> ReplayScreen::choices(Moment now) {
  const auto toggle = [this, now] {
    if (next_step_) return next_step_.reset();
    const bool ended = at_ + 1 == scenes_.size();
    if (ended) step(-static_cast<std::ptrdiff_t>(at_), now);
    next_step_ = ended ? now + pace : now;
  };
  std::vector<Choice> all{{',', say::step_back(), [this, now] { step(-1, now); }, say::left_key()},
                          {'.', say::step_on(), [this, now] { step(1, now); }, say::right_key()}};
  if (review_ && !remarks_ && !busy()) all.push_back({'a', say::analyse(), [this] { analyse(); }});
  if (remarks_ && !remarks_->empty()) {
    all.push_back({'n', say::next_mark(), [this, now] { go_to_remark(true, now); }});
    all.push_back({'p', say::previous_mark(), [this, now] { go_to_remark(false, now); }});
  }
  all.push_back({' ', next_step_ ? say::pause() : say::autoplay(), toggle, say::space_key()});
  all.push_back({0, say::ends_key(), {}, "Home/End"});
  return all;
}

std::string ReplayScreen::instructions() const {
  if (!review_) return say::help_replay();
  return say::help_replay() + " " + say::help_analysis() +
         (review_->caveat.empty() ? "" : " " + review_->caveat);
}

void ReplayScreen::handle(const Key& key, Moment now) {
  using Kind = Key::Kind;
  switch (key.kind) {
    case Kind::left:
    case Kind::backspace: return step(-1, now);
    case Kind::right:
    case Kind::enter: return step(1, now);
    case Kind::up: return step(-stride, now);
    case Kind::down: return step(stride, now);
    case Kind::escape: return close();
    default: break;
  }
  if (const auto by = rows_moved(key, stride, scenes_.size())) step(*by, now);
}

void ReplayScreen::step(std::ptrdiff_t by, Moment now) {
  next_step_.reset();
  pane_->skip_animation();
  const std::size_t from = at_;
  at_ = stepped(at_, by, scenes_.size());
  remark_.reset();
  if (remarks_) {
    const auto here = std::ranges::find(*remarks_, at_, &Remark::scene);
    if (here != remarks_->end()) remark_ = here - remarks_->begin();
  }
  show(at_ == from + 1 ? scenes_[at_].events : Json(), now);
}

void ReplayScreen::show(const Json& events, Moment now) {
  const Field state(scenes_[at_].state, "state");
  view_ = read_match_view(state, "", std::nullopt);
  if (!pane_) pane_ = game_named(view_.game).make_pane(view_);
  pane_->update(state, events, now);
  if (const auto seat = scenes_[at_].seat) pane_->turn_to(*seat);
  if (remarks_) {
    pane_->annotate(annotation_of(*remarks_, at_, remark_ ? &remarks_->at(*remark_) : nullptr));
  }
}

void ReplayScreen::take_analysis(Moment now) {
  if (!busy() || analysis_.wait_for(Millis{0}) != std::future_status::ready) return;
  remarks_ = analysis_.get();
  if (remarks_->empty()) return;
  remark_ = remarks_->size() - 1;
  go_to_remark(true, now);
}

void ReplayScreen::go_to_remark(bool forward, Moment now) {
  const std::size_t count = remarks_->size();
  const std::size_t earlier =
      std::ranges::lower_bound(*remarks_, at_, {}, &Remark::scene) - remarks_->begin();
  remark_ =
      remark_ || !forward ? turned(remark_.value_or(earlier), count, forward) : earlier % count;
  at_ = remarks_->at(*remark_).scene;
  next_step_.reset();
  show(Json(), now);
}

std::string ReplayScreen::action_text() const {
  if (at_ == 0) return say::replay_start();
  const match::Scene& scene = scenes_[at_];
  std::string type = member_text(scene.action, "type");
  const std::string who = scene.seat ? pane_->name_of(*scene.seat) : "";
  const ReplaySupport& game = game_named(view_.game).replay;
  if (const Phrase* own = find_term(game.actions, type))
    return (*own)(who, game.object_of(scene.action));
  const Phrase* shared = find_term(say::actions, type);
  if (shared == nullptr) return type;
  return (*shared)(who, translate(say::offer_kinds, member_text(scene.action, "kind")));
}

}  // namespace inarow::terminal
