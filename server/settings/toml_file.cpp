#include <fmt/core.h>
#include <toml++/toml.h>

#include <algorithm>

#include "common/core/ascii.hpp"
#include "common/core/text.hpp"
#include "protocol/codec/file.hpp"
#include "protocol/codec/json.hpp"
#include "server/settings/sources.hpp"

namespace inarow::settings {
namespace {

constexpr std::size_t max_toml_bytes = std::size_t{64} * 1024;

void read_node(const toml::node& node, Given& given) {
  const auto refusal = [&](std::string_view why) {
    return BadInput(fmt::format("{}: '{}' {}.", given.source, given.written, why));
  };
  if (const auto* text = node.as_string()) {
    given.text = text->get();
  } else if (const auto* whole = node.as_integer()) {
    given.text = std::to_string(whole->get());
  } else if (const auto* truth = node.as_boolean()) {
    given.text = truth->get() ? "true" : "false";
    given.shape = Given::Shape::boolean;
  } else if (const auto* items = node.as_array()) {
    given.shape = Given::Shape::list;
    for (const toml::node& item : *items) {
      if (!item.is_string()) throw refusal("may list only strings");
      given.text += (given.text.empty() ? "" : ",") + item.as_string()->get();
    }
  } else {
    throw refusal(node.is_table() ? "is a section, and this file has none: write each name in full"
                                  : "must be a string, a whole number, true, false or a list");
  }
}

}  // namespace

Layer read_toml(const std::filesystem::path& file) {
  const auto place = [&](const toml::source_region& region) {
    return fmt::format("{}, line {}", printable(file.string()), region.begin.line);
  };
  toml::table document;
  try {
    document = toml::parse(read_text(file, max_toml_bytes));
  } catch (const toml::parse_error& error) {
    throw BadInput(fmt::format("{} is not TOML, as in listen = \"0.0.0.0:8080\". {}.",
                               place(error.source()), printable(error.description())));
  }
  Layer layer;
  for (const auto& [key, node] : document) {
    Given given{lower_case(key.str()), "", place(key.source()), excerpt(key.str())};
    std::ranges::replace(given.name, '_', '-');
    if (const auto twin = std::ranges::find(layer, given.name, &Given::name); twin != layer.end()) {
      throw BadInput(
          fmt::format("{}: '{}' is also set in {}.", given.source, given.written, twin->source));
    }
    read_node(node, given);
    layer.push_back(std::move(given));
  }
  return layer;
}

}  // namespace inarow::settings
