#include "server/games/match3/match3_game.hpp"

#include "common/match3/fingerprints.hpp"
#include "common/match3/hint.hpp"
#include "common/match3/play.hpp"
#include "protocol/codec/request.hpp"
#include "server/bots/match3/player.hpp"
#include "server/games/match3/config.hpp"
#include "server/games/match3/match3_appraisal.hpp"
#include "server/games/match3/wire.hpp"

namespace inarow::games {
namespace {

using match3::Illegal;
using match3::Mode;
using match3::Position;

constexpr std::string_view duel_pool = "duel";

auto refusal_for(Illegal illegal) {
  switch (illegal) {
    case Illegal::done: return forbid("no_moves_left", "You have no moves left.");
    case Illegal::off_board: return refuse(Code::off_board, "That cell is off the board.");
    case Illegal::not_adjacent: return refuse(Code::not_adjacent, "Only side-by-side tiles swap.");
    case Illegal::blocker: return forbid("blocker", "A blocker can't be moved.");
    case Illegal::no_match: break;
  }
  return refuse(Code::no_match, "That swap makes no line of three.");
}

match3::Swap read_swap(const wire::Action& sent) {
  if (sent.type() == "swap" && sent.from() && sent.to()) return {*sent.from(), *sent.to()};
  const Json json = sent.json();
  const Field action(json, "action");
  if (sent.type() != "swap") action["type"].reject("is no action of match-3");
  return {action["from"].point(), action["to"].point()};
}

Traits traits_of(const match3::Config& config) {
  Traits traits;
  traits.seats = config.mode == Mode::duel ? 2 : 1;
  traits.hides = config.mode != Mode::solo;
  traits.uses_secret = config.secret.has_value();
  traits.rematches = !config.daily;
  traits.has_leaderboard = config.daily || (config.mode == Mode::solo && !config.level.is_null());
  traits.time_limit = config.time_limit;
  if (config.daily) traits.daily = config.daily->day;
  if (config.mode == Mode::duel && !config.seed && !config.given_tiles) traits.pool = duel_pool;
  return traits;
}

class Match3Game final : public Game {
 public:
  explicit Match3Game(match3::Config config)
      : config_(std::move(config)), traits_(traits_of(config_)) {
    for (const Seat seat : seats()) positions_[seat].moves_left = config_.setup.moves;
    if (config_.secret) commitment_ = commitment_to(*config_.secret);
  }

  [[nodiscard]] const Traits& traits() const override { return traits_; }

  [[nodiscard]] Json start(const PerSeat<std::string>& given) const override {
    PerSeat<std::string> nonces;
    Json event;
    for (const Seat seat : seats()) event["nonces"].push_back(nonces[seat] = given[seat]);
    const auto key = config_.daily ? match3::derive_key(config_.daily->secret) : key_for(nonces);
    const Position position = opening(config_.setup, key);
    event["board"] = board_json(config_.setup, position);
    event["streams"] = streams_json(position);
    return event;
  }

  [[nodiscard]] OrRefusal<Play> play(Seat seat, const wire::Action& action) const override {
    const match3::Swap swap = read_swap(action);
    if (!is_dealt_to(seat)) return not_dealt();
    auto turn = match3::play(config_.setup, *key_, positions_[seat], swap);
    if (!turn) return refusal_for(turn.error());
    auto outcome = outcome_after(seat, turn->position);
    return Play{event_of(config_.setup, std::move(*turn)), std::move(outcome)};
  }

  void apply(std::optional<Seat> seat, const Event& played) override {
    const Field event = played.field();
    if (seat) {
      if (!is_dealt_to(*seat)) event.reject("is for a board that has not been dealt");
      const auto* after = played.decoded<Position>();
      positions_[*seat] = after != nullptr
                              ? *after
                              : read_position(config_.setup, event["resting"], event["streams"]);
      return;
    }
    const auto listed = event["nonces"].items(seats().size());
    if (listed.size() != seats().size()) event["nonces"].reject("must have one for each seat");
    PerSeat<std::string> nonces;
    for (const Seat each : seats())
      nonces[each] = listed[number_of(each)].text(0, wire::max_word_bytes);
    const Position position = read_position(config_.setup, event["board"], event["streams"]);
    for (const Seat each : seats()) positions_[each] = position;
    key_ = key_for(nonces);
  }

  [[nodiscard]] Json view(const Viewpoint& viewpoint) const override {
    const match3::Setup& setup = config_.setup;
    Json json;
    json["width"] = setup.layout.width();
    json["height"] = setup.layout.height();
    json["colors"] = setup.colors;
    json["level"] = config_.level;
    json["commitment"] = commitment_;
    for (const Seat seat : seats()) {
      const bool shown = is_dealt_to(seat) && may_see(viewpoint, seat);
      const bool untouched = !shown && viewpoint.may_abort;
      json["boards"].push_back(board_json(
          setup, untouched ? Position{.moves_left = setup.moves} : positions_[seat], shown));
    }
    const bool revealed = viewpoint.finished && !viewpoint.embargoed;
    if (revealed && config_.secret) json["secret"] = to_hex(config_.secret->bytes);
    if (const auto& second = config_.second_secret) {
      json["second"]["commitment"] = commitment_to(*second);
      if (revealed) json["second"]["secret"] = to_hex(second->bytes);
    }
    Json& daily = json["daily"];
    if (config_.daily) {
      daily["day"] = to_string(config_.daily->day);
      daily["commitment"] = commitment_to(config_.daily->secret);
      if (revealed) daily["secret"] = to_hex(config_.daily->secret.bytes);
    }
    return json;
  }

