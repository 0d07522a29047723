#include <fmt/core.h>

#include <algorithm>
#include <pugixml.hpp>
#include <unordered_map>

#include "common/core/text.hpp"
#include "protocol/records/formats/formats.hpp"
#include "protocol/records/formats/move_text.hpp"
#include "protocol/records/formats/rif_swaps.hpp"
#include "protocol/records/formats/rule_names.hpp"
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

// Before anything is parsed, or a page of HTML would be called broken XML.
void check_root(std::string_view text) {
  for (auto rest = text; !rest.empty(); take(rest, rest.find('<'))) {
    auto name = take_markup(rest).substr(1);
    if (name.starts_with('?') || name.starts_with('!')) continue;
    name = name.substr(0, name.find_first_of(" \t\r\n/>"));
    if (name == "database") return;
    throw Fault(text,
                fmt::format("this XML is not a RIF database: its root is <{}>", excerpt(name)));
  }
}

// A game may have no moves, but not because they stand where RIF does not put them.
void check_layout(pugi::xml_node game, std::string_view place) {
  constexpr std::array<std::string_view, 14> attributes{
      "id",      "publisher", "tournament", "round",   "rule", "black", "white",
      "bresult", "btime",     "wtime",      "opening", "alt",  "swap",  "size"};
  const auto refuse = [&](std::string_view what) {
    throw Fault(place, fmt::format("this XML is not laid out as RIF: its <game> has {}, and no "
                                   "list of points in <move>",
                                   what));
  };
  for (const auto child : game.children()) {
    const std::string_view name = child.name();
    if (name.empty()) refuse("bare text");
    if (name != "move" && name != "info") refuse(fmt::format("<{}>", excerpt(name)));
    if (name == "move" && (!child.first_attribute().empty() || *child.first_child().name() != 0)) {
      refuse("a <move> with parts");
    }
  }
  for (const auto attribute : game.attributes()) {
    if (std::ranges::count(attributes, attribute.name()) == 0) {
      refuse(fmt::format("the attribute '{}'", excerpt(attribute.name())));
    }
  }
}

// The text of each <game> element.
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

// All that surrounds the games.
pugi::xml_document parse_tables(std::string_view text, const std::vector<std::string_view>& games) {
  std::string tables;
  const char* from = text.data();
  const auto keep_until = [&](const char* end) {
    if (tables.size() + (end - from) > max_table_bytes) {
      throw Fault({from, end}, "the XML besides the games is larger than 64 MiB");
    }
    tables.append(from, end);
  };
  for (const auto game : games) {
    keep_until(game.data());
    from = game.data() + game.size();
  }
  keep_until(text.data() + text.size());

  pugi::xml_document document;
  if (const auto result = load(tables, document); !result) {
    auto offset = static_cast<std::size_t>(result.offset);
    for (const auto game : games) {
      if (game.data() <= text.data() + offset) offset += game.size();
    }
    throw broken(text, offset, result);
  }
  return document;
}

std::string_view value_of(pugi::xml_node node, const char* attribute) {
  return trim(node.attribute(attribute).value());
}

std::string text_of(pugi::xml_node node, const char* attribute) {
  return clean_text(node.attribute(attribute).value());
}

class GameReader {
 public:
  GameReader(pugi::xml_node database, Source& source) : source_(source) {
    for (const auto table : database.children()) {
      for (const auto row : table.children()) tables_[row.name()][value_of(row, "id")] = row;
    }
  }

  GameRecord read(std::string_view text) {
    if (const auto result = load(text, document_); !result)
      throw broken(text, result.offset, result);
    const auto node = document_.document_element();
    GameRecord game = ruled_game(look_up(node, "rule", "rule"));
    if (const auto size = value_of(node, "size"); !size.empty()) {
      game.size = board_size(size, size, text);
    }
    read_moves(node, text, game);
    if (game.moves.empty()) check_layout(node, text);
    if (!read_candidates(value_of(node, "alt"), game)) keep_odd(node, "alt", "alt", game);
    read_swaps(value_of(node, "swap"), game);
    game.result = read_result(value_of(node, "bresult"));
    if (!game.result) keep_odd(node, "bresult", "result", game);
    for (const Color color : {Color::black, Color::white}) read_player(node, color, game);
    read_tags(node, game);
    return game;
  }

