#include "protocol/codec/messages.hpp"

#include "protocol/codec/json_writer.hpp"

namespace inarow::wire {
namespace {

Json error_fields(const Refusal& refusal) {
  Json fields{{"code", code_names.of(refusal.code)},
              {"message", refusal.message},
              {"retryable", refusal.retryable()}};
  if (!refusal.reason.empty()) fields["reason"] = refusal.reason;
  if (refusal.retry_after) fields["retry_after_ms"] = refusal.retry_after->count();
  if (refusal.until) fields["until"] = millis_of(*refusal.until);
  return fields;
}

// All but the closing brace.
std::string update(std::string_view type, std::string_view topic, Seq seq, Millis elapsed,
                   std::size_t more_bytes) {
  constexpr std::size_t head_bytes = 96;
  std::string text;
  text.reserve(head_bytes + more_bytes);
  JsonWriter json(text);
  json.open('{').member("type", type).member("topic", topic).member("seq", seq);
  if (elapsed > Millis{0}) json.member("elapsed_ms", elapsed);
  return text;
}

}  // namespace

std::string reply(const Json& id, const Answer& answer) {
  constexpr std::size_t usual_bytes = 63;
  std::string text;
  text.reserve(usual_bytes);
  JsonWriter json(text);
  json.open('{').member("id", id).member("type", answer ? "ok" : "error");
  if (!answer) {
    json.members(error_fields(answer.error()));
  } else if (answer->is_number()) {
    json.member("seq", *answer);
  } else {
    json.members(*answer);
  }
  json.close('}');
  return text;
}

std::string snapshot(std::string_view topic, Seq seq, const Json& state, Millis elapsed) {
  constexpr std::size_t usual_bytes = 1024;
  std::string text = update("snapshot", topic, seq, elapsed, usual_bytes);
  JsonWriter(text).member("state", state).close('}');
  return text;
}

std::string patch(std::string_view topic, Seq seq, const Ops& ops, std::string_view events,
                  Millis elapsed) {
  std::string text = update("patch", topic, seq, elapsed, ops.items().size() + events.size());
  JsonWriter json(text);
  json.key("ops").open('[').raw(ops.items()).close(']');
  if (!events.empty()) json.key("events").raw(events);
  json.close('}');
  return text;
}

std::string presence(std::string_view topic, std::span<const SeatPresence> seats,
                     std::size_t spectators) {
  std::string text;
  JsonWriter json(text);
  json.open('{').member("type", "presence").member("topic", topic).key("seats").open('[');
  for (const SeatPresence& seat : seats) {
    json.open('{').member("connected", seat.connected);
    if (seat.claim_in) json.member("claim_in_ms", seat.claim_in);
    json.close('}');
  }
  json.close(']').member("spectators", spectators).close('}');
  return text;
}

std::string heartbeat(const std::map<std::string, Seq>& topics) {
  return to_text({{"type", "heartbeat"}, {"topics", topics}});
}

std::string chat(std::string_view topic, Json lines, bool replace) {
  Json message{{"type", "chat"}, {"topic", topic}, {"lines", std::move(lines)}};
  if (replace) message["replace"] = true;
  return to_text(message);
}

std::string paired(std::string_view seek, std::string_view match, Seat seat) {
  return to_text({{"type", "paired"}, {"seek", seek}, {"match", match}, {"seat", seat}});
}

std::string seek_closed(std::string_view seek) {
  return to_text({{"type", "seek_closed"}, {"seek", seek}});
}

std::string in_play(std::string_view topic) {
  return to_text({{"type", "in_play"}, {"topic", topic}});
}

std::string notice(std::string_view message) {
  return to_text({{"type", "notice"}, {"message", message}});
}

std::string signed_out(SignOut reason) {
  return to_text({{"type", "signed_out"}, {"reason", sign_out_names.of(reason)}});
}

}  // namespace inarow::wire