  [[nodiscard]] bool predict_patch(Seat seat, const Event& event, const Viewpoint& viewpoint,
                                   wire::Ops& ops) const override {
    const auto* after = event.decoded<Position>();
    if (after == nullptr || viewpoint.may_abort) return false;
    diff_boards(ops, seat == Seat::first ? "/position/boards/0/" : "/position/boards/1/",
                config_.setup, positions_[seat], *after, may_see(viewpoint, seat));
    return true;
  }

  [[nodiscard]] std::string animation(Seat seat, const Event& event,
                                      const Viewpoint& viewpoint) const override {
    // The swap that ends a duel shows the new board to all, but they never had the old one.
    const Viewpoint before{viewpoint.seat, false, viewpoint.embargoed};
    return may_see(before, seat) ? match3::events_in(event) : "";
  }

  [[nodiscard]] Outcome time_up() const override { return {leader(positions_), "time_limit"}; }

  [[nodiscard]] OrRefusal<Json> hint(Seat seat) const override {
    if (!is_dealt_to(seat)) return not_dealt();
    const auto swap = match3::hint(config_.setup, positions_[seat]);
    if (!swap || is_done(config_.setup, positions_[seat])) return refusal_for(Illegal::done);
    return Json{{"from", swap->from}, {"to", swap->to}};
  }

  [[nodiscard]] bool can_move(Seat seat) const override {
    return is_dealt_to(seat) && !is_done(config_.setup, positions_[seat]);
  }

  [[nodiscard]] BotTask bot_move(Seat seat) const override {
    Position seen = positions_[seat];
    seen.cursors = {};
    return [setup = config_.setup, seen = std::move(seen)](const bots::Effort& effort) {
      const match3::Swap swap = bots::choose_swap(setup, seen, effort);
      return Json{{"type", "swap"}, {"from", swap.from}, {"to", swap.to}};
    };
  }

  [[nodiscard]] std::vector<Fingerprint> fingerprints(Seat seat) const override {
    return corner_fingerprints(positions_[seat].board);
  }

  [[nodiscard]] std::vector<Fingerprint> advice_covers(Seat seat,
                                                       Advice /*advice*/) const override {
    if (!config_.given_tiles) return {};
    return all_fingerprints(positions_[seat].board);
  }

  [[nodiscard]] PerSeat<Appraisal> appraise(std::span<const Applied> history,
                                            const bots::Yield& yield) const override {
    Match3Game replay(config_);
    PerSeat<std::vector<MadeSwap>> swaps;
    for (std::size_t index = 0; index < history.size(); ++index) {
      const auto& [seat, event] = history[index];
      if (seat) swaps[*seat].push_back({index, replay.positions_[*seat], match3::swap_in(event)});
      replay.apply(seat, event);
    }
    return appraise_duel(config_.setup, swaps, positions_, yield);
  }

  [[nodiscard]] std::optional<std::int64_t> score() const override {
    if (traits_.seats != 1) return std::nullopt;
    return positions_.first.score;
  }

  [[nodiscard]] std::optional<Achievement> achievement() const override {
    const Position& position = positions_.first;
    if (config_.mode != Mode::solo || config_.level.is_null() || position.score == 0) return {};
    return Achievement{config_.level.at("id").get<std::string>(), position.score,
                       stars_of(config_.setup, position)};
  }

 private:
  static tl::unexpected<Refusal> not_dealt() {
    return refuse(Code::not_playing, "Your board has not been dealt.");
  }

  [[nodiscard]] std::span<const Seat> seats() const {
    return std::span(both_seats).first(traits_.seats);
  }

  [[nodiscard]] bool is_dealt_to(Seat seat) const {
    return key_ && number_of(seat) < traits_.seats;
  }

  [[nodiscard]] bool may_see(const Viewpoint& viewpoint, Seat owner) const {
    if (config_.mode == Mode::solo || viewpoint.seat == owner) return true;
    return !viewpoint.embargoed && (viewpoint.finished || config_.mode != Mode::duel);
  }

  [[nodiscard]] match3::Key key_for(const PerSeat<std::string>& nonces) const {
    if (config_.seed) return match3::seeded_key(*config_.seed);
    const auto& second = config_.second_secret;
    return match3::derive_key(second ? match3::joined(*config_.secret, *second) : *config_.secret,
                              nonces);
  }

  [[nodiscard]] std::optional<Outcome> outcome_after(Seat seat, const Position& position) const {
    if (!is_done(config_.setup, position)) return std::nullopt;
    if (config_.mode != Mode::duel) {
      return goals_met(position) ? Outcome{seat, "goals_met"} : Outcome{{}, "out_of_moves"};
    }
    if (!is_done(config_.setup, positions_[other(seat)])) return std::nullopt;
    PerSeat<Position> ends = positions_;
    ends[seat] = position;
    const auto winner = leader(ends);
    if (!winner) return Outcome{{}, "tie"};
    const bool by_goals = goals_met(ends.first) != goals_met(ends.second);
    return Outcome{winner, by_goals ? "goals_met" : "higher_score"};
  }

  match3::Config config_;
  Traits traits_;
  Json commitment_;
  std::optional<match3::Key> key_;  // From the deal on.
  PerSeat<Position> positions_;
};

}  // namespace

std::unique_ptr<Game> build_match3(const Spec& spec) {
  return std::make_unique<Match3Game>(match3::read_config(spec));
}

const Descriptor match3_descriptor{
    "match3", {&duel_pool, 1}, plan_match3, build_match3, &match3_norms};

}  // namespace inarow::games
