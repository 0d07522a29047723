#include "protocol/records/formats/rif_split.hpp"

#include <fmt/core.h>

#include "common/core/text.hpp"
#include "protocol/records/formats/source.hpp"
#include "protocol/records/formats/words.hpp"

namespace inarow::records {
namespace {

constexpr std::size_t max_game_bytes = std::size_t{1} << 20;
constexpr std::size_t max_table_bytes = std::size_t{64} << 20;

// The tag, comment or CDATA section at the front of `text`.
std::string_view take_markup(std::string_view& text) {
  const auto take_through = [&](std::string_view end) {
    const auto found = text.find(end);
    if (found == text.npos) throw Fault(text, fmt::format("the file ends before '{}'", end));
    return take(text, found + end.size());
  };
  if (text.starts_with("<!--")) return take_through("-->");
  if (text.starts_with("<![CDATA[")) return take_through("]]>");
  char quote = 0;
  for (std::size_t i = 1; i < text.size(); ++i) {
    const char c = text[i];
    if (c == '<') return take(text, i);  // Broken: pugixml will say how.
    if (quote == 0 && c == '>') return take(text, i + 1);
    if (c == quote) {
      quote = 0;
    } else if (quote == 0 && (c == '"' || c == '\'')) {
      quote = c;
    }
  }
  throw Fault(text, "the file ends in the middle of a tag");
}

bool is_tag(std::string_view markup, std::string_view start) {
  if (!markup.starts_with(start) || markup.size() == start.size()) return false;
  return std::string_view(" \t\r\n/>").find(markup[start.size()]) != std::string_view::npos;
}

std::vector<std::string_view> find_games(std::string_view text) {
  std::vector<std::string_view> games;
  std::string_view open;
  for (take(text, text.find('<')); !text.empty(); take(text, text.find('<'))) {
    const auto markup = take_markup(text);
    const bool opens = is_tag(markup, "<game");
    if (opens && !open.empty()) throw Fault(open, "this <game> has no </game>");
    if (opens) open = markup;
    if (!open.empty() && (opens ? markup.ends_with("/>") : is_tag(markup, "</game"))) {
      games.emplace_back(open.data(), text.data());
      open = {};
      if (games.back().size() > max_game_bytes) {
        throw Fault(games.back(), "this <game> is larger than 1 MiB");
      }
    }
  }
  if (!open.empty()) throw Fault(open, "the file ends before the </game> of this <game>");
  return games;
}

pugi::xml_parse_result load(std::string_view text, pugi::xml_document& document) {
  constexpr unsigned options = pugi::parse_default & ~pugi::parse_eol;
  return document.load_buffer(text.data(), text.size(), options, pugi::encoding_utf8);
}

Fault broken(std::string_view text, std::size_t offset, const pugi::xml_parse_result& result) {
  return {text.substr(std::min(offset, text.size())),
          fmt::format("the XML is broken: {}", lower_case(result.description()))};
}

}  // namespace

RifParts::RifParts(std::string_view text) : games_(find_games(text)) {
  std::string tables;
  const char* from = text.data();
  const auto keep_until = [&](const char* end) {
    if (tables.size() + (end - from) > max_table_bytes) {
      throw Fault({from, end}, "the XML besides the games is larger than 64 MiB");
    }
    tables.append(from, end);
  };
  for (const auto game : games_) {
    keep_until(game.data());
    from = game.data() + game.size();
  }
  keep_until(text.data() + text.size());

  if (const auto result = load(tables, tables_); !result) {
    auto offset = static_cast<std::size_t>(result.offset);
    for (const auto game : games_) {
      if (game.data() <= text.data() + offset) offset += game.size();
    }
    throw broken(text, offset, result);
  }
  const std::string_view root = database().name();
  if (root != "database") {
    throw Fault(text,
                fmt::format("this XML is not a RIF database: its root is <{}>", excerpt(root)));
  }
}

void parse_xml(std::string_view text, pugi::xml_document& document) {
  if (const auto result = load(text, document); !result) throw broken(text, result.offset, result);
}

}  // namespace inarow::records
