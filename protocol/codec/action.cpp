#include "protocol/codec/action.hpp"

#include <boost/container_hash/hash.hpp>

#include "common/core/names.hpp"

namespace inarow::wire {
namespace {

constexpr auto point_members = names<std::size_t>("at", "from", "to");

}  // namespace

Action::Action(const Json& json) {
  std::size_t plain_members = 0;
  for (auto member = json.begin(); json.is_object() && member != json.end(); ++member) {
    const auto* text = member->get_ptr<const std::string*>();
    if (text == nullptr) continue;
    if (member.key() == "type") {
      type_ = *text;
      ++plain_members;
    } else if (const auto index = point_members.find(member.key())) {
      auto& point = points_.at(*index) = parse_point(*text);
      if (point && to_string(*point) == *text) ++plain_members;
    }
  }
  if (!type_.empty() && plain_members == json.size()) return;
  points_ = {};
  json_ = json;
}

Json Action::json() const {
  if (!is_plain()) return json_;
  Json json;
  json["type"] = type_;
  for (std::size_t i = 0; i < points_.size(); ++i) {
    if (const auto point = points_.at(i)) json[point_members.of(i)] = *point;
  }
  return json;
}

void Action::write(JsonWriter& json) const {
  if (!is_plain()) {
    json.value(json_);
    return;
  }
  json.open('{');
  for (std::size_t i = 0; i < points_.size(); ++i) {
    if (points_.at(i)) json.member(point_members.of(i), points_.at(i));
  }
  json.member("type", type_).close('}');
}

std::size_t Action::hash() const {
  if (!is_plain()) return std::hash<std::string>{}(to_text(json_));
  std::size_t hash = std::hash<std::string>{}(type_);
  for (const auto& point : points_) {
    boost::hash_combine(hash, point ? point->column * 256 + point->row : INT_MIN);
  }
  return hash;
}

}  // namespace inarow::wire
