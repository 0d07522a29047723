#include "protocol/codec/quick_parse.hpp"

#include <boost/json/basic_parser_impl.hpp>
#include <boost/json/src.hpp>

namespace inarow {
namespace {

constexpr std::size_t longest_quick_text = std::size_t{64} * 1024;

// Boost.JSON's handler, which builds our Json.
class JsonBuilder {
 public:
  using Error = boost::json::error_code;
  using Text = boost::json::string_view;

  static constexpr std::size_t max_array_size = longest_quick_text;
  static constexpr std::size_t max_object_size = longest_quick_text;
  static constexpr std::size_t max_string_size = longest_quick_text;
  static constexpr std::size_t max_key_size = longest_quick_text;

  Json root;

  bool on_document_begin(Error&) {
    open_.reserve(max_json_depth);
    slot_ = &root;
    return true;
  }
  static bool on_document_end(Error&) { return true; }
  bool on_array_begin(Error&) { return open(Json::value_t::array); }
  bool on_object_begin(Error&) { return open(Json::value_t::object); }
  bool on_array_end(std::size_t, Error&) { return close(); }
  bool on_object_end(std::size_t, Error&) { return close(); }

  bool on_key_part(Text part, std::size_t, Error&) { return add_piece(part); }
  bool on_string_part(Text part, std::size_t, Error&) { return add_piece(part); }
  bool on_key(Text last, std::size_t, Error&) {
    slot_ = &open_.back()->get_ref<Json::object_t&>().emplace(whole(last), nullptr).first->second;
    return true;
  }
  bool on_string(Text last, std::size_t, Error&) { return put(whole(last)); }

  static bool on_number_part(Text, Error&) { return true; }
  bool on_int64(std::int64_t number, Text, Error&) {
    return number < 0 ? put(number) : put(static_cast<std::uint64_t>(number));
  }
  bool on_bool(bool value, Error&) { return put(value); }
  bool on_null(Error&) { return put(nullptr); }

  static bool on_uint64(std::uint64_t, Text, Error& error) { return give_up(error); }
  static bool on_double(double, Text, Error& error) { return give_up(error); }
  static bool on_comment_part(Text, Error& error) { return give_up(error); }
  static bool on_comment(Text, Error& error) { return give_up(error); }

 private:
  static bool give_up(Error& error) {
    error = boost::json::error::syntax;
    return false;
  }

  bool put(Json value) {
    if (!open_.empty() && open_.back()->is_array()) {
      slot_ = &open_.back()->get_ref<Json::array_t&>().emplace_back();
    }
    slot_->swap(value);
    return true;
  }

  bool open(Json::value_t kind) {
    put(kind);
    open_.push_back(slot_);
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

  std::string whole(Text last) {
    if (piece_.empty()) return {last.data(), last.size()};
    add_piece(last);
    return std::exchange(piece_, {});
  }

  std::vector<Json*> open_;
  Json* slot_ = nullptr;  // Where the next value goes, unless it is an array's.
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

std::optional<Json> quick_parse(std::string_view text, int max_depth) {
  if (text.size() > longest_quick_text) return std::nullopt;
  boost::json::parse_options options;
  options.max_depth = max_depth;
  boost::json::basic_parser<JsonBuilder> parser(options);
  boost::json::error_code error;
  const std::size_t read = parser.write_some(false, text.data(), text.size(), error);
  if (error || read != text.size()) return std::nullopt;
  return std::move(parser.handler().root);
}

}  // namespace inarow
