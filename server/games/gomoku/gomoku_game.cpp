#include "server/games/gomoku/gomoku_game.hpp"

#include <fmt/core.h>

#include "common/gomoku/fingerprints.hpp"
#include "server/bots/gomoku/analysis.hpp"
#include "server/bots/gomoku/player.hpp"
#include "server/games/gomoku/gomoku_appraisal.hpp"
#include "server/games/gomoku/gomoku_options.hpp"
#include "server/games/gomoku/gomoku_view.hpp"

namespace inarow::games {
namespace {

using namespace gomoku;

// In stones. Anybody may ask about an opening that a rated game happens to have too. Such chance
// meetings go on for longer where the asker did not choose the position.
constexpr std::size_t least_recognised = 6;
constexpr std::size_t past_the_opening = 12;
// Advice on a position is also advice on those that lead to it in so many moves.
constexpr std::size_t lookahead = 4;

// A set-up's order says nothing, so any of its stones may be the last one or two. The work grows
// with their number, and is spared where that is large.
void add_setup_fingerprints(std::vector<Fingerprint>& all, std::vector<Move> setup) {
  constexpr std::size_t most_for_one = 100;
  constexpr std::size_t most_for_two = 40;
  const auto add = [&] {
    std::ranges::copy(fingerprints(setup, least_recognised), std::back_inserter(all));
  };
  for (std::size_t i = 0; i < setup.size() && setup.size() <= most_for_one; ++i) {
    const Move first = std::exchange(setup[i], std::nullopt);
    add();
    for (std::size_t j = i + 1; j < setup.size() && setup.size() <= most_for_two; j += 2) {
      const Move second = std::exchange(setup[j], std::nullopt);
      add();
      setup[j] = second;
    }
    setup[i] = first;
  }
}

Action read_action(const Field& field) {
  Action action{field["type"].one_of(verb_names)};
  if (names_a_point(action.verb)) action.at = field["at"].point();
  if (action.verb == Verb::choose) action.color = field["color"].one_of(color_names);
  if (action.verb == Verb::declare) action.count = field["count"].integer(0, 99);
  return action;
}

Action read_action(const wire::Action& sent) {
  if (sent.at() && sent.type() == verb_names.of(Verb::place)) return place(*sent.at());
  const Json json = sent.json();
  return read_action(Field(json, "action"));
}

Json write_event(const Action& action, const std::optional<Ending>& ending) {
  Json event;
  event["type"] = verb_names.of(action.verb);
  if (names_a_point(action.verb)) event["at"] = action.at;
  if (action.verb == Verb::choose) event["color"] = color_names.of(action.color);
  if (action.verb == Verb::declare) event["count"] = action.count;
  if (ending && ending->finish == Finish::five) event["line"] = ending->line;
  return event;
}

// A stone that wins nothing is nearly every event, and keeps its point beside its text.
Event event_of(const Action& action, const std::optional<Ending>& ending) {
  if (action.verb != Verb::place || ending) return write_event(action, ending);
  std::string text;
  JsonWriter(text).value(wire::Action("place", action.at));
  return {std::move(text), action.at};
}

// A draw leaves no mark on the position: the match holds the result.
std::optional<Ending> read_win(const Field& event) {
  const auto line = event.find("line");
  if (!line) return std::nullopt;
  Ending ending;
  for (const Field& point : line->items(max_size)) ending.line.push_back(point.point());
  return ending;
}

class GomokuGame final : public Game {
 public:
  explicit GomokuGame(GomokuOptions options)
      : traits_{.takes_turns = true,
                .balanced = is_balanced(options.settings.opening),
                .clock = options.clock,
                .pool = options.settings.setup.empty() ? rule_names.of(options.settings.rule) : ""},
        position_(std::move(options.settings)) {}

  [[nodiscard]] const Traits& traits() const override { return traits_; }
  [[nodiscard]] std::optional<Seat> turn() const override { return position_.turn(); }

  [[nodiscard]] OrRefusal<Play> play(Seat seat, const wire::Action& sent) const override {
    const Action action = read_action(sent);
    const Verdict verdict = judge(position_, seat, action);
    if (!verdict) return fail(explain(verdict.error(), position_, action));
    Play play{event_of(action, *verdict)};
    if (const auto& ending = *verdict) {
      play.outcome = Outcome{.reason = std::string(finish_names.of(ending->finish))};
      if (ending->finish == Finish::five) play.outcome->winner = seat;
    } else if (!position_.stage()) {
      play.next = other(seat);
    } else {
      Position after = position_;
      after.record(action);
      play.next = after.turn();
    }
    return play;
  }

  void apply(std::optional<Seat> seat, const Event& played) override {
    if (!seat) {
      started_ = true;
      return;
    }
    if (const auto* at = played.decoded<Point>()) return position_.record(place(*at));
    const Field event = played.field();
    const Action action = read_action(event);
    if (names_a_point(action.verb) && !position_.board().is_empty(action.at)) {
      event.reject("names a point that is not free");
    }
    const auto stage = position_.stage();
    if (stage && action.verb != stage->verb && action.verb != stage->alternative) {
      event.reject("is not this step of the opening");
    }
    position_.record(action, read_win(event));
  }

  [[nodiscard]] Json view(const Viewpoint& viewpoint) const override {
    return gomoku_view(position_, started_ && !viewpoint.finished);
  }

