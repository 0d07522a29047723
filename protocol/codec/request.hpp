#pragma once

#include <optional>
#include <string>
#include <variant>

#include "protocol/codec/json.hpp"
#include "protocol/codec/refusal.hpp"
#include "protocol/codec/seq.hpp"

// What a client may ask. An optional string that was not sent is empty.
namespace inarow::wire {

inline constexpr int protocol_version = 1;

struct RequestLimits {
  std::size_t bytes = 16384;
  int depth = max_json_depth;
};

inline constexpr std::size_t max_action_bytes = 512;
inline constexpr int max_action_depth = 4;
inline constexpr std::size_t max_word_bytes = 64;  // Ids, keys, nonces and passcodes.

struct Hello {
  std::string name;
  std::string token;
};

struct Create {
  std::string game;
  Json options;
  std::optional<Seat> seat;
  bool against_self = false;
  std::string passcode;
  std::string nonce;
  std::string key;
};

struct Join {
  std::string match;
  std::string passcode;
  std::string nonce;
};

struct Watch {
  std::string topic;
};

struct Unwatch {
  std::string topic;
};

struct Act {
  std::string match;
  Json action;  // An object with a `type`. The match or its game reads the rest.
  std::optional<Seq> seen;
  std::string key;
};

struct Hint {
  std::string match;
};

struct Levels {};
struct Commitment {};

struct AdvanceClock {
  Millis by;
};

using Body =
    std::variant<Hello, Create, Join, Watch, Unwatch, Act, Hint, Levels, Commitment, AdvanceClock>;

struct Request {
  Json id;  // Null where none could be read.
  OrRefusal<Body> body;
};

[[nodiscard]] Request parse_request(std::string_view text, RequestLimits limits = {});

}  // namespace inarow::wire
