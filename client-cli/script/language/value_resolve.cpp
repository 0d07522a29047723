#include <fmt/core.h>

#include "client-cli/script/language/value.hpp"
#include "common/core/ascii.hpp"
#include "common/core/text.hpp"

namespace inarow::script {
namespace {

// RFC 6901's.
std::string unescaped(std::string_view part) {
  std::string key;
  for (std::size_t at = 0; at < part.size(); ++at) {
    const std::string_view pair = part.substr(at, 2);
    key += pair == "~1" ? '/' : part[at];
    if (pair == "~0" || pair == "~1") ++at;
  }
  return key;
}

const Json* child_of(const Json& parent, const std::string& key) {
  if (parent.is_object()) return parent.contains(key) ? &parent[key] : nullptr;
  if (!parent.is_array()) return nullptr;
  const auto size = std::ssize(parent);
  const auto index = parse_whole(key, -size, size - 1);
  return index ? &parent[*index < 0 ? *index + size : *index] : nullptr;
}

class Resolver {
 public:
  explicit Resolver(const Lookup& lookup) : lookup_(lookup) {}

  Json any(const Template& value) {
    if (value.is_string()) return text(value.get_ref<const std::string&>());
    if (!value.is_structured()) return value;
    Json result(value.type());
    for (const auto& item : value.items()) {
      if (value.is_array()) result.push_back(any(item.value()));
      if (value.is_object()) result[plain_text(text(item.key()))] = any(item.value());
    }
    return result;
  }

 private:
  Json text(std::string_view written) {
    std::string result;
    for (std::size_t at = 0; at < written.size(); ++at) {
      if (written[at] != '$' || written[++at] == '$') {
        result += written[at];
        continue;
      }
      const std::size_t end = written.find('}', at);
      const Json& found = follow(written.substr(at + 1, end - at - 1));
      const std::string shown = plain_text(found);
      bytes_ += shown.size();
      if (bytes_ > max_value_bytes) {
        throw BadInput(fmt::format("A value may be {} MiB long.", max_value_bytes >> 20));
      }
      if (at == 1 && end + 1 == written.size()) return found;
      result += shown;
      at = end;
    }
    return result;
  }

  const Json& follow(std::string_view path) const {
    std::size_t end = path.find('/');
    const Json* here = &lookup_(std::string(path.substr(0, end)));
    while (end != std::string_view::npos) {
      const std::size_t start = end + 1;
      end = path.find('/', start);
      const std::string part(path.substr(start, end - start));
      const std::string key =
          part.starts_with('$') ? plain_text(lookup_(part.substr(1))) : unescaped(part);
      const Json* next = child_of(*here, key);
      if (next == nullptr) {
        throw Absent(fmt::format("no '{}' in ${}, which is {}", excerpt(key, 80),
                                 printable(path.substr(0, start - 1)),
                                 excerpt(to_text(*here), 600)));
      }
      here = next;
    }
    return *here;
  }

  const Lookup& lookup_;
  std::size_t bytes_ = 0;
};

}  // namespace

Json resolve(const Template& value, const Lookup& lookup) {
  // Read back, so that a loop can't nest a variable in itself until copying overflows the stack.
  return parse_json(to_text(Resolver(lookup).any(value)), 2 * max_value_depth);
}

std::string plain_text(const Json& value) {
  return value.is_string() ? value.get<std::string>() : to_text(value);
}

}  // namespace inarow::script