  [[nodiscard]] bool predict_patch(Seat /*seat*/, const Event& event,
                                   const Viewpoint& /*viewpoint*/, wire::Ops& ops) const override {
    const auto* at = event.decoded<Point>();
    return at != nullptr && predict_stone_patch(position_, *at, forbidden_, ops);
  }

  void rewind(std::size_t keep) override { position_ = position_.rewound(keep); }

  [[nodiscard]] Json describe_rewind(std::size_t keep) const override {
    const std::size_t to = position_.rewound(keep).moves().size();
    return {{"to", to}, {"removes", write_moves(std::span(position_.moves()).subspan(to))}};
  }

  [[nodiscard]] BotTask bot_move(Seat /*seat*/) const override {
    return [position = position_](const bots::Effort& effort) {
      const auto action = bots::choose_action(position, effort);
      return action ? write_event(*action, std::nullopt) : Json{{"type", "resign"}};
    };
  }

  [[nodiscard]] std::function<bool(const bots::Effort&)> bot_takes_draw(Seat seat) const override {
    return [position = position_, seat](const bots::Effort& effort) {
      return bots::takes_draw(position, seat, effort);
    };
  }

  [[nodiscard]] std::vector<Fingerprint> fingerprints(Seat /*seat*/) const override {
    return gomoku::fingerprints(position_.moves(), least_recognised);
  }

  [[nodiscard]] std::vector<Fingerprint> advice_covers(Seat /*seat*/,
                                                       Advice advice) const override {
    if (advice == Advice::on_setup) return fingerprints_since(position_.moves().size());
    const bool was_set_up = !position_.settings().setup.empty();
    return gomoku::fingerprints(position_.moves(),
                                was_set_up ? least_recognised : past_the_opening);
  }

  [[nodiscard]] OrRefusal<Analysis> analysis() const override {
    const std::size_t setup = position_.settings().setup.size();
    std::size_t first = std::min(position_.moves().size(), past_the_opening + lookahead);
    if (setup > 0) first = std::min(first, setup);
    Json marks = Json::array();
    for (const bots::Mark& mark : bots::analyse(position_)) {
      first = std::min(first, mark.ply);
      marks.push_back({{"ply", mark.ply},
                       {"kind", bots::mark_names.of(mark.kind)},
                       {"better", or_null(mark.better)},
                       {"line", mark.line},
                       {"proved", mark.proved}});
    }
    return Analysis{Json{{"marks", std::move(marks)}}, fingerprints_since(first)};
  }

  [[nodiscard]] PerSeat<Appraisal> appraise(std::span<const Applied> /*history*/,
                                            const bots::Yield& yield) const override {
    return appraise_gomoku(position_, yield);
  }

 private:
  // Of every position from `lookahead` before that ply, and of those that lead to the set-up.
  [[nodiscard]] std::vector<Fingerprint> fingerprints_since(std::size_t ply) const {
    const std::span moves = position_.moves();
    std::vector<Fingerprint> all;
    add_setup_fingerprints(all, position_.settings().setup);
    for (ply -= std::min(ply, lookahead); ply <= moves.size(); ++ply) {
      std::ranges::copy(gomoku::fingerprints(moves.first(ply), least_recognised),
                        std::back_inserter(all));
    }
    return all;
  }
  Traits traits_;
  Position position_;
  mutable ForbiddenPoints forbidden_;
  bool started_ = false;
};

OrRefusal<Spec> plan_gomoku(const Field& options, const CreationContext& context,
                            const LevelSet& /*level_set*/) {
  GomokuOptions read = read_gomoku_options(options);
  if (context.for_event && !read.clock)
    read.clock = TimeControl{std::chrono::minutes{10}, std::chrono::seconds{5}};
  if (Settings& settings = read.settings; context.balanced && !is_balanced(settings.opening)) {
    if (options.find("opening") || !settings.setup.empty()) {
      return forbid(
          "unbalanced_opening",
          "Rated quick pairing needs a balanced opening. Leave out 'opening' and 'setup'.");
    }
    const bool has_centre = settings.size % 2 == 1;
    settings.opening =
        settings.rule == Rule::renju && has_centre ? Opening::taraguchi10 : Opening::swap2;
  }
  if (const auto bad = check_setup(read.settings)) {
    const std::string what = bad->why == Illegal::game_over
                                 ? "ends the game"
                                 : fmt::format("is forbidden ({})", illegal_names.of(bad->why));
    options["setup"].reject(fmt::format("can't be played: move {}, {}, {}", bad->index + 1,
                                        to_string(*read.settings.setup[bad->index]), what));
  }
  return Spec{"gomoku", rules_version, write_gomoku_options(read)};
}

std::unique_ptr<Game> build_gomoku(const Spec& spec) {
  return std::make_unique<GomokuGame>(read_gomoku_options(Field(spec.options, "options")));
}

}  // namespace

std::vector<Fingerprint> advice_covers(const Position& position) {
  const Settings& settings = position.settings();
  return GomokuGame(GomokuOptions{{settings.rule, settings.size, Opening::free, position.moves()}})
      .advice_covers(Seat::first, Advice::on_setup);
}

const Descriptor gomoku_descriptor{"gomoku", rule_names.all, plan_gomoku, build_gomoku,
                                   &gomoku_norms};

}  // namespace inarow::games
