#include "tests/simulation/simulator/checker.hpp"

namespace inarow::simulation {

const std::string& Request::type() const { return body.at("type").get_ref<const std::string&>(); }

void Checker::sent(Request& request, const std::string& player) {
  env_.count("request");
  request.was_stored = model_.position_of(request.tag()) != nullptr;
  if (++request.copies > 1) refused_.erase(request.tag());
  if (request.type() != "chat" || request.copies > 1) return;
  ChatLine line{request.body.at("match").get<std::string>(), player};
  const match::Match& match = model_.match(line.match)->now();
  for (const Seat seat : match.seats()) {
    if (match.seated[seat]) line.players.insert(match.seated[seat]->player.id);
  }
  chat_.emplace(request.body.at("text").get<std::string>(), std::move(line));
}

void Checker::answered(const Request& request, const Json& reply, const std::string& player) {
  if (reply.at("type") == "ok") {
    if (request.was_stored) env_.count("retry of what was stored");
    return accepted(request, reply, player);
  }
  const auto code = reply.at("code").get<std::string>();
  env_.count(fmt::format("{} refused: {}", request.type(), reply.value("reason", code)));
  if (code == "unavailable" || code == "rate_limited") return;
  // A deletion is also refused if a `register` from another device overtakes it.
  if (code == "unauthorized" && (model_.is_deleted(player) || request.type() == "delete_account"))
    return;
  expect(code != "bad_request" && code != "unauthorized",
         code == "bad_request" ? Promise::progress : Promise::durable, "{} is answered with {}.",
         to_text(request.body), to_text(reply));
  expect(!request.was_stored, Promise::once,
         "{} had taken effect, but its retry is answered with {}.", to_text(request.body),
         to_text(reply));
  if (request.copies == 1 && !request.tag().empty()) refused_.insert(request.tag());
}

std::vector<std::string> Checker::chat_of(const std::string& match) const {
  std::vector<std::string> texts;
  for (const auto& [text, line] : chat_) {
    if (line.match == match && line.promised && !model_.is_deleted(line.author))
      texts.push_back(text);
  }
  return texts;
}

void Checker::check_refusals() const {
  for (const std::string& tag : refused_) {
    const auto line = chat_.find(tag);
    expect(model_.position_of(tag) == nullptr && (line == chat_.end() || !line->second.promised),
           Promise::once, "Request {} was refused, but took effect.", tag);
  }
}

void Checker::accepted(const Request& request, const Json& reply, const std::string& player) {
  const std::string& type = request.type();
  const auto text = [](const Json& json, const char* name) { return json.value(name, ""); };
  if (request.body.contains("copy_of")) {
    const StoredMatch& live = *model_.match(text(request.body, "copy_of"));
    expect(live.finished() || live.public_state().at("position").at("moves") !=
                                  request.body.at("options").at("setup"),
           Promise::fair, "A bot takes on the live position of {}.", text(request.body, "copy_of"));
  }
  if (type == "hint") {
    expect(model_.match(text(request.body, "match"))->now().ranking != match::Ranking::ranked,
           Promise::fair, "A hint is given in {}, which stays ranked.",
           text(request.body, "match"));
  }
  if (reply.contains("resumed")) {
    env_.count("resumed daily");
  } else if (type == "act" || type == "create") {
    const LogPosition* position = model_.position_of(request.tag());
    expect(position != nullptr, Promise::durable, "Request {} is acknowledged, but is not on disk.",
           request.tag());
    expect(type == "act" ? reply.at("seq") == Json(position->seq)
                         : reply.at("match") == position->match,
           Promise::once, "Request {} is at {} of {}, but its reply is {}.", request.tag(),
           number_of(position->seq), position->match, to_text(reply));
  }
  if (type == "create") check_seat(text(reply, "match"), reply.at("seat"), player);
  if (type == "join") check_seat(text(request.body, "match"), reply.at("seat"), player);
  if (type == "accept_seek") paired(text(request.body, "seek"), reply, player);
  if (type == "seek" && reply.contains("match")) paired(text(reply, "seek"), reply, player);
  if (type == "cancel_seek") {
    const auto seek = text(request.body, "seek");
    expect(!pairings_.contains(seek), Promise::once, "Seek {} was taken, and then cancelled.",
           seek);
    cancelled_.insert(seek);
  }
  if (type == "chat") chat_.at(text(request.body, "text")).promised = true;
  if (type == "register") {
    const auto name = text(request.body, "name");
    const std::string before = std::exchange(accounts_[name], player);
    expect(before.empty() || before == player || model_.is_deleted(before), Promise::once,
           "Two players have registered as {}.", name);
  }
  if (type == "delete_account") {
    expect(model_.is_deleted(player), Promise::durable, "{} is deleted, but not on disk.", player);
  }
  if (type == "login") env_.count("login");
  if (type == "create_tournament" || request.body.contains("tournament"))
    accepted_by_tournament(request, reply, player);
}

// One that changes nothing has no entry, so these look for its effect.
void Checker::accepted_by_tournament(const Request& request, const Json& reply,
                                     const std::string& player) const {
  const Json& body = request.body;
  const StoredTournament* stored =
      model_.tournament(reply.value("tournament", body.value("tournament", "")));
  bool is_stored = stored != nullptr && (request.type() != "enter" || stored->has_had(player));
  if (is_stored && body.value("command", "") == "set_result") {
    const Json ruling{{"winner", body.at("winner")},
                      {"reason", body.at("forfeit") == true ? "forfeit" : "adjudicated"}};
    is_stored = std::ranges::count(stored->games().at(body.value("match", "")).rulings, ruling) > 0;
  }
  expect(is_stored, Promise::durable, "Request {} is acknowledged, but is not on disk.",
         request.tag());
}

void Checker::check_seat(const std::string& match, const Json& seat,
                         const std::string& player) const {
  const StoredMatch* stored = model_.match(match);
  expect(stored != nullptr && stored->now().holds(player, Field(seat).seat()), Promise::durable,
         "{} is given seat {} of {}, but not on disk.", player, to_text(seat), match);
}

void Checker::paired(const std::string& seek, const Json& pairing, const std::string& player) {
  const auto match = pairing.at("match").get<std::string>();
  check_seat(match, pairing.at("seat"), player);
  expect(!cancelled_.contains(seek), Promise::once, "Seek {} was cancelled, and then taken.", seek);
  const auto [first, added] = pairings_.try_emplace(seek, match);
  expect(first->second == match, Promise::once, "Seek {} made both {} and {}.", seek, first->second,
         match);
  if (!added) return;
  const bool both_sought = std::ranges::count_if(pairings_, [&match](const auto& other) {
                             return other.second == match;
                           }) == 2;
  env_.count(both_sought ? "quick pairing" : "seek taken");
}

}  // namespace inarow::simulation
