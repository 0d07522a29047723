#include "client-cli/script/language/check.hpp"

#include <algorithm>

namespace inarow::script {
namespace {

// Empty if the question makes no sense.
std::optional<bool> includes(const Json& whole, const Json& part) {
  if (whole.is_array()) {
    return std::any_of(whole.begin(), whole.end(),
                       [&](const Json& item) { return fits(item, part); });
  }
  if (whole.is_object() && part.is_object()) return fits(whole, part);
  if (!part.is_string()) return std::nullopt;
  const auto& text = part.get_ref<const std::string&>();
  if (whole.is_object()) return whole.contains(text);
  if (!whole.is_string()) return std::nullopt;
  return whole.get_ref<const std::string&>().find(text) != std::string::npos;
}

}  // namespace

bool fits(const Json& value, const Json& pattern) {
  if (value.is_array() && pattern.is_array()) {
    return std::equal(value.begin(), value.end(), pattern.begin(), pattern.end(), fits);
  }
  if (!value.is_object() || !pattern.is_object()) return value == pattern;
  for (const auto& member : pattern.items()) {
    if (!value.contains(member.key()) || !fits(value[member.key()], member.value())) return false;
  }
  return true;
}

bool holds(const std::optional<Json>& subject, Relation relation, const Json& operand) {
  if (!subject) return relation == Relation::absent;
  const bool numbers = subject->is_number() && operand.is_number();
  switch (relation) {
    case Relation::equal: return *subject == operand;
    case Relation::unequal: return *subject != operand;
    case Relation::less: return numbers && subject->get<double>() < operand.get<double>();
    case Relation::at_most: return numbers && subject->get<double>() <= operand.get<double>();
    case Relation::greater: return numbers && subject->get<double>() > operand.get<double>();
    case Relation::at_least: return numbers && subject->get<double>() >= operand.get<double>();
    case Relation::has: return includes(*subject, operand).value_or(false);
    case Relation::lacks: return !includes(*subject, operand).value_or(true);
    case Relation::count: return subject->is_structured() && Json(subject->size()) == operand;
    case Relation::exists: return true;
    case Relation::absent: break;
  }
  return false;
}

}  // namespace inarow::script
