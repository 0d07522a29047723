#include "protocol/codec/request.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "protocol/codec/field.hpp"

namespace inarow::wire {
namespace {

enum class Type {
  hello,
  create,
  join,
  watch,
  unwatch,
  act,
  hint,
  levels,
  commitment,
  advance_clock
};
constexpr auto type_names = names<Type>("hello", "create", "join", "watch", "unwatch", "act",
                                        "hint", "levels", "commitment", "advance_clock");

constexpr std::size_t max_name_bytes = 256;
constexpr Millis max_advance = std::chrono::days{3660};

std::string word(const Field& field) { return field.text(1, max_word_bytes); }

std::string optional_word(const Field& request, std::string_view name) {
  const auto field = request.find(name);
  return field ? word(*field) : "";
}

Json read_id(const Field& id) {
  if (id.json().is_string()) return word(id);
  if (!id.json().is_number_integer()) id.reject("must be a whole number or a string");
  return id.integer64(-Field::max_exact, Field::max_exact);
}

Hello read_hello(const Field& request) {
  const auto name = request.find("name");
  return {name ? name->text(0, max_name_bytes) : "", optional_word(request, "token")};
}

Create read_create(const Field& request) {
  Create create{.game = word(request["game"]),
                .options = Json::object(),
                .passcode = optional_word(request, "passcode"),
                .nonce = optional_word(request, "nonce"),
                .key = optional_word(request, "key")};
  if (const auto options = request.find("options")) create.options = options->json();
  if (const auto seat = request.find("seat")) create.seat = seat->seat();
  if (const auto opponent = request.find("opponent")) {
    if (opponent->json() != "self") opponent->reject("must be \"self\": this server has no bots");
    create.against_self = true;
  }
  return create;
}

bool nests_within(const Json& value, int levels) {
  if (!value.is_structured()) return true;
  return levels > 0 && std::all_of(value.begin(), value.end(), [levels](const Json& member) {
           return nests_within(member, levels - 1);
         });
}

Act read_act(const Field& request) {
  Act act{.match = word(request["match"]), .key = optional_word(request, "key")};
  const Field action = request["action"];
  word(action["type"]);
  // It is stored as sent, unknown fields and all, and stands deeper in a record than here.
  if (to_text(action.json()).size() > max_action_bytes ||
      !nests_within(action.json(), max_action_depth)) {
    action.reject(fmt::format("must be at most {} bytes long and {} levels deep", max_action_bytes,
                              max_action_depth));
  }
  act.action = action.json();
  if (const auto seen = request.find("seen"))
    act.seen = static_cast<Seq>(seen->integer64(0, UINT32_MAX));
  return act;
}

Body read_body(const Field& request) {
  switch (request["type"].one_of(type_names)) {
    case Type::hello: return read_hello(request);
    case Type::create: return read_create(request);
    case Type::join:
      return Join{word(request["match"]), optional_word(request, "passcode"),
                  optional_word(request, "nonce")};
    case Type::watch: return Watch{word(request["topic"])};
    case Type::unwatch: return Unwatch{word(request["topic"])};
    case Type::act: return read_act(request);
    case Type::hint: return Hint{word(request["match"])};
    case Type::levels: return Levels{};
    case Type::commitment: return Commitment{};
    case Type::advance_clock: break;
  }
  return AdvanceClock{request["ms"].millis(Millis{0}, max_advance)};
}

}  // namespace

Request parse_request(std::string_view text, RequestLimits limits) {
  Json id;
  try {
    const Json json = parse_json(text, limits.depth);
    const Field request(json);
    id = read_id(request["id"]);
    return {id, read_body(request)};
  } catch (const BadInput& error) {
    return {id, refuse(Code::bad_request, error.what())};
  }
}

}  // namespace inarow::wire
