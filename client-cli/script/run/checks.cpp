// The steps of an Interpreter that check something. Each throws Failure if its check does not hold.
#include <fmt/format.h>

#include <algorithm>

#include "client-cli/script/run/interpreter.hpp"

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

void Interpreter::check_codes(const std::vector<std::string>& codes, const Json& replies) const {
  const bool in_order = subject_ != nullptr;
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

void Interpreter::take(const step::Expect& step) {
  Failure failure;
  const auto is_met = [&] {
    const Json operand = value_of(step.operand);
    std::optional<Json> value;
    try {
      value = value_of(step.subject);
      failure.actual = shown(*value);
    } catch (const Absent& absent) {
      failure.actual = absent.what();
    }
    const std::string_view relation = relation_names.of(step.relation);
    failure.expected = !takes_operand(step.relation) ? std::string(relation)
                       : step.relation == Relation::equal
                           ? shown(operand)
                           : fmt::format("{} {}", relation, shown(operand));
    return holds(value, step.relation, operand);
  };
  const bool waits = step.waits && subject_ != nullptr;
  if (waits ? subject_->until(is_met) : is_met()) return;
  failure.message = fmt::format(
      "This {}{}.", waits ? "did not come true " + environment_.within() : "does not hold",
      subject_ != nullptr ? " for " + subject_->name() : "");
  throw Failure(failure);
}

void Interpreter::take(const step::Board& step) {
  const Json state = value_of("${state}");
  const int seat = step.seat.value_or(subject_->seat_in(test_.match()).value_or(0));
  const Diagram board = board_in(Field(state), seat);
  if (const auto fault = difference(step.diagram, board)) {
    throw Failure{fmt::format("As {} sees it, {}", subject_->name(), *fault), draw(step.diagram),
                  draw(board)};
  }
}

void Interpreter::take(const step::Receive& step) {
  Client& client = *subject_;
  const Json fields = value_of(step.fields);
  const auto wanted = [&](const Json& push) {
    return push.at("type") == step.type && fits(push, fields);
  };
  std::optional<Json> push;
  if (step.none) {
    if (!(push = client.take_push(wanted))) return;
    throw Failure{fmt::format("{} got such a push.", client.name()),
                  with_fields("no " + step.type, fields), shown(*push)};
  }
  push = client.take_push(wanted);
  if (!push && !client.until([&] { return (push = client.take_push(wanted)).has_value(); })) {
    throw Failure{fmt::format("{} got no such push {}.", client.name(), environment_.within()),
                  with_fields(step.type, fields), latest_pushes(client, step.type)};
  }
  if (step.type == "paired") test_.set("match", Field(*push)["match"].json());
  test_.set("push", std::move(*push));
}

}  // namespace inarow::script
