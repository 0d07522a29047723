#include "protocol/codec/json_writer.hpp"

#include <fmt/format.h>

namespace inarow {
namespace {

// Whatever takes care to spell, such as escapes and fractions, is left to the library.
std::string dumped(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

constexpr auto needs_care = [] {
  std::array<bool, 256> table{};
  for (int c = 0; c < 256; ++c) table.at(c) = c < ' ' || c > '~' || c == '"' || c == '\\';
  return table;
}();

}  // namespace

JsonWriter& JsonWriter::members(const Json& object) {
  if (object.is_null()) return *this;
  for (const auto& [name, member] : object.get_ref<const Json::object_t&>()) {
    string(name).close(':').tree(member);
  }
  return *this;
}

JsonWriter& JsonWriter::tree(const Json& json) {
  switch (json.type()) {
    case Json::value_t::object: return open('{').members(json).close('}');
    case Json::value_t::array: return value(json.get_ref<const Json::array_t&>());
    case Json::value_t::string: return string(json.get_ref<const std::string&>());
    case Json::value_t::number_unsigned:
      return raw(fmt::format_int(json.get<std::uint64_t>()).c_str());
    case Json::value_t::number_integer: return number(json.get<std::int64_t>());
    case Json::value_t::boolean: return value(json.get<bool>());
    case Json::value_t::null: return raw("null");
    default: return raw(dumped(json));
  }
}

JsonWriter& JsonWriter::number(std::int64_t whole) {
  const fmt::format_int digits(whole);
  return raw({digits.data(), digits.size()});
}

JsonWriter& JsonWriter::string(std::string_view bytes) {
  for (const char c : bytes) {
    if (needs_care[static_cast<unsigned char>(c)]) return raw(dumped(bytes));
  }
  ((item() += '"') += bytes) += '"';
  return *this;
}

}  // namespace inarow