 private:
  // The row that an attribute of `node` refers to. Its attributes are empty if there is none.
  pugi::xml_node look_up(pugi::xml_node node, const char* attribute, std::string_view table) {
    const auto id = value_of(node, attribute);
    const auto& rows = tables_[table];
    if (const auto row = rows.find(id); row != rows.end() && !id.empty()) return row->second;
    if (!id.empty() && id != "0") source_.note(fmt::format("an id is not in the {} table", table));
    return {};
  }

  // A game with nothing set but what the rule tells.
  const GameRecord& ruled_game(pugi::xml_node rule) {
    const auto [known, is_new] = ruled_games_.try_emplace(rule.hash_value());
    if (is_new) {
      known->second.size = source_.options.size.value_or(usual_size);
      const auto* category =
          std::ranges::find(rif_categories, value_of(rule, "category"), &Title::text);
      read_rules(value_of(rule, "name"), known->second,
                 category == rif_categories.end() ? "" : category->option);
    }
    return known->second;
  }

  static void read_moves(pugi::xml_node node, std::string_view text, GameRecord& game) {
    for (const auto list : node.children("move")) {
      // A comment cuts the text into several parts.
      for (const auto part : list.children()) {
        const std::string_view moves = part.value();
        try {
          add_moves(game, moves);
        } catch (const Fault& fault) {
          const auto offset = part.offset_debug() + (fault.where - moves.data());
          throw Fault(text.substr(offset), fault.what());
        }
      }
    }
  }

  static bool read_candidates(std::string_view list, GameRecord& game) {
    while (const auto token = take_token(list)) {
      if (token->at && game.contains(*token->at) && game.candidates.size() < max_moves) {
        game.candidates.push_back(*token->at);
      } else if (token->text != "-" && token->kind != Token::Kind::pass) {
        game.candidates.clear();
        return false;
      }
    }
    return true;
  }

  static std::optional<Outcome> read_result(std::string_view score) {
    if (score == "1" || score == "1.0") return Outcome{Color::black};
    if (score == "0" || score == "0.0") return Outcome{Color::white};
    if (score == "0.5" || score == "0,5" || score == ".5") return Outcome{};
    return std::nullopt;
  }

  // A database is typed in by hand, and an odd value is no reason to lose a game's moves.
  void keep_odd(pugi::xml_node node, const char* attribute, std::string_view tag,
                GameRecord& game) {
    if (value_of(node, attribute).empty()) return;
    game.set_tag(tag, text_of(node, attribute));
    source_.note(fmt::format("an odd value of {} is kept as the tag {}", attribute, tag));
  }

  void read_player(pugi::xml_node node, Color color, GameRecord& game) {
    const std::string side(color_names.of(color));
    const auto player = look_up(node, side.c_str(), "player");
    game.name_of(color) = trim(text_of(player, "name") + ' ' + text_of(player, "surname"));
    game.set_tag(side + "_team", text_of(look_up(player, "country", "country"), "name"));
    const auto time = text_of(node, color == Color::black ? "btime" : "wtime");
    if (time != "0") game.set_tag(side + "_time", time);
  }

  void read_tags(pugi::xml_node node, GameRecord& game) {
    const auto tournament = look_up(node, "tournament", "tournament");
    const auto opening = look_up(node, "opening", "opening");
    game.set_tag("game", text_of(node, "id"));
    game.set_tag("round", text_of(node, "round"));
    game.set_tag("event", text_of(tournament, "name"));
    game.set_tag("date", text_of(tournament, "start"));
    game.set_tag("site", text_of(look_up(tournament, "city", "city"), "name"));
    game.set_tag("opening_name", text_of(opening, "name"));
    game.set_tag("opening_code", text_of(opening, "abbr"));
    std::string info;
    for (const auto part : node.child("info").children()) info += part.value();
    game.set_tag("comment", clean_text(info));
  }

  using Rows = std::unordered_map<std::string_view, pugi::xml_node>;

  Source& source_;
  std::unordered_map<std::string_view, Rows> tables_;
  std::unordered_map<std::size_t, GameRecord> ruled_games_;
  pugi::xml_document document_;
};

}  // namespace

void read_rif(Source& source) {
  check_root(source.text);
  // Cut up, so that pugixml never holds more than the tables and one game.
  const auto games = find_games(source.text);
  const auto tables = parse_tables(source.text, games);
  GameReader reader(tables.document_element(), source);
  for (const auto text : games) source.game(text, [&] { return reader.read(text); });
}

}  // namespace inarow::records
