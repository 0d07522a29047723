#include "tests/simulation/world/witness.hpp"

namespace inarow::simulation {

const std::string& Wish::type() const { return request.at("type").get_ref<const std::string&>(); }

void Witness::sent(Wish& wish, const std::string& player) {
  stage_.reach("request");
  wish.had_landed = ledger_.landing(wish.tag()) != nullptr;
  if (++wish.copies > 1) refused_.erase(wish.tag());
  if (wish.type() != "chat" || wish.copies > 1) return;
  ChatLine line{wish.request.at("match").get<std::string>(), player};
  const match::Match& match = ledger_.match(line.match)->now();
  for (const Seat seat : match.seats()) {
    if (match.seated[seat]) line.players.insert(match.seated[seat]->player.id);
  }
  chat_.emplace(wish.request.at("text").get<std::string>(), std::move(line));
}

void Witness::answered(const Wish& wish, const Json& reply, const std::string& player) {
  if (reply.at("type") == "ok") {
    if (wish.had_landed) stage_.reach("retry of what had landed");
    return accepted(wish, reply, player);
  }
  const auto code = reply.at("code").get<std::string>();
  stage_.reach(fmt::format("{} refused: {}", wish.type(), reply.value("reason", code)));
  if (code == "unavailable" || code == "rate_limited") return;
  // A deletion is also refused if a `register` from another device overtakes it.
  if (code == "unauthorized" && (ledger_.is_deleted(player) || wish.type() == "delete_account"))
    return;
  expect(code != "bad_request" && code != "unauthorized",
         code == "bad_request" ? Promise::progress : Promise::durable, "{} is answered with {}.",
         to_text(wish.request), to_text(reply));
  expect(!wish.had_landed, Promise::once, "{} had taken effect, but its retry is answered with {}.",
         to_text(wish.request), to_text(reply));
  if (wish.copies == 1 && !wish.tag().empty()) refused_.insert(wish.tag());
}

std::vector<std::string> Witness::chat_of(const std::string& match) const {
  std::vector<std::string> texts;
  for (const auto& [text, line] : chat_) {
    if (line.match == match && line.promised && !ledger_.is_deleted(line.author))
      texts.push_back(text);
  }
  return texts;
}

void Witness::check_refusals() const {
  for (const std::string& tag : refused_) {
    const auto line = chat_.find(tag);
    expect(ledger_.landing(tag) == nullptr && (line == chat_.end() || !line->second.promised),
           Promise::once, "Request {} was refused, but took effect.", tag);
  }
}

void Witness::accepted(const Wish& wish, const Json& reply, const std::string& player) {
  const std::string& type = wish.type();
  const auto text = [](const Json& json, const char* name) { return json.value(name, ""); };
  if (wish.request.contains("copy_of")) {
    const StoredMatch& live = *ledger_.match(text(wish.request, "copy_of"));
    expect(live.finished() || live.public_state().at("position").at("moves") !=
                                  wish.request.at("options").at("setup"),
           Promise::fair, "A bot takes on the live position of {}.", text(wish.request, "copy_of"));
  }
  if (type == "hint") {
    expect(ledger_.match(text(wish.request, "match"))->now().ranking != match::Ranking::ranked,
           Promise::fair, "A hint is given in {}, which stays ranked.",
           text(wish.request, "match"));
  }
  if (reply.contains("resumed")) {
    stage_.reach("resumed daily");
  } else if (type == "act" || type == "create") {
    const Landing* landing = ledger_.landing(wish.tag());
    expect(landing != nullptr, Promise::durable, "Request {} is acknowledged, but is not on disk.",
           wish.tag());
    expect(
        type == "act" ? reply.at("seq") == Json(landing->seq) : reply.at("match") == landing->match,
        Promise::once, "Request {} is at {} of {}, but its reply is {}.", wish.tag(),
        number_of(landing->seq), landing->match, to_text(reply));
  }
  if (type == "create") check_seat(text(reply, "match"), reply.at("seat"), player);
  if (type == "join") check_seat(text(wish.request, "match"), reply.at("seat"), player);
  if (type == "accept_seek") paired(text(wish.request, "seek"), reply, player);
  if (type == "seek" && reply.contains("match")) paired(text(reply, "seek"), reply, player);
  if (type == "cancel_seek") {
    const auto seek = text(wish.request, "seek");
    expect(!pairings_.contains(seek), Promise::once, "Seek {} was taken, and then cancelled.",
           seek);
    cancelled_.insert(seek);
  }
  if (type == "chat") chat_.at(text(wish.request, "text")).promised = true;
  if (type == "register") {
    const auto name = text(wish.request, "name");
    const std::string before = std::exchange(accounts_[name], player);
    expect(before.empty() || before == player || ledger_.is_deleted(before), Promise::once,
           "Two players have registered as {}.", name);
  }
  if (type == "delete_account") {
    expect(ledger_.is_deleted(player), Promise::durable, "{} is deleted, but not on disk.", player);
  }
  if (type == "login") stage_.reach("login");
}

void Witness::check_seat(const std::string& match, const Json& seat,
                         const std::string& player) const {
  const StoredMatch* stored = ledger_.match(match);
  expect(stored != nullptr && stored->now().holds(player, Field(seat).seat()), Promise::durable,
         "{} is given seat {} of {}, but not on disk.", player, to_text(seat), match);
}

void Witness::paired(const std::string& seek, const Json& pairing, const std::string& player) {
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
  stage_.reach(both_sought ? "quick pairing" : "seek taken");
}

}  // namespace inarow::simulation
