#include "protocol/codec/field.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "common/core/text.hpp"

namespace inarow {
namespace {

std::string joined_path(const std::string& path, std::string_view name) {
  return path.empty() ? std::string(name) : fmt::format("{}.{}", path, name);
}

// The way down from `from` to `wanted`, last step first: member names, and places in lists.
bool find_way(const Json& from, const Json* wanted, std::vector<Json>& steps) {
  if (&from == wanted) return true;
  if (!from.is_structured()) return false;
  for (auto member = from.begin(); member != from.end(); ++member) {
    if (!find_way(*member, wanted, steps)) continue;
    steps.push_back(from.is_object() ? Json(member.key()) : Json(member - from.begin()));
    return true;
  }
  return false;
}

}  // namespace

Field Field::operator[](std::string_view name) const {
  const auto member = object().find(name);
  if (member == value_->end()) throw BadInput(fmt::format("'{}' is missing.", path_to(name)));
  return below(*member);
}

std::optional<Field> Field::find(std::string_view name) const {
  const auto member = object().find(name);
  if (member == value_->end() || member->is_null()) return std::nullopt;
  return below(*member);
}

bool Field::has(std::string_view name) const { return object().contains(name); }

void Field::allow_only(std::initializer_list<std::string_view> names) const {
  for (const auto& member : object().items()) {
    if (std::find(names.begin(), names.end(), member.key()) != names.end()) continue;
    throw BadInput(fmt::format("'{}' is not known here. Known: {}.", path_to(excerpt(member.key())),
                               fmt::join(names, ", ")));
  }
}

std::vector<Field> Field::items(std::size_t most) const {
  if (!value_->is_array() || value_->size() > most) {
    reject(fmt::format("must be a list of at most {} items", most));
  }
  std::vector<Field> fields;
  fields.reserve(value_->size());
  for (const Json& item : *value_) fields.push_back(below(item));
  return fields;
}

bool Field::boolean() const {
  if (!value_->is_boolean()) reject("must be true or false");
  return value_->get<bool>();
}

int Field::integer(int least, int most) const { return static_cast<int>(integer64(least, most)); }

std::int64_t Field::integer64(std::int64_t least, std::int64_t most) const {
  const bool wraps = value_->is_number_unsigned() && value_->get<std::uint64_t>() > INT64_MAX;
  if (value_->is_number_integer() && !wraps) {
    const auto number = value_->get<std::int64_t>();
    if (number >= least && number <= most) return number;
  }
  reject(fmt::format("must be a whole number from {} to {}", least, most));
}

Millis Field::millis(Millis least, Millis most) const {
  return Millis{integer64(least.count(), most.count())};
}

const std::string& Field::text(std::size_t least_bytes, std::size_t most_bytes) const {
  const auto* string = value_->get_ptr<const std::string*>();
  if (string == nullptr || string->size() < least_bytes || string->size() > most_bytes) {
    reject(fmt::format("must be a string of {} to {} bytes", least_bytes, most_bytes));
  }
  return *string;
}

Point Field::point() const {
  if (const auto* string = value_->get_ptr<const std::string*>()) {
    if (const auto parsed = parse_point(*string)) return *parsed;
  }
  reject("must be a point such as \"h8\"");
}

Seat Field::seat() const { return static_cast<Seat>(integer(0, 1)); }

Day Field::day() const {
  constexpr std::string_view complaint = "must be a day such as 2026-12-25";
  const auto* spelt = value_->get_ptr<const std::string*>();
  if (spelt == nullptr || spelt->size() != 10) reject(complaint);
  const auto number = [&](int start, int length) {
    unsigned value = 0;
    std::from_chars(spelt->data() + start, spelt->data() + start + length, value);
    return value;
  };
  const std::chrono::year_month_day date{std::chrono::year{static_cast<int>(number(0, 4))},
                                         std::chrono::month{number(5, 2)},
                                         std::chrono::day{number(8, 2)}};
  if (!date.ok() || to_string(Day{date}) != *spelt) reject(complaint);
  return date;
}

Secret Field::secret() const {
  const auto* spelt = value_->get_ptr<const std::string*>();
  const auto bytes = spelt == nullptr ? std::nullopt : parse_hex32(*spelt);
  if (!bytes) reject("must be 64 hexadecimal digits");
  return {*bytes};
}

void Field::reject(std::string_view complaint) const {
  const std::string place = path();
  if (place.empty()) throw BadInput(fmt::format("The JSON {}.", complaint));
  throw BadInput(fmt::format("'{}' {}.", place, complaint));
}

Field Field::below(const Json& value) const {
  Field field = *this;
  field.value_ = &value;
  return field;
}

const Json& Field::object() const {
  if (!value_->is_object()) reject("must be an object");
  return *value_;
}

std::string Field::path() const {
  std::vector<Json> steps;
  find_way(*root_, value_, steps);
  std::string text = name_;
  for (auto step = steps.rbegin(); step != steps.rend(); ++step) {
    text = step->is_string() ? joined_path(text, step->get_ref<const std::string&>())
                             : fmt::format("{}[{}]", text, step->get<long>());
  }
  return text;
}

std::string Field::path_to(std::string_view name) const { return joined_path(path(), name); }

std::size_t Field::index_in(std::span<const std::string_view> names) const {
  if (const auto* string = value_->get_ptr<const std::string*>()) {
    const auto found = std::find(names.begin(), names.end(), *string);
    if (found != names.end()) return static_cast<std::size_t>(found - names.begin());
  }
  reject(fmt::format("must be one of: {}", fmt::join(names, ", ")));
}

}  // namespace inarow
