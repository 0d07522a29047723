#pragma once

#include "protocol/codec/json.hpp"

// For the text that is written with every move. It is appended part by part, which saves building
// a Json value only to dump it.
namespace inarow {

// Each appends what to_text() gives for it.
void append_json(std::string& text, const Json& value);
void append_quoted(std::string& text, std::string_view string);
void append_number(std::string& text, std::int64_t number);

// An object's members, each after a comma. Nothing for null.
void append_members(std::string& text, const Json& object);

}  // namespace inarow
