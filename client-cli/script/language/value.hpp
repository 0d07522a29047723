#pragma once

#include <functional>
#include <set>
#include <stdexcept>

#include "client-cli/script/language/cursor.hpp"
#include "protocol/codec/json.hpp"

namespace inarow::script {

// JSON in whose strings `${name/path}` stands for a variable, and `$$` for a dollar sign.
using Template = Json;

inline constexpr int max_value_depth = 32;
inline constexpr std::size_t max_value_bytes = std::size_t{4} << 20;

// Reads values, and notes the variables that they use.
class ValueReader {
 public:
  ValueReader(Cursor& cursor, const std::set<std::string>& known)
      : cursor_(cursor), known_(known) {}

  [[nodiscard]] Cursor& cursor() const { return cursor_; }
  [[nodiscard]] const std::set<std::string>& used() const { return used_; }

  [[nodiscard]] Template value() { return nested(0); }
  // All the `name=value` pairs that come next, as an object.
  [[nodiscard]] Template fields();
  // `path` is a variable's name and any steps into it: "state/offer/id".
  [[nodiscard]] std::string reference(std::string_view path);

 private:
  Template nested(int depth);
  Template list(int depth);
  Template object(int depth);
  Template bare(std::string_view word);
  std::string text(std::string_view written);
  bool closes(std::string_view bracket, const Cursor& opening);

  Cursor& cursor_;
  const std::set<std::string>& known_;
  std::set<std::string> used_;
};

// A path that leads nowhere.
class Absent : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

using Lookup = std::function<const Json&(const std::string& name)>;

// Fills in the variables. A string that is one variable and no more keeps that variable's type.
// Throws Absent, or BadInput for a result that is too large.
[[nodiscard]] Json resolve(const Template& value, const Lookup& lookup);

// A string as it is, and anything else as JSON.
[[nodiscard]] std::string plain_text(const Json& value);

}  // namespace inarow::script
