#include "protocol/codec/messages.hpp"

#include "protocol/codec/json_text.hpp"

namespace inarow::wire {
namespace {

Json error_fields(const Refusal& refusal) {
  Json fields{{"code", code_names.of(refusal.code)},
              {"message", refusal.message},
              {"retryable", refusal.retryable()}};
  if (!refusal.reason.empty()) fields["reason"] = refusal.reason;
  if (refusal.retry_after) fields["retry_after_ms"] = refusal.retry_after->count();
  return fields;
}

// All but the closing brace.
std::string update(std::string_view type, std::string_view topic, Seq seq, Millis elapsed,
                   std::size_t more_bytes) {
  constexpr std::size_t head_bytes = 96;
  std::string text;
  text.reserve(head_bytes + more_bytes);
  append_quoted(text += R"({"type":)", type);
  append_quoted(text += R"(,"topic":)", topic);
  append_number(text += R"(,"seq":)", number_of(seq));
  if (elapsed > Millis{0}) append_number(text += R"(,"elapsed_ms":)", elapsed.count());
  return text;
}

}  // namespace

std::string reply(const Json& id, const Answer& answer) {
  constexpr std::size_t usual_bytes = 63;
  std::string text;
  text.reserve(usual_bytes);
  append_json(text += R"({"id":)", id);
  if (answer) {
    append_members(text += R"(,"type":"ok")", *answer);
  } else {
    append_members(text += R"(,"type":"error")", error_fields(answer.error()));
  }
  text += '}';
  return text;
}

std::string snapshot(std::string_view topic, Seq seq, const Json& state, Millis elapsed) {
  constexpr std::size_t usual_bytes = 1024;
  std::string text = update("snapshot", topic, seq, elapsed, usual_bytes);
  append_json(text += R"(,"state":)", state);
  text += '}';
  return text;
}

std::string patch(std::string_view topic, Seq seq, const Ops& ops, const Json& events,
                  Millis elapsed) {
  std::string text = update("patch", topic, seq, elapsed, ops.items().size());
  text.append(R"(,"ops":[)").append(ops.items()) += ']';
  if (!events.is_null()) append_json(text += R"(,"events":)", events);
  text += '}';
  return text;
}

std::string presence(std::string_view topic, std::span<const SeatPresence> seats,
                     std::size_t spectators) {
  Json message;
  message["type"] = "presence";
  message["topic"] = topic;
  message["spectators"] = spectators;
  for (const SeatPresence& seat : seats) {
    Json& shown = message["seats"].emplace_back();
    shown["connected"] = seat.connected;
    if (seat.claim_in) shown["claim_in_ms"] = seat.claim_in->count();
  }
  return to_text(message);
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
