#include "protocol/codec/messages.hpp"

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

Json update(std::string_view type, std::string_view topic, Seq seq, Millis elapsed) {
  Json message{{"type", type}, {"topic", topic}, {"seq", seq}};
  if (elapsed > Millis{0}) message["elapsed_ms"] = elapsed.count();
  return message;
}

}  // namespace

std::string reply(const Json& id, Answer answer) {
  Json message = answer ? std::move(*answer) : error_fields(answer.error());
  message["type"] = answer ? "ok" : "error";
  message["id"] = id;
  return to_text(message);
}

std::string snapshot(std::string_view topic, Seq seq, Json state, Millis elapsed) {
  Json message = update("snapshot", topic, seq, elapsed);
  message["state"] = std::move(state);
  return to_text(message);
}

std::string patch(std::string_view topic, Seq seq, Json ops, Json events, Millis elapsed) {
  Json message = update("patch", topic, seq, elapsed);
  message["ops"] = std::move(ops);
  if (!events.is_null()) message["events"] = std::move(events);
  return to_text(message);
}

std::string presence(std::string_view topic, std::span<const SeatPresence> seats,
                     std::size_t spectators) {
  Json message{{"type", "presence"}, {"topic", topic}, {"spectators", spectators}};
  for (const SeatPresence& seat : seats) {
    Json& shown = message["seats"].emplace_back(Json{{"connected", seat.connected}});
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

std::string notice(std::string_view message) {
  return to_text({{"type", "notice"}, {"message", message}});
}

std::string signed_out(SignOut reason) {
  return to_text({{"type", "signed_out"}, {"reason", sign_out_names.of(reason)}});
}

}  // namespace inarow::wire
