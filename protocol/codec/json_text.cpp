#include "protocol/codec/json_text.hpp"

#include <fmt/format.h>

namespace inarow {
namespace {

// Whatever takes care to spell, such as escapes and fractions, is left to the library.
void append_dumped(std::string& text, const Json& value) {
  text += value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

// Turns the comma before the first item into the opening bracket.
void enclose(std::string& text, std::size_t start, std::string_view brackets) {
  if (text.size() == start) text += ',';
  text[start] = brackets.front();
  text += brackets.back();
}

}  // namespace

void append_json(std::string& text, const Json& value) {
  const std::size_t start = text.size();
  if (value.is_object()) {
    append_members(text, value);
    enclose(text, start, "{}");
  } else if (value.is_array()) {
    for (const Json& item : value.get_ref<const Json::array_t&>()) append_json(text += ',', item);
    enclose(text, start, "[]");
  } else if (value.is_string()) {
    append_quoted(text, value.get_ref<const std::string&>());
  } else if (value.is_number_unsigned()) {
    const fmt::format_int digits(value.get<std::uint64_t>());
    text.append(digits.data(), digits.size());
  } else if (value.is_number_integer()) {
    append_number(text, value.get<std::int64_t>());
  } else if (value.is_boolean()) {
    text += value.get<bool>() ? "true" : "false";
  } else if (value.is_null()) {
    text += "null";
  } else {
    append_dumped(text, value);
  }
}

void append_quoted(std::string& text, std::string_view string) {
  for (const char c : string) {
    if (c < ' ' || c > '~' || c == '"' || c == '\\') return append_dumped(text, string);
  }
  ((text += '"') += string) += '"';
}

void append_number(std::string& text, std::int64_t number) {
  const fmt::format_int digits(number);
  text.append(digits.data(), digits.size());
}

void append_members(std::string& text, const Json& object) {
  if (object.is_null()) return;
  for (const auto& [name, member] : object.get_ref<const Json::object_t&>()) {
    append_quoted(text += ',', name);
    append_json(text += ':', member);
  }
}

}  // namespace inarow
