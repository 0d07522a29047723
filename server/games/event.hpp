#pragma once

#include <any>

#include "protocol/codec/field.hpp"
#include "protocol/codec/json_writer.hpp"

namespace inarow::games {

// What a play did, in its game's own JSON. One from a log is a Json value. A game may instead write
// the text of a new one, and keep what it has worked out beside it, so that nothing is read back.
class Event {
 public:
  Event() = default;
  Event(Json json) : json_(std::move(json)) {}
  // No string in the text may hold a comma or a bracket.
  Event(std::string text, std::any decoded)
      : text_(std::move(text)), decoded_(std::move(decoded)) {}

  // Null unless its game wrote it, with a value of that type.
  template <class Decoded>
  [[nodiscard]] const Decoded* decoded() const {
    return std::any_cast<Decoded>(&decoded_);
  }
  // Empty unless its game wrote it.
  [[nodiscard]] std::string_view text() const { return text_; }
  // Only for one that is a Json value.
  [[nodiscard]] Field field() const { return Field(json_, "event"); }

  [[nodiscard]] Json json() const { return text_.empty() ? json_ : parse_json(text_); }
  void write(JsonWriter& json) const { text_.empty() ? json.value(json_) : json.raw(text_); }
  // How many JSON values it holds.
  [[nodiscard]] std::size_t weight() const;

 private:
  Json json_;
  std::string text_;
  std::any decoded_;
};

}  // namespace inarow::games
