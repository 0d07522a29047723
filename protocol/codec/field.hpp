#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/core/digest.hpp"
#include "common/core/names.hpp"
#include "common/core/time.hpp"
#include "protocol/codec/json.hpp"

namespace inarow {

// A JSON value that knows where it stands, read with checks. Every failure throws BadInput with
// the value's path: "'options.size' must be a whole number from 9 to 20."
// It refers to the Json that it was made from, which must outlive it.
class Field {
 public:
  // `name` begins every path, and must outlive it too.
  explicit Field(const Json& value, const char* name = "")
      : value_(&value), root_(&value), name_(name) {}
  explicit Field(Json&&, const char* = "") = delete;

  [[nodiscard]] const Json& json() const { return *value_; }

  // Objects
  [[nodiscard]] Field operator[](std::string_view name) const;
  // Empty where the member is absent or null.
  [[nodiscard]] std::optional<Field> find(std::string_view name) const;
  // True for a member that is null, too.
  [[nodiscard]] bool has(std::string_view name) const;
  void allow_only(std::initializer_list<std::string_view> names) const;

  // Arrays
  [[nodiscard]] std::vector<Field> items(std::size_t most) const;

  // Scalars
  [[nodiscard]] bool boolean() const;
  [[nodiscard]] int integer(int least, int most) const;
  [[nodiscard]] std::int64_t integer64(std::int64_t least, std::int64_t most) const;
  [[nodiscard]] Millis millis(Millis least = Millis{0}, Millis most = Millis{max_exact}) const;
  [[nodiscard]] const std::string& text(std::size_t least_bytes, std::size_t most_bytes) const;
  [[nodiscard]] Point point() const;
  [[nodiscard]] Seat seat() const;
  [[nodiscard]] Day day() const;
  [[nodiscard]] Secret secret() const;
  template <class Enum, std::size_t Count>
  [[nodiscard]] Enum one_of(const Names<Enum, Count>& names) const {
    return static_cast<Enum>(index_in(names.all));
  }

  // Throws "'path' <complaint>."
  [[noreturn]] void reject(std::string_view complaint) const;

  // The greatest whole number that every JSON reader holds exactly.
  static constexpr std::int64_t max_exact = (std::int64_t{1} << 53) - 1;

 private:
  [[nodiscard]] Field below(const Json& value) const;
  [[nodiscard]] const Json& object() const;
  [[nodiscard]] std::string path() const;
  [[nodiscard]] std::string path_to(std::string_view name) const;
  [[nodiscard]] std::size_t index_in(std::span<const std::string_view> names) const;

  const Json* value_;
  // The path is searched for when it is needed, which is only ever for a message.
  const Json* root_;
  const char* name_;
};

}  // namespace inarow
