#include "client-cli/script/run/checks.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace inarow::script {
namespace {

constexpr std::size_t most_pushes_shown = 5;

std::string with_fields(const std::string& word, const Json& fields) {
  return fields.empty() ? word : fmt::format("{} with {}", word, shown(fields));
}

std::string latest_pushes(const Client& client, const std::string& type) {
  std::vector<std::string> lines;
  for (const Json& push : client.pushes()) {
    if (push.at("type") == type) lines.push_back(shown(push));
    if (lines.size() > most_pushes_shown) lines.erase(lines.begin());
  }
  return lines.empty() ? "none of that type" : fmt::format("{}", fmt::join(lines, "\n"));
}

}  // namespace

std::string code_of(const Json& reply) {
  return reply.at("type") == "ok" ? "ok" : plain_text(reply.at("code"));
}

void check_reply(const Client& client, const Json& reply, const std::string& code,
                 const Json& fields) {
  if ((code == "any" || code == code_of(reply)) && fits(reply, fields)) return;
  throw Failure{fmt::format("{} got another reply.", client.name()), with_fields(code, fields),
                shown(reply)};
}

void check_codes(const std::vector<std::string>& codes, const Json& replies, bool in_order) {
  std::vector<std::string> got;
  std::vector<std::string> lines;
  for (const Json& reply : replies) {
    got.push_back(code_of(reply));
    lines.push_back(shown(reply));
  }
  bool agree = true;
  for (std::size_t i = 0; i < codes.size(); ++i) {
    if (codes[i] == "any") continue;
    agree &= in_order ? got.at(i) == codes[i]
                      : std::ranges::count(got, codes[i]) >= std::ranges::count(codes, codes[i]);
  }
  if (agree) return;
  throw Failure{"The replies are others.",
                fmt::format("{}{}", fmt::join(codes, " "), in_order ? "" : ", in any order"),
                fmt::format("{}", fmt::join(lines, "\n"))};
}

void check_value(TestState& test, Client* viewer, const step::Expect& check,
                 const Environment& environment) {
  Failure failure;
  const auto is_met = [&] {
    const Json operand = test.value_of(check.operand, viewer);
    std::optional<Json> subject;
    try {
      subject = test.value_of(check.subject, viewer);
      failure.actual = shown(*subject);
    } catch (const Absent& absent) {
      failure.actual = absent.what();
    }
    const std::string_view relation = relation_names.of(check.relation);
    failure.expected = !takes_operand(check.relation) ? std::string(relation)
                       : check.relation == Relation::equal
                           ? shown(operand)
                           : fmt::format("{} {}", relation, shown(operand));
    return holds(subject, check.relation, operand);
  };
  const bool waits = check.waits && viewer != nullptr;
  if (waits ? viewer->until(is_met) : is_met()) return;
  failure.message = fmt::format(
      "This {}{}.", waits ? "did not come true " + environment.within() : "does not hold",
      viewer != nullptr ? " for " + viewer->name() : "");
  throw Failure(failure);
}

void check_board(const TestState& test, const Client& viewer, const step::Board& check) {
  const Json state = test.value_of("${state}", &viewer);
  const int seat = check.seat.value_or(viewer.seat_in(test.match()).value_or(0));
  const Diagram board = board_in(Field(state), seat);
  if (const auto fault = difference(check.diagram, board)) {
    throw Failure{fmt::format("As {} sees it, {}", viewer.name(), *fault), draw(check.diagram),
                  draw(board)};
  }
}

void check_push(TestState& test, Client& client, const step::Receive& check,
                const Environment& environment) {
  const Json fields = test.value_of(check.fields, &client);
  const auto wanted = [&](const Json& push) {
    return push.at("type") == check.type && fits(push, fields);
  };
  std::optional<Json> push;
  if (check.none) {
    // What was already on its way arrives before these replies.
    for (const std::string& match : client.matches()) client.refresh(match);
    client.ask({{"type", "unwatch"}, {"topic", "nothing"}}, true);
    if (!(push = client.take_push(wanted))) return;
    throw Failure{fmt::format("{} got such a push.", client.name()),
                  with_fields("no " + check.type, fields), shown(*push)};
  }
  push = client.take_push(wanted);
  if (!push && !client.until([&] { return (push = client.take_push(wanted)).has_value(); })) {
    throw Failure{fmt::format("{} got no such push {}.", client.name(), environment.within()),
                  with_fields(check.type, fields), latest_pushes(client, check.type)};
  }
  if (check.type == "paired") test.set("match", Field(*push)["match"].json());
  test.set("push", std::move(*push));
}

}  // namespace inarow::script
