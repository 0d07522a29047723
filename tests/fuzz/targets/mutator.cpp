#include "tests/fuzz/targets/mutator.hpp"

#include <fmt/format.h>

#include <map>
#include <random>
#include <sstream>

#include "protocol/codec/json.hpp"

namespace inarow::fuzz {
namespace {

Inputs lines_of(std::string_view input) {
  Inputs lines;
  std::istringstream stream{std::string(input)};
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

struct Node {
  std::string key;
  Json* value;
};

void list_nodes(Json& value, const std::string& key, std::vector<Node>& nodes) {
  nodes.push_back({key, &value});
  if (!value.is_structured()) return;
  for (const auto& member : value.items()) {
    list_nodes(member.value(), value.is_object() ? member.key() : key + "[]", nodes);
  }
}

class Mutator {
 public:
  Mutator(const Inputs& seeds, MutateText mutate_text) : mutate_text_(std::move(mutate_text)) {
    for (const std::string& seed : seeds) {
      for (const std::string& line : lines_of(seed)) {
        Json value = Json::parse(line, nullptr, false);
        if (value.is_discarded()) continue;
        std::vector<Node> nodes;
        list_nodes(value, "", nodes);
        for (const Node& node : nodes) known_[node.key].push_back(*node.value);
      }
    }
  }

  std::optional<std::string> operator()(std::string_view input, unsigned seed) {
    random_.seed(seed);
    Inputs lines = lines_of(input);
    if (lines.empty()) return std::nullopt;
    const auto line = pick(lines);
    Json value = Json::parse(*line, nullptr, false);
    if (value.is_discarded()) return std::nullopt;
    std::vector<Node> nodes;
    list_nodes(value, "", nodes);
    change(*pick(nodes));
    if (lines.size() > 1 && random_() % 4 == 0) {
      lines.insert(std::next(line), to_text(value));
    } else {
      *line = to_text(value);
    }
    return fmt::format("{}", fmt::join(lines, "\n"));
  }

 private:
  template <class Range>
  decltype(std::declval<Range&>().begin()) pick(Range& range) {
    return std::next(range.begin(), static_cast<std::ptrdiff_t>(random_() % range.size()));
  }

  void change(const Node& node) {
    Json& value = *node.value;
    const auto kind = random_() % 8;
    if (kind == 0) {
      value = *pick(awkward_);
    } else if (kind < 3 && known_.contains(node.key)) {
      value = *pick(known_[node.key]);
    } else if (value.is_string()) {
      value = mutate_text_(value.get<std::string>());
    } else if (value.is_number_integer()) {
      value = static_cast<std::int64_t>(value.get<std::uint64_t>() + random_() % 9 - 4);
    } else if (value.is_structured() && !value.empty() && kind < 5) {
      value.erase(pick(value));
    } else if (value.is_array() && !value.empty()) {
      const Json twin = *pick(value);
      value.insert(pick(value), twin);
    } else {
      auto& [key, values] = *pick(known_);
      (value.is_object() ? value[key] : value) = *pick(values);
    }
  }

  MutateText mutate_text_;
  std::mt19937 random_;
  std::map<std::string, std::vector<Json>> known_;
  Json awkward_ = Json::parse(R"([null, true, false, 0, 1, -1, 0.5, 1e300, 255, 256, 2147483647,
      4294967296, 9007199254740991, 18446744073709551615, "", "pass", "a1", "z99", "\u001b[2J",
      "\u202e", "\u0000", [], {}, [[]]])");
};

}  // namespace

MutateJson json_mutator(const Inputs& seeds, MutateText mutate_text) {
  return Mutator(seeds, std::move(mutate_text));
}

}  // namespace inarow::fuzz
