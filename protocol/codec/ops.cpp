#include "protocol/codec/ops.hpp"

namespace inarow::wire {
namespace {

// Lengthens a path for as long as it lives.
class Descent {
 public:
  Descent(std::string& path, std::string_view name) : path_(path), length_(path.size()) {
    path += '/';
    for (const char c : name) c == '~' ? path += "~0" : c == '/' ? path += "~1" : path += c;
  }
  Descent(const Descent&) = delete;
  Descent& operator=(const Descent&) = delete;
  ~Descent() { path_.resize(length_); }

 private:
  std::string& path_;
  std::size_t length_;
};

}  // namespace

void Ops::append(const Ops& more) {
  if (!more.text_.empty()) JsonWriter(text_).raw(more.text_);
}

JsonWriter Ops::begin(std::string_view head, std::string_view path) {
  constexpr std::size_t usual_size = 383;
  if (text_.empty()) text_.reserve(usual_size);
  return JsonWriter(text_).raw(head).value(path);
}

void Ops::diff(std::string_view path, const Json& before, const Json& after) {
  std::string growing(path);
  if (before != after) diff_at(growing, before, after);
}

void Ops::diff_at(std::string& path, const Json& before, const Json& after) {
  using Array = const Json::array_t&;
  using Object = const Json::object_t&;
  if (before.is_array() && after.is_array()) {
    diff_arrays(path, before.get_ref<Array>(), after.get_ref<Array>());
  } else if (before.is_object() && after.is_object()) {
    diff_objects(path, before.get_ref<Object>(), after.get_ref<Object>());
  } else {
    replace(path, after);
  }
}

void Ops::diff_arrays(std::string& path, const Json::array_t& before, const Json::array_t& after) {
  const std::size_t shared = std::min(before.size(), after.size());
  for (std::size_t i = 0; i < shared; ++i) {
    if (before[i] == after[i]) continue;
    const Descent into(path, std::to_string(i));
    diff_at(path, before[i], after[i]);
  }
  for (std::size_t i = before.size(); i-- > shared;) {
    const Descent into(path, std::to_string(i));
    remove(path);
  }
  const Descent to_the_end(path, "-");
  for (std::size_t i = shared; i < after.size(); ++i) add(path, after[i]);
}

void Ops::diff_objects(std::string& path, const Json::object_t& before,
                       const Json::object_t& after) {
  for (const auto& [name, old] : before) {
    const auto now = after.find(name);
    if (now != after.end() && now->second == old) continue;
    const Descent into(path, name);
    now == after.end() ? remove(path) : diff_at(path, old, now->second);
  }
  for (const auto& [name, value] : after) {
    if (before.contains(name)) continue;
    const Descent into(path, name);
    add(path, value);
  }
}

}  // namespace inarow::wire
