#include "protocol/codec/request_fields.hpp"

#include <fmt/format.h>

#include "common/core/text.hpp"
#include "protocol/codec/request.hpp"

namespace inarow::wire {

std::string word(const Field& field) { return field.text(1, max_word_bytes); }

std::string optional_text(const Field& request, std::string_view name, std::size_t most_bytes) {
  const auto field = request.find(name);
  return field ? field->text(0, most_bytes) : "";
}

std::string optional_word(const Field& request, std::string_view name) {
  const auto field = request.find(name);
  return field ? word(*field) : "";
}

bool flag(const Field& request, std::string_view name, bool otherwise) {
  const auto field = request.find(name);
  return field ? field->boolean() : otherwise;
}

std::string sentence(const Field& field, std::size_t most) {
  if (!field.json().is_string()) field.reject("must be a string");
  const auto& typed = field.json().get_ref<const std::string&>();
  const std::string_view text = trimmed(typed);
  if (text.empty() || length_of(text) > most) {
    field.reject(fmt::format("must have from 1 to {} characters", most));
  }
  if (printable(text) != text) field.reject("must not hold control characters");
  return std::string(text);
}

}  // namespace inarow::wire
