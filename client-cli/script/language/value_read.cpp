#include <fmt/core.h>

#include <array>
#include <cmath>

#include "client-cli/script/language/value.hpp"
#include "common/core/text.hpp"
#include "protocol/codec/field.hpp"
#include "protocol/codec/json_parser.hpp"

namespace inarow::script {
namespace {

constexpr std::array<std::pair<std::string_view, double>, 5> time_units{
    {{"ms", 1}, {"s", 1e3}, {"m", 60e3}, {"h", 3600e3}, {"d", 86400e3}}};

std::optional<Json> number_in(std::string_view word) {
  if (word.find_first_not_of("0123456789+-.eE") != std::string_view::npos) return std::nullopt;
  Json number;
  return try_parse_json(number, word) ? std::nullopt : std::optional(std::move(number));
}

std::optional<double> millis_in(std::string_view word) {
  for (const auto& [unit, millis] : time_units) {
    if (!word.ends_with(unit)) continue;
    const auto number = number_in(word.substr(0, word.size() - unit.size()));
    if (number) return number->get<double>() * millis;
  }
  return std::nullopt;
}

}  // namespace

Template ValueReader::fields() {
  Template all = Json::object();
  while (const auto name = cursor_.label('=')) {
    if (all.contains(*name)) cursor_.reject(fmt::format("'{}' is given twice.", excerpt(*name)));
    all[*name] = value();
  }
  return all;
}

std::string ValueReader::reference(std::string_view path) {
  for (std::size_t start = 0; start <= path.size();) {
    std::string_view part = path.substr(start, path.find('/', start) - start);
    const bool is_variable = start == 0 || part.starts_with('$');
    const std::size_t sign = start > 0 && is_variable ? 1 : 0;
    start += part.size() + 1;
    part.remove_prefix(sign);
    if (part.find_first_of("{}") != std::string_view::npos ||
        (is_variable && (part.empty() || name_length(part) != part.size()))) {
      cursor_.reject(fmt::format(
          "'{}' is no variable. Write $name, $name/member/$other, or ${{name}} inside a word.",
          excerpt(path)));
    }
    if (!is_variable) continue;
    if (!known_.contains(std::string(part))) {
      cursor_.reject(fmt::format("There is no variable ${} here.", excerpt(part)));
    }
    used_.emplace(part);
  }
  return fmt::format("${{{}}}", path);
}

Template ValueReader::nested(int depth) {
  if (depth > max_value_depth) {
    cursor_.reject(fmt::format("A value may nest {} levels deep.", max_value_depth));
  }
  switch (cursor_.peek()) {
    case '"': return text(cursor_.quoted());
    case '[': return list(depth + 1);
    case '{': return object(depth + 1);
    default: break;
  }
  const std::string_view word = cursor_.word("]}");
  if (word.empty() || word == "->") cursor_.reject("A value is missing here.");
  return bare(word);
}

Template ValueReader::list(int depth) {
  const Cursor opening = cursor_;
  cursor_.take("[");
  Template items = Json::array();
  while (!closes("]", opening)) items.push_back(nested(depth));
  return items;
}

Template ValueReader::object(int depth) {
  const Cursor opening = cursor_;
  cursor_.take("{");
  Template members = Json::object();
  while (!closes("}", opening)) {
    const std::string key = cursor_.peek() == '"' ? text(cursor_.quoted())
                            : cursor_.take("$")   ? reference(cursor_.word(":=]}"))
                                                  : text(cursor_.word(":=]}"));
    if (!cursor_.take(":") && !cursor_.take("=")) {
      cursor_.reject(fmt::format("In the {{ of line {}, a name, a colon and a value go here.",
                                 opening.line()));
    }
    if (members.contains(key)) cursor_.reject(fmt::format("'{}' is given twice.", excerpt(key)));
    cursor_.skip_empty_lines();
    members[key] = nested(depth);
  }
  return members;
}

bool ValueReader::closes(std::string_view bracket, const Cursor& opening) {
  if (!cursor_.skip_empty_lines()) opening.reject(fmt::format("This has no closing {}.", bracket));
  return cursor_.take(bracket);
}

Template ValueReader::bare(std::string_view word) {
  if (word.starts_with('/')) return reference("state" + std::string(word));
  if (word.starts_with('$') && !word.starts_with("${")) return reference(word.substr(1));
  if (word == "true" || word == "false" || word == "null") return parse_json(word);
  if (auto number = number_in(word)) return std::move(*number);
  if (const auto millis = millis_in(word)) {
    if (std::abs(*millis) > static_cast<double>(Field::max_exact)) {
      cursor_.reject("That is too long a time.");
    }
    return std::llround(*millis);
  }
  if (word.find('"') != std::string_view::npos) {
    cursor_.reject("A quote must enclose the whole value.");
  }
  for (auto at = word.find('$'); at != std::string_view::npos; at = word.find('$', at + 1)) {
    if (word.substr(at).starts_with("${") || (at > 0 && word[at - 1] == '/')) continue;
    cursor_.reject("Inside a word, write a variable as ${name}. For a dollar sign, use quotes.");
  }
  return text(word);
}

std::string ValueReader::text(std::string_view written) {
  std::string result;
  for (std::size_t at = 0; at < written.size(); ++at) {
    const std::string_view rest = written.substr(at);
    if (rest.starts_with("$${")) {
      result += "$${";
      at += 2;
    } else if (rest.starts_with("${")) {
      const std::size_t end = rest.find('}');
      if (end == std::string_view::npos) cursor_.reject("This ${ has no closing }.");
      const std::string path(rest.substr(2, end - 2));
      result += reference(path.starts_with('/') ? "state" + path : path);
      at += end;
    } else {
      result.append(rest.front() == '$' ? 2 : 1, rest.front());
    }
  }
  return result;
}

}  // namespace inarow::script
