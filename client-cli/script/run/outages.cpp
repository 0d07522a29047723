// The steps of an Interpreter that cut a connection or stop the server, and that bring them back.
#include <csignal>

#include "client-cli/script/run/interpreter.hpp"

namespace inarow::script {

void Interpreter::drop(Member& member) {
  member.drop();
  member.awaits_restart = false;
  unclaimed_.remove_if([&member](const Sent& sent) { return sent.sender == &member; });
}

Json Interpreter::reconnect(Member& member, const std::string& code, const Json& fields) {
  drop(member);
  std::vector<Json> returns;
  for (const std::string& match : member.matches()) {
    returns.push_back(member.seat_in(match) ? Json{{"type", "join"}, {"match", match}}
                                            : member.watching(match));
  }
  for (const char* topic : {lobby_topic, own_topic}) {
    if (member.topic(topic) != nullptr) returns.push_back(member.watching(topic));
  }
  for (const std::string& topic : member.tournaments_and_studies())
    returns.push_back(member.watching(topic));
  member.connect();
  if (!member.identity().contains("token")) return nullptr;
  Json reply = member.ask({{"type", "hello"}, {"token", member.identity()["token"]}});
  check_reply(member, reply, code, fields);
  if (code_of(reply) != "ok") return reply;
  for (const Json& request : returns) check_reply(member, member.ask(request));
  return reply;
}

OwnServer& Interpreter::own_server() const {
  if (OwnServer* server = environment_.config().own_server) return *server;
  throw Failure{"Only a script's private server can be killed or restarted. Leave out --server."};
}

void Interpreter::drop_until_restart() {
  for (Member& member : test_.members()) {
    if (!member.connected()) continue;
    drop(member);
    member.awaits_restart = true;
  }
}

void Interpreter::take(const step::Drop& /*step*/) { drop(*subject_); }

void Interpreter::take(const step::Reconnect& step) {
  const Json fields = value_of(step.outcome.fields);
  const Json reply = reconnect(*subject_, step.outcome.code, fields);
  if (!reply.is_null()) return test_.set("reply", reply);
  if (step.outcome.code == "ok" && fields.empty()) return;
  throw Failure{subject_->name() + " has no token, so it says no hello that could be checked."};
}

void Interpreter::take(const step::Kill& /*step*/) {
  own_server().stop(SIGKILL);
  drop_until_restart();
  killed_ = true;
}

void Interpreter::take(const step::Restart& /*step*/) {
  OwnServer& server = own_server();
  // First, or the server would wait for close frames that nobody is here to send.
  drop_until_restart();
  server.stop(SIGTERM);
  server.start();
  killed_ = false;
  for (Member& member : test_.members()) {
    // One with no topics may have been signed out, and then its token is refused.
    if (member.awaits_restart) reconnect(member, member.has_topics() ? "ok" : "any");
  }
}

}  // namespace inarow::script
