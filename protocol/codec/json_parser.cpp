#include "protocol/codec/json_parser.hpp"

#include <boost/container/small_vector.hpp>
#include <boost/json/basic_parser_impl.hpp>
#include <boost/json/src.hpp>
#include <charconv>
#include <cmath>
#include <span>

namespace inarow {
namespace {

// Builds our Json from Boost.JSON's parser, which takes a third of the time of Json::parse().
class JsonBuilder {
 public:
  using Error = boost::json::error_code;
  using Text = boost::json::string_view;

  static constexpr std::size_t max_array_size = SIZE_MAX;
  static constexpr std::size_t max_object_size = SIZE_MAX;
  static constexpr std::size_t max_string_size = SIZE_MAX;
  static constexpr std::size_t max_key_size = SIZE_MAX;

  explicit JsonBuilder(Json& root) : slot_(&root) {}

  static bool on_document_begin(Error&) { return true; }
  static bool on_document_end(Error&) { return true; }
  bool on_array_begin(Error&) {
    put(Json::array());
    open_.push_back({slot_});
    return true;
  }
  bool on_object_begin(Error&) {
    if (!next_slot().is_object()) *slot_ = Json::object();
    open_.push_back({slot_, !slot_->empty(), met_.size()});
    return true;
  }
  bool on_array_end(std::size_t, Error&) { return close(); }
  bool on_object_end(std::size_t, Error&) {
    if (open_.back().is_old) drop_members_not_met(open_.back());
    return close();
  }

  bool on_key_part(Text part, std::size_t, Error&) { return add_piece(part); }
  bool on_string_part(Text part, std::size_t, Error&) { return add_piece(part); }
  bool on_key(Text last, std::size_t, Error&) {
    auto& members = open_.back().value->get_ref<Json::object_t&>();
    const std::string_view name = whole(last);
    auto member = members.lower_bound(name);
    if (member == members.end() || member->first != name)
      member = members.emplace_hint(member, name, nullptr);
    slot_ = &member->second;
    if (open_.back().is_old) met_.push_back(slot_);
    piece_.clear();
    return true;
  }
  bool on_string(Text last, std::size_t, Error&) {
    if (!next_slot().is_string()) *slot_ = "";
    slot_->get_ref<std::string&>() = whole(last);
    piece_.clear();
    return true;
  }

  // The text comes whole, and so does each valid number.
  static bool on_number_part(Text, Error&) { return true; }
  bool on_int64(std::int64_t number, Text, Error&) {
    return number < 0 ? put(number) : put(static_cast<std::uint64_t>(number));
  }
  bool on_uint64(std::uint64_t number, Text, Error&) { return put(number); }
  bool on_double(double number, Text digits, Error& error) {
    // Boost's own value may be off in its last digit, which would break a record's signature.
    std::from_chars(digits.begin(), digits.end(), number);
    if (!std::isfinite(number)) error = boost::json::error::exponent_overflow;
    return !error && put(number);
  }
  bool on_bool(bool value, Error&) { return put(value); }
  bool on_null(Error&) { return put(nullptr); }

  static bool on_comment_part(Text, Error&) { return true; }
  static bool on_comment(Text, Error&) { return true; }

 private:
  struct Open {
    Json* value = nullptr;
    bool is_old = false;        // An object that had members before this parse.
    std::size_t first_met = 0;  // Where its members begin in `met_`.
  };

  void drop_members_not_met(const Open& object) {
    const auto met = std::span(met_.data(), met_.size()).subspan(object.first_met);
    std::ranges::sort(met);
    std::erase_if(object.value->get_ref<Json::object_t&>(), [met](const auto& member) {
      return !std::ranges::binary_search(met, &member.second);
    });
    met_.resize(object.first_met);
  }

  Json& next_slot() {
    if (!open_.empty() && open_.back().value->is_array()) {
      slot_ = &open_.back().value->get_ref<Json::array_t&>().emplace_back();
    }
    return *slot_;
  }

  bool put(Json value) {
    next_slot().swap(value);
    return true;
  }

  bool close() {
    open_.pop_back();
    return true;
  }

  bool add_piece(Text part) {
    piece_.append(part.data(), part.size());
    return true;
  }

  std::string_view whole(Text last) {
    if (piece_.empty()) return {last.data(), last.size()};
    add_piece(last);
    return piece_;
  }

  boost::container::small_vector<Open, 4> open_;
  boost::container::small_vector<const Json*, 16> met_;
  Json* slot_;  // Where the next value goes, unless it is an array's.
  std::string piece_;
};

}  // namespace

void dismantle(Json& value) {
  if (auto* members = value.get_ptr<Json::object_t*>()) {
    for (auto& [name, member] : *members) dismantle(member);
    members->clear();
  } else if (auto* items = value.get_ptr<Json::array_t*>()) {
    for (Json& item : *items) dismantle(item);
    items->clear();
  }
}

std::optional<JsonFault> try_parse_json(Json& json, std::string_view text, int max_depth) {
  using boost::json::error;
  using Kind = JsonFault::Kind;
  boost::json::parse_options options;
  options.max_depth = max_depth;
  boost::json::basic_parser<JsonBuilder> parser(options, json);
  boost::json::error_code code;
  // RFC 8259 lets a parser ignore a byte order mark, and some clients' libraries send one.
  std::size_t at = text.starts_with("\uFEFF") ? 3 : 0;
  at += parser.write_some(false, text.data() + at, text.size() - at, code);
  if (!code && at == text.size()) return std::nullopt;
  if (code == error::incomplete) return JsonFault{Kind::ends_too_soon, text.size()};
  if (code == error::too_deep) return JsonFault{Kind::too_deep, at};
  return JsonFault{code == error::exponent_overflow ? Kind::number_too_large : Kind::syntax, at};
}

}  // namespace inarow
