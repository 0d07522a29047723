#include "tests/server/host/rig.hpp"

#include <sstream>

namespace inarow::host {

Json json(const char* text) { return parse_json(text); }

bool ManualExecutor::drain() {
  if (paused || tasks_.empty()) return false;
  while (!tasks_.empty()) {
    const auto task = std::move(tasks_.front());
    tasks_.pop_front();
    task();
  }
  return true;
}

Client::Client(Rig& rig)
    : session(std::make_shared<Session>(*rig.host, *rig.threads.at(rig.clients.size() % 2),
                                        "127.0.0.1", [] {})),
      rig_(rig) {}

void Client::send(Json request) {
  reply = nullptr;
  request["id"] = 1;
  session->receive(to_text(request));
}

Json Client::ask(Json request) {
  send(std::move(request));
  rig_.settle();
  return reply;
}

Json Client::ok(Json request) {
  ask(std::move(request));
  EXPECT_EQ(reply["type"], "ok") << reply;
  return reply;
}

std::string Client::act(const std::string& match, Json action, Json guards) {
  if (action.is_string()) action = {{"type", "place"}, {"at", action}};
  guards.update({{"type", "act"}, {"match", match}, {"action", std::move(action)}});
  if (ask(std::move(guards)).is_null()) return "";
  return reply.value("reason", reply.value("code", "ok"));
}

Json Client::look(const std::string& match) {
  ok({{"type", "watch"}, {"topic", match}});
  return state[match];
}

void Client::read() {
  if (!reading || !session) return;
  while (const SharedFrame frame = session->next_frame()) {
    const Json& message = heard.emplace_back(parse_json(frame->text));
    if (frame->kind == Frame::Kind::reply) reply = message;
    if (frame->kind == Frame::Kind::snapshot) state[frame->topic] = message["state"];
    if (frame->kind == Frame::Kind::patch) {
      ASSERT_EQ(message["seq"], seq[frame->topic] + 1);
      state[frame->topic].patch_inplace(message["ops"]);
    }
    if (message.contains("topic") && message.contains("seq"))
      seq[frame->topic] = message["seq"].get<int>();
  }
}

void Client::close() {
  std::exchange(session, nullptr)->close();
  rig_.settle();
}

void Rig::boot() {
  static const games::Catalog catalog;
  for (Client& client : clients) client.session.reset();
  for (auto* executor : {&writer, &reader, &worker, &threads[0], &threads[1]}) {
    *executor = std::make_unique<ManualExecutor>();
  }
  // Jumps of the fake clock are no pauses, unless a test says so.
  if (!notices_pauses) limits.longest_pause = Millis::max();
  // As the real time, so that round trips count as they do in production.
  host = std::make_unique<Host>(Wiring{store,
                                       *writer,
                                       *reader,
                                       *worker,
                                       {threads[0].get(), threads[1].get()},
                                       catalog,
                                       time,
                                       nullptr,
                                       limits});
  bool recovered = false;
  host->recover([&recovered] { recovered = true; });
  settle();
  ASSERT_TRUE(recovered);
}

Client& Rig::connect(const std::string& token) {
  Client& client = clients.emplace_back(*this);
  Json hello{{"type", "hello"}};
  if (!token.empty()) hello["token"] = token;
  client.token = client.ok(hello).value("token", "");
  return client;
}

void Rig::start(Json options, const std::string& game) {
  black = &connect();
  white = &connect();
  match =
      black->ok({{"type", "create"}, {"game", game}, {"options", std::move(options)}, {"seat", 0}})
          .value("match", "");
  white->ok({{"type", "join"}, {"match", match}});
}

void Rig::play(const std::string& points) {
  std::istringstream words(points);
  for (std::string point; words >> point;) {
    ASSERT_EQ((state()["position"]["turn"] == 0 ? black : white)->act(match, point), "ok") << point;
  }
}

void Rig::settle() {
  for (bool ran = true; ran;) {
    for (Client& client : clients) client.read();
    ran = false;
    for (auto* executor : {&threads[0], &threads[1], &reader, &worker, &writer})
      ran |= (*executor)->drain();
  }
}

void Rig::pass(Millis duration) {
  time.advance(duration);
  host->pulse();
  settle();
}

void Rig::crash(Millis downtime) {
  time.advance(downtime);
  boot();
  for (Client** player : {&black, &white}) {
    if (*player == nullptr) continue;
    *player = &connect((*player)->token);
    (*player)->look(match);
  }
}

}  // namespace inarow::host
