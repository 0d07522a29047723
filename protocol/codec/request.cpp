#include "protocol/codec/request.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "common/core/text.hpp"
#include "protocol/codec/field.hpp"
#include "protocol/codec/request_fields.hpp"

namespace inarow::wire {
namespace {

constexpr std::size_t max_password_bytes = 1024;
constexpr Millis max_advance = std::chrono::days{3660};
constexpr Millis max_address_ban = std::chrono::days{30};
constexpr std::size_t max_games = 16;

Json read_id(const Field& id) {
  if (id.json().is_string()) return word(id);
  if (!id.json().is_number_integer()) id.reject("must be a whole number or a string");
  return id.integer64(-Field::max_exact, Field::max_exact);
}

bool nests_within(const Json& value, int levels) {
  if (!value.is_structured()) return true;
  return levels > 0 && std::all_of(value.begin(), value.end(), [levels](const Json& member) {
           return nests_within(member, levels - 1);
         });
}

Terms read_terms(const Field& request) {
  Terms terms{.game = word(request["game"]),
              .options = Json::object(),
              .rated = flag(request, "rated"),
              .nonce = optional_word(request, "nonce"),
              .commitment = optional_word(request, "commitment")};
  if (const auto options = request.find("options")) terms.options = options->json();
  if (const auto seat = request.find("seat")) terms.seat = seat->seat();
  return terms;
}

Whom read_whom(const Field& request) {
  const auto name = request.find("name");
  Whom whom{optional_word(request, "player"), name ? name->text(1, max_name_bytes) : ""};
  if (name && !whom.player.empty()) name->reject("can't be combined with 'player'");
  return whom;
}

Page read_page(const Field& request, int usual, int most) {
  Page page{.limit = usual};
  if (const auto before = request.find("before")) {
    page.before = before->integer64(0, Field::max_exact);
  }
  if (const auto limit = request.find("limit")) page.limit = limit->integer(1, most);
  return page;
}

std::string name_in(const Field& request) { return request["name"].text(0, max_name_bytes); }

std::string player_in(const Field& field) { return field.text(1, max_name_bytes); }
std::string password_in(const Field& field) { return field.text(0, max_password_bytes); }

void read(const Field& request, Hello& hello) {
  hello = {optional_text(request, "name", max_name_bytes), optional_word(request, "token"),
           flag(request, "bot"), optional_text(request, "invitation", max_name_bytes)};
}

void read(const Field& request, Create& create) {
  create = {.terms = read_terms(request),
            .listed = flag(request, "public"),
            .passcode = optional_word(request, "passcode"),
            .key = optional_word(request, "key")};
  if (const auto opponent = request.find("opponent")) {
    create.against_self = opponent->json() == "self";
    if (create.against_self) return;
    if (!opponent->json().is_object()) opponent->reject(R"(must be "self" or {"bot":LEVEL})");
    create.bot_level = (*opponent)["bot"].integer(1, max_bot_level);
  }
}

void read(const Field& request, Join& join) {
  join = {word(request["match"]), optional_word(request, "passcode"),
          optional_word(request, "nonce")};
}

void read(const Field& request, Watch& watch) {
  watch = {word(request["topic"]), optional_word(request, "passcode")};
}

void read(const Field& request, Unwatch& unwatch) { unwatch.topic = word(request["topic"]); }

void read(const Field& request, Act& act) {
  act = {.match = word(request["match"]), .key = optional_word(request, "key")};
  const Field action = request["action"];
  std::ignore = word(action["type"]);
  // It is stored as sent, unknown fields and all, and stands deeper in a record than here.
  act.action = action.json();
  if (!act.action.is_plain() && (to_text(action.json()).size() > max_action_bytes ||
                                 !nests_within(action.json(), max_action_depth))) {
    action.reject(fmt::format("must be at most {} bytes long and {} levels deep", max_action_bytes,
                              max_action_depth));
  }
  if (const auto seen = request.find("seen"))
    act.seen = static_cast<Seq>(seen->integer64(0, UINT32_MAX));
}

void read(const Field& request, Hint& hint) { hint.match = word(request["match"]); }
void read(const Field& request, Analyze& analyze) { analyze.match = word(request["match"]); }
void read(const Field& /*request*/, Levels& /*levels*/) {}
void read(const Field& /*request*/, Sync& /*sync*/) {}
void read(const Field& /*request*/, Commitment& /*commitment*/) {}

void read(const Field& request, AdvanceClock& advance) {
  advance.by = request["ms"].millis(Millis{0}, max_advance);
}

void read(const Field& request, Seek& seek) {
  seek = {.terms = read_terms(request),
          .quick = flag(request, "quick"),
          .key = optional_word(request, "key"),
          .or_casual = flag(request, "or_casual")};
  const auto to = request.find("to");
  if (!to) return;
  seek.to = player_in(*to);
  if (seek.quick) to->reject("can't be combined with 'quick'");
}

void read(const Field& request, CancelSeek& cancel) { cancel.seek = word(request["seek"]); }

void read(const Field& request, DeclineSeek& decline) {
  decline.seek = word(request["seek"]);
  if (const auto reason = request.find("reason")) decline.reason = reason->one_of(objection_names);
}
void read(const Field& request, AcceptSeek& accept) {
  accept = {word(request["seek"]), optional_word(request, "nonce")};
}

void read(const Field& request, Register& account) {
  account = {name_in(request), password_in(request["password"])};
}

void read(const Field& request, Login& login) {
  login = {name_in(request), password_in(request["password"]),
           optional_text(request, "token", max_name_bytes)};
}

void read(const Field& request, Recover& recovery) {
  recovery = {name_in(request), request["code"].text(0, max_name_bytes),
              password_in(request["password"])};
}
void read(const Field& request, NewRecoveryCode& renewal) {
  renewal.password = password_in(request["password"]);
}
void read(const Field& request, MergeGuest& merge) { merge.token = word(request["token"]); }
void read(const Field& request, Logout& logout) { logout.everywhere = flag(request, "everywhere"); }

void read(const Field& request, SetPassword& change) {
  change = {password_in(request["password"]), password_in(request["new_password"])};
}

void read(const Field& request, DeleteAccount& deletion) {
  deletion.password = optional_text(request, "password", max_password_bytes);
}

void read(const Field& request, Rename& rename) { rename.name = name_in(request); }
void read(const Field& request, Profile& profile) { profile.whom = read_whom(request); }

void read(const Field& request, History& history) {
  history = {read_whom(request), read_page(request, 20, 100)};
}

void read(const Field& request, Leaderboard& leaders) {
  leaders.board = request["board"].one_of(board_names);
  if (leaders.board == Board::rating) leaders.name = word(request["pool"]);
  if (leaders.board == Board::level) {
    const Field level = request["level"];
    leaders.name = level.json().is_number_unsigned() ? to_text(level.json()) : word(level);
  }
  if (const auto day = request.find("day")) leaders.day = day->day();
}

void read(const Field& request, Chat& chat) {
  chat = {word(request[request.has("topic") ? "topic" : "match"]),
          sentence(request["text"], max_chat_length), optional_word(request, "key")};
}

void read(const Field& request, Mute& mute) {
  mute = {word(request["player"]), flag(request, "muted", true)};
}

void read(const Field& request, Block& block) {
  block = {player_in(request["player"]), flag(request, "blocked", true)};
}

void read(const Field& request, Follow& follow) {
  follow = {player_in(request["player"]), flag(request, "followed", true)};
}

void read(const Field& request, SetPreferences& preferences) {
  if (const auto challenges = request.find("challenges"))
    preferences.challenges = challenges->boolean();
  const auto games = request.find("games");
  if (!games) return;
  for (const Field& game : games->items(max_games)) preferences.games.push_back(word(game));
  if (preferences.games.empty()) games->reject("must name a game");
}

void read(const Field& request, Dismiss& dismiss) {
  for (const char* name : {"match", "seek", "notice"}) {
    const auto field = request.find(name);
    if (field && !dismiss.id.empty()) field->reject("can't be combined with another id");
    if (field) dismiss.id = word(*field);
  }
}

void read(const Field& request, Search& search) { search.name = name_in(request); }

void read(const Field& request, Report& report) {
  report = {player_in(request["player"]), request["reason"].one_of(report_reason_names),
            optional_word(request, "match")};
  const auto text = request.find("text");
  if (text && text->json() != Json("")) report.text = sentence(*text, max_notice_length);
}

Millis optional_duration(const Field& request, std::string_view name, Millis longest) {
  const auto field = request.find(name);
  return field ? field->millis(Millis{1}, longest) : Millis{};
}

void read(const Field& request, Admin& admin) {
  using enum AdminCommand;
  if (const auto token = request.find("token")) admin.token = token->text(0, max_name_bytes);
  const AdminCommand command = admin.command = request["command"].one_of(admin_command_names);
  admin.key = optional_word(request, "key");
  if (const auto reason = request.find("reason"))
    admin.reason = sentence(*reason, max_notice_length);
  if (command == player || command >= warn) admin.player = player_in(request["player"]);
  switch (command) {
    case matches:
    case audit: admin.player = optional_text(request, "player", max_name_bytes); [[fallthrough]];
    case cases:
      admin.finished = flag(request, command == cases ? "closed" : "finished");
      admin.page = read_page(request, 50, 500);
      break;
    case inspect:
    case end: admin.match = word(request["match"]); break;
    case one_case: admin.page = read_page(request, 10, 10); [[fallthrough]];
    case resolve: admin.case_id = word(request["case"]); break;
    case players: admin.name = name_in(request); break;
    case player: admin.page = read_page(request, 20, 100); break;
    case notice:
    case warn: admin.message = sentence(request["message"], max_notice_length); break;
    case ban:
      admin.refund = flag(request, "refund");
      admin.address_duration = optional_duration(request, "address_ms", max_address_ban);
      [[fallthrough]];
    case mute: admin.duration = optional_duration(request, "duration_ms", max_advance); break;
    case rename: admin.name = optional_text(request, "name", max_name_bytes); break;
    default: break;
  }
}

template <class Kind>
Body read_as(const Field& request) {
  Kind kind;
  read(request, kind);
  return kind;
}

template <class... Kinds>
Body read_body(const Field& request, std::type_identity<std::variant<Kinds...>> /*kinds*/) {
  static constexpr auto types = names<std::size_t>(Kinds::type...);
  static constexpr std::array readers{&read_as<Kinds>...};
  return readers.at(request["type"].one_of(types))(request);
}

}  // namespace

Request parse_request(std::string_view text, RequestLimits limits) {
  Json id;
  try {
    // A move has the shape of the one before, and parsing it over that allocates nothing. No other
    // request is kept: it may be large or hold a password, and a broken one leaves its members.
    thread_local Json last_move;
    Json json = std::exchange(last_move, nullptr);
    parse_json_into(json, text, limits.depth);
    const Field request(json);
    id = read_id(request["id"]);
    Body body = read_body(request, std::type_identity<Body>{});
    if (std::holds_alternative<Act>(body) && text.size() <= max_action_bytes) last_move.swap(json);
    return {std::move(id), std::move(body)};
  } catch (const BadInput& error) {
    return {id, refuse(Code::bad_request, error.what())};
  }
}

}  // namespace inarow::wire
