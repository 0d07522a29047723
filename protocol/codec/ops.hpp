#pragma once

#include "protocol/codec/json.hpp"

namespace inarow::wire {

// A patch's `ops` (RFC 6902), written straight to text. A path is a JSON Pointer.
class Ops {
 public:
  void add(std::string_view path, const Json& value);
  void replace(std::string_view path, const Json& value);
  void remove(std::string_view path);

  void append(Ops more);

  // The same operations as Json::diff gives, which builds a path for every value, changed or not.
  void diff(std::string_view path, const Json& before, const Json& after);

  // Without the brackets.
  [[nodiscard]] std::string_view items() const { return text_; }

 private:
  void begin(std::string_view head, std::string_view path);
  void diff_at(std::string& path, const Json& before, const Json& after);
  void diff_arrays(std::string& path, const Json::array_t& before, const Json::array_t& after);
  void diff_objects(std::string& path, const Json::object_t& before, const Json::object_t& after);

  std::string text_;
};

}  // namespace inarow::wire
