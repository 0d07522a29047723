#include "client-cli/screens/replay/replay_screen.hpp"

#include <algorithm>

#include "client-cli/games/catalog/catalog.hpp"
#include "client-cli/terminal/ui/list_screen.hpp"
#include "client-cli/terminal/words/analysis.hpp"
#include "client-cli/terminal/words/puzzles.hpp"
#include "client-cli/terminal/words/screens.hpp"
#include "client-cli/terminal/words/variations.hpp"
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

ReplayScreen::ReplayScreen(records::GameRecord game) : variations_(std::move(game)) {
  follow(0);
  if (!variations_->has_notes()) variations_.reset();
  show(Json(), Moment{});
  if (variations_) pane_->leave_room();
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
  const int used = pane_->draw(canvas, box, now);
  if (!variations_) return used;
  const Box room = pane_->room_left();
  pages_ = variations_->draw(Column(canvas, room), at_, page_);
  return std::max(used, room.bottom() - box.y);
}

Line ReplayScreen::status(Look look, Moment now) const {
  if (busy()) return {say::analysing(), strong};
  if (!remark_) return pane_->status(look, now);
  return {say::mark_place(*remark_ + 1, remarks_->size(), remarks_->at(*remark_).verdict),
          strong_warning};
}

Line ReplayScreen::notice(Moment /*now*/) const {
  if (!news_.empty()) return {news_, {.foreground = Color::warning}};
  std::string text = say::step_place(at_, scenes_.size() - 1) + "  " + action_text();
  if (variations_ && at_ > variations_->last_of_main_line()) text += "  " + say::in_variation();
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
  if (variations_) add_variation_choices(all, now);
  if (review_ && !remarks_ && !busy()) all.push_back({'a', say::analyse(), [this] { analyse(); }});
  if (offers_puzzles_ && remark_ && remarks_->at(*remark_).shown.replaces_last) {
    all.push_back({'t', say::puzzle::try_it(), [this] { puzzle_ = remarks_->at(*remark_).ply; }});
  }
  if (remarks_ && !remarks_->empty()) {
    all.push_back({'n', say::next_mark(), [this, now] { go_to_remark(true, now); }});
    all.push_back({'p', say::previous_mark(), [this, now] { go_to_remark(false, now); }});
  }
  all.push_back({' ', next_step_ ? say::pause() : say::autoplay(), toggle, say::space_key()});
  all.push_back({0, say::ends_key(), {}, "Home/End"});
  return all;
}

void ReplayScreen::add_variation_choices(std::vector<Choice>& all, Moment now) {
  if (!variations_->continuations(at_).empty()) {
    all.push_back({'\t', say::next_variation(),
                   [this, now] { choose_continuation(variations_->chosen(at_) + 1, now); }, "Tab"});
  }
  if (pages_ > 1) all.push_back({'c', say::more_notes(), [this] { ++page_; }});
  const std::size_t branch = variations_->branch_before(at_);
  if (branch < at_ && !variations_->continuations(branch).empty()) {
    all.push_back({'b', say::last_branch(), [this, branch, now] { go_to(branch, now); }});
  }
  if (const std::size_t fork = variations_->last_of_main_line(); at_ > fork) {
    all.push_back({'m', say::main_line(), [this, fork, now] {
                     go_to(fork, now);
                     choose_continuation(0, now);
                   }});
  }
}

std::string ReplayScreen::instructions() const {
  std::string steps = say::help_replay() + (variations_ ? " " + say::help_variations() : "");
  if (!review_) return steps;
  return steps + " " + say::help_analysis() +
         (review_->caveat.empty() ? "" : " " + review_->caveat);
}

void ReplayScreen::handle(const Key& key, Moment now) {
  using Kind = Key::Kind;
  const std::size_t ways = variations_ ? variations_->continuations(at_).size() : 0;
  if (key.kind == Kind::tab && ways > 0) {
    return choose_continuation(variations_->chosen(at_) + 1, now);
  }
  for (std::size_t i = 0; i < std::min<std::size_t>(ways, 9); ++i) {
    if (!key.is(static_cast<char>('1' + i))) continue;
    choose_continuation(i, now);
    return step(1, now);
  }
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

void ReplayScreen::follow(std::size_t node) {
  scenes_ = variations_->follow(node);
  remarks_.reset();
  review_ = variations_->is_playable() ? review_of(scenes_) : std::nullopt;
}

void ReplayScreen::choose_continuation(std::size_t index, Moment now) {
  const auto all = variations_->continuations(at_);
  // The analysis reads the scenes.
  if (busy() || index == variations_->chosen(at_)) return;
  const std::size_t node = all[index % all.size()];
  follow(node);
  go_to(variations_->scene_before(node), now);
}

void ReplayScreen::step(std::ptrdiff_t by, Moment now) {
  go_to(stepped(at_, by, scenes_.size()), now);
}

void ReplayScreen::go_to(std::size_t scene, Moment now) {
  next_step_.reset();
  pane_->skip_animation();
  const std::size_t from = at_;
  at_ = scene;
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
  Annotation notes;
  if (remarks_) notes = annotation_of(*remarks_, at_, remark_ ? &remarks_->at(*remark_) : nullptr);
  if (variations_) variations_->annotate(at_, notes);
  pane_->annotate(notes);
  page_ = 0;
  news_.clear();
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
  if (type == "set_up") return say::stones_set_up();
  if (type == "note") return say::note_step();
  const std::string who = scene.seat ? pane_->name_of(*scene.seat) : "";
  const ReplaySupport& game = game_named(view_.game).replay;
  if (const Phrase* own = find_term(game.actions, type))
    return (*own)(who, game.object_of(scene.action));
  const Phrase* shared = find_term(say::actions, type);
  if (shared == nullptr) return type;
  return (*shared)(who, translate(say::offer_kinds, member_text(scene.action, "kind")));
}

}  // namespace inarow::terminal
