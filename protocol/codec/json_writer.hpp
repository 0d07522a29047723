#pragma once

#include <ranges>

#include "protocol/codec/json.hpp"

namespace inarow {

// Appends JSON to a string, with the commas between items. It is for the text that is written with
// every move, where building a Json value only to dump it would cost more than the move.
class JsonWriter {
 public:
  explicit JsonWriter(std::string& text) : text_(text) {}

  // With '{' or '[', and then '}' or ']'.
  JsonWriter& open(char bracket) {
    item() += bracket;
    return *this;
  }
  JsonWriter& close(char bracket) {
    text_ += bracket;
    return *this;
  }

  // The name must need no escapes.
  JsonWriter& key(std::string_view name) {
    ((item() += '"') += name) += "\":";
    return *this;
  }
  JsonWriter& member(std::string_view name, const auto& any) { return key(name).value(any); }
  // Those of an object. None for null.
  JsonWriter& members(const Json& object);

  // Text that is JSON already.
  JsonWriter& raw(std::string_view json) {
    item() += json;
    return *this;
  }

  // What to_text() gives for it.
  template <class Value>
  JsonWriter& value(const Value& any) {
    if constexpr (std::is_same_v<Value, Json>) {
      return tree(any);
    } else if constexpr (std::is_same_v<Value, bool>) {
      return raw(any ? "true" : "false");
    } else if constexpr (std::is_integral_v<Value> || std::is_enum_v<Value>) {
      return number(static_cast<std::int64_t>(any));
    } else if constexpr (std::is_same_v<Value, Millis>) {
      return number(any.count());
    } else if constexpr (std::is_same_v<Value, Point>) {
      return string(to_string(any));
    } else if constexpr (std::is_convertible_v<Value, std::string_view>) {
      return string(any);
    } else if constexpr (requires { any.has_value(); }) {
      return any ? value(*any) : raw("null");
    } else if constexpr (requires { any.write(*this); }) {
      any.write(*this);
      return *this;
    } else {
      open('[');
      for (const auto& each : any) value(each);
      return close(']');
    }
  }

 private:
  std::string& item() {
    const char last = text_.empty() ? '[' : text_.back();
    return last == '[' || last == '{' || last == ':' ? text_ : text_ += ',';
  }

  JsonWriter& tree(const Json& json);
  JsonWriter& number(std::int64_t whole);
  JsonWriter& string(std::string_view bytes);

  std::string& text_;
};

}  // namespace inarow
