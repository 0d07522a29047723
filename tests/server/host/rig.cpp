#include "tests/server/host/rig.hpp"

#include <sstream>
#include "server/host/matches/match_log.hpp"
#include "server/store/features/matches.hpp"

namespace inarow::host {

Json json(const char* text) { return parse_json(text); }

bool ManualExecutor::step() {
  if (paused || tasks_.empty()) return false;
  const Running running(*this);
  const auto task = std::move(tasks_.front());
  tasks_.pop_front();
  task();
  return true;
}

bool ManualExecutor::drain() {
  const bool ran = step();
  while (step()) continue;
  return ran;
}

Client::Client(Rig& rig, std::string address)
    : Client(rig, *rig.host, *rig.threads.at(rig.clients.size() % 2), std::move(address)) {}

Client::Client(Rig& rig, Host& host, Executor& home, std::string address)
    : session(std::make_shared<Session>(host, home, std::move(address), [] {})), rig_(rig) {}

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

Json Client::ask_in_haste(Json request, std::mt19937& random) {
  send(std::move(request));
  // Some threads are much slower than others.
  auto order = rig_.executors();
  std::ranges::shuffle(order, random);
  for (read(); reply.is_null(); read()) {
    if (random() % 8 == 0) std::ranges::shuffle(order, random);
    if (std::ranges::none_of(order, &ManualExecutor::step)) break;
  }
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
  return outcome(std::move(guards));
}

std::string Client::outcome(Json request) {
  if (ask(std::move(request)).is_null()) return "";
  return reply.value("reason", reply.value("code", "ok"));
}

std::vector<Json> Client::pushes(const char* type) const {
  std::vector<Json> found;
  std::ranges::copy_if(heard, std::back_inserter(found),
                       [type](const Json& frame) { return frame["type"] == type; });
  return found;
}

void Client::swap(const std::string& match) {
  const match::Match stored = rebuild(*rig_.store.reader().find_match(match));
  Json action = stored.game->hint(*stored.seat_of(id)).value();
  action["type"] = "swap";
  ASSERT_EQ(act(match, action), "ok");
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
    if (frame->kind == Frame::Kind::snapshot || message.contains("replace")) chat.clear();
    for (const Json& line : message.value("lines", Json::array())) {
      chat.push_back(line["text"].get<std::string>());
    }
    if (message.contains("topic") && message.contains("seq"))
      seq[frame->topic] = message["seq"].get<int>();
  }
}

void Client::close() {
  std::exchange(session, nullptr)->close();
  rig_.settle();
}

void Rig::boot(const std::function<void()>& meanwhile) {
  static const games::Catalog catalog;
  for (Client& client : clients) client.session.reset();
  for (auto* executor : {&writer, &reader, &worker, &threads[0], &threads[1]}) {
    *executor = std::make_unique<ManualExecutor>();
  }
  // Jumps of the fake clock are no pauses, unless a test says so.
  if (!notices_pauses) limits.longest_pause = Millis::max();
  // As the real time, so that round trips count as they do in production.
  host = std::make_unique<Host>(Wiring{.store = store,
                                       .store_writer = *writer,
                                       .store_reader = *reader,
                                       .worker = *worker,
                                       .threads = {threads[0].get(), threads[1].get()},
                                       .catalog = catalog,
                                       .real_time = time,
                                       .limits = limits,
                                       .admin_token = admin_token,
                                       .retention = retention,
                                       .password_cost = {1, 8192},
                                       .reviewer = reviews ? worker.get() : nullptr,
                                       .topic_kinds = topic_kinds});
  bool recovered = false;
  host->recover([&recovered] { recovered = true; });
  meanwhile();
  settle();
  ASSERT_TRUE(recovered);
}

Client& Rig::connect(const std::string& token) { return greet(clients.emplace_back(*this), token); }

Client& Rig::greet(Client& client, const std::string& token) {
  Json hello{{"type", "hello"}};
  if (!token.empty()) hello["token"] = token;
  client.token = client.ok(hello).value("token", "");
  client.id = client.reply["player"].value("id", "");
  return client;
}

Client& Rig::account(const std::string& name) {
  Client& client = connect();
  client.ok({{"type", "register"}, {"name", name}, {"password", password}});
  return client;
}

Json Rig::admin(const char* command, Json fields) {
  fields.update({{"type", "admin"}, {"token", admin_token}, {"command", command}});
  return clients.emplace_back(*this).ask(std::move(fields));
}

void Rig::start(Json options, const std::string& game) {
  Client& first = connect();
  seat(first, connect(), {{"game", game}, {"options", std::move(options)}});
}

void Rig::seat(Client& first, Client& second, const Json& fields) {
  black = &first;
  white = &second;
  Json create{{"type", "create"}, {"game", "gomoku"}, {"seat", 0}};
  create.update(fields);
  match = black->ok(std::move(create)).value("match", "");
  white->ok({{"type", "join"}, {"match", match}});
}

void Rig::play(const std::string& points) {
  std::istringstream words(points);
  for (std::string point; words >> point;) {
    ASSERT_EQ((state()["position"]["turn"] == 0 ? black : white)->act(match, point), "ok") << point;
  }
}

OrRefusal<std::string> Rig::download(const std::string& id, const std::string& address,
                                     std::optional<match::Conversion> conversion) {
  OrRefusal<std::string> text = std::string();
  RecordPiece::Done take = [&](const OrRefusal<RecordPiece>& piece) {
    if (!piece) {
      text = fail(piece.error());
      return;
    }
    *text += piece->text;
    if (piece->next) piece->next(take);
  };
  host->exports().start(id, address, std::move(conversion), *threads[0], take);
  settle();
  return text;
}

std::vector<ManualExecutor*> Rig::executors() {
  return {threads[0].get(), threads[1].get(), reader.get(), worker.get(), writer.get()};
}

void Rig::expect_nothing_after_sync(Client& client, std::mt19937& random) {
  EXPECT_EQ(client.ask_in_haste(just("sync"), random)["type"], "ok");
  settle();
  EXPECT_EQ(client.heard.back(), client.reply);
}

void Rig::settle() {
  for (bool ran = true; ran;) {
    for (Client& client : clients) client.read();
    ran = false;
    for (ManualExecutor* executor : executors()) ran |= executor->drain();
  }
}

void Rig::pass(Millis duration) {
  time.advance(duration);
  host->tick();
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
