#pragma once

#include "protocol/codec/json_writer.hpp"

namespace inarow::wire {

// A patch's `ops` (RFC 6902), written straight to text. A path is a JSON Pointer.
class Ops {
 public:
  void add(std::string_view path, const auto& value) {
    begin(R"({"op":"add","path":)", path).member("value", value).close('}');
  }
  void replace(std::string_view path, const auto& value) {
    begin(R"({"op":"replace","path":)", path).member("value", value).close('}');
  }
  void remove(std::string_view path) { begin(R"({"op":"remove","path":)", path).close('}'); }
  // For a value that is no list or object: replaces it if it differs.
  template <class Value>
  void update(std::string_view path, const Value& before, const Value& after) {
    if (before != after) replace(path, after);
  }

  void append(const Ops& more);

  // The same operations as Json::diff gives, which builds a path for every value, changed or not.
  void diff(std::string_view path, const Json& before, const Json& after);

  // Without the brackets.
  [[nodiscard]] std::string_view items() const { return text_; }

 private:
  JsonWriter begin(std::string_view head, std::string_view path);
  void diff_at(std::string& path, const Json& before, const Json& after);
  void diff_arrays(std::string& path, const Json::array_t& before, const Json::array_t& after);
  void diff_objects(std::string& path, const Json::object_t& before, const Json::object_t& after);

  std::string text_;
};

}  // namespace inarow::wire
