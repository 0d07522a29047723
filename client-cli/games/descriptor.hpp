#pragma once

#include <functional>
#include <map>
#include <random>

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>
#include "client-cli/games/load_plan.hpp"
#include "client-cli/terminal/pane/pane.hpp"
#include "client-cli/terminal/words/phrase.hpp"
#include "protocol/codec/field.hpp"
#include "server/match/replay.hpp"

// All that the commands, screens, scripts and load runs know of a game.
namespace inarow::terminal {

struct GameDescriptor;

// `inarow play`

struct GameFlag {
  enum class Kind { toggle, number, text };

  std::string name;  // "--rule".
  Kind kind;
  Phrase help;
  std::vector<std::string> excludes;  // The game's own flags, or those that every game has.
  std::vector<std::string> needs_one_of;
  std::string type_name;  // In the help, if not N or TEXT.
};

// A new match, as the flags ask for it.
struct MatchFlags {
  const GameDescriptor* game = nullptr;
  Json given = Json::object();  // The game's own flags, by their names without the dashes.
  std::optional<std::string> passcode;
  std::optional<std::string> challenged;
  std::optional<int> seat;
  std::optional<int> bot;  // Its level.
  bool quick = false;
  bool seek = false;  // Also for a challenge.
  bool rated = false;
  bool listed = false;
  bool self = false;
};

struct PlaySupport {
  Phrase about;
  std::vector<GameFlag> flags;
  std::string passcode_needs;  // A flag without which there is nobody to keep out.
  // Leaves what was not given to the server. Throws std::invalid_argument.
  Json (*options)(const MatchFlags& flags);
};

// The lobby

// A line of the form for a seek, or for a game against the computer.
struct FormRow {
  // What is shown, and the fields of the request that it stands for.
  using Value = std::pair<std::string, Json>;

  std::string key;  // Under which the user's pick is remembered.
  std::string label;
  std::vector<Value> values;  // The default comes first.
  // If set, a value can be typed too, beginning with a digit. Throws std::invalid_argument.
  Value (*parse)(std::string_view typed) = nullptr;
  std::string hint;
};

struct FormContext {
  std::string_view pool;
  bool computer = false;
  bool rated_pairing = false;
};

// A `holder` is anything that has a `game` and its `options`: a seek, a state, a request.
struct LobbySupport {
  std::span<const Term> pools;
  std::span<const Term> pool_summaries;
  Json (*pool_options)(std::string_view pool);
  // For a row of a list. Throws BadInput.
  std::vector<std::string> (*describe)(const Field& holder);
  // These may be null.
  std::vector<FormRow> (*form_rows)(const FormContext& context);
  std::vector<std::string> (*seek_notes)(const Field& holder);
};

// Replays

// What analysis says of one move.
struct Remark {
  std::size_t scene = 0;  // In which the move was made, and not taken back again.
  std::size_t ply = 0;
  std::string move;
  std::string sign;  // Such as "??".
  std::string mover;
  std::string verdict;
  Annotation shown;  // While the replay stands at this remark.
};

struct Review {
  // It may take seconds, on any thread. It refers to the scenes.
  std::function<std::vector<Remark>()> run;
  std::string caveat;
};

struct ReplaySupport {
  std::span<const Term> actions;  // {0} is who acted, and {1} is object_of() the action.
  std::string (*object_of)(const Json& action);
  // May be null. It gives nothing for a match that it can't analyse.
  std::optional<Review> (*review)(const std::vector<match::Scene>& scenes);
};

// Scripts

// A rectangle of a board: what stands on each of its points, as written.
using Diagram = std::map<Point, std::string>;

struct ScriptVerb {
  std::string_view type;                   // Of the action.
  std::array<std::string_view, 2> places;  // Fields that may be given with no name, in order.
};

// The functions throw BadInput, and may be null.
struct ScriptSupport {
  std::vector<ScriptVerb> verbs;
  bool (*is_cell)(std::string_view text);
  // Adds the options that begin a match in this position.
  void (*set_up)(Json& options, const Diagram& diagram);
  Diagram (*board)(const Field& position, int seat);
  // A good action. With `to_the_end`, nothing once the seat has no more to make.
  std::optional<Json> (*autoplay)(const Field& state, int seat, bool to_the_end);
};

// `inarow load`

struct LoadSupport {
  int seats = 0;
  int fewest_moves = 0;
  int usual_moves = 0;
  int most_moves = 0;
  // May be null. `random` must outlive the plan.
  std::unique_ptr<load::Plan> (*make_plan)(int moves, std::mt19937& random);
  // For a game of one seat that two can play as well. `moves` are those of both.
  std::unique_ptr<load::Plan> (*make_duel_plan)(int moves, std::mt19937& random) = nullptr;
};

struct GameDescriptor {
  std::string_view name;
  bool takes_turns = false;  // Then a seat can be asked for, and two can share a keyboard.
  // Whether a match is dealt from a secret, and so needs a commitment and a nonce. May be null.
  bool (*uses_secret)(const Json& options);
  // The pane refers to `view` for as long as it lives.
  std::unique_ptr<Pane> (*make_pane)(const MatchView& view);
  std::span<const Term> refusals;  // Its reasons for the code "forbidden".

  PlaySupport play;
  LobbySupport lobby;
  ReplaySupport replay;
  ScriptSupport script;
  LoadSupport load;
};

}  // namespace inarow::terminal
