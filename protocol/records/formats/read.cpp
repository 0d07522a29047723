#include "protocol/records/read.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "common/core/text.hpp"
#include "protocol/codec/encoding.hpp"
#include "protocol/codec/file.hpp"
#include "protocol/codec/json.hpp"
#include "protocol/records/formats/formats.hpp"
#include "protocol/records/formats/gzip.hpp"
#include "protocol/records/formats/other_formats.hpp"
#include "protocol/records/formats/words.hpp"

namespace inarow::records {
namespace {

using ReadFormat = void (*)(Source&);

ReadFormat format_starting(std::string_view text) {
  const auto second = trim_front(text.substr(1));
  if (text.starts_with('(') && second.starts_with(';')) return read_sgf;
  const auto next_is = [&](std::string_view any) {
    return second.empty() || any.find(second.front()) != any.npos;
  };
  if (text.starts_with('<') && (next_is("?!") || is_letter(text[1]))) return read_rif;
  if (text.starts_with('{') && next_is("\"}")) return read_json;
  if (text.starts_with('[') && (second.starts_with('{') || second.starts_with(']'))) {
    return read_json;
  }
  if (is_playok_tag(text)) return read_playok;
  return is_psq_header(text) ? read_psq : nullptr;
}

std::string_view declared_encoding(std::string_view bytes) {
  constexpr std::array<std::pair<std::string_view, ReadFormat>, 3> labels{
      {{"CA[", read_sgf}, {"encoding=\"", read_rif}, {"encoding='", read_rif}}};
  const auto start = trim_front(bytes.substr(0, preamble_bytes));
  const ReadFormat format = start.empty() ? nullptr : format_starting(start);
  for (const auto& [label, its_format] : labels) {
    // In another format it is no label, but part of a name or a comment.
    if (format != nullptr && format != its_format) continue;
    if (const auto found = start.find(label); found != std::string_view::npos) {
      const auto rest = start.substr(found + label.size());
      return rest.substr(0, rest.find_first_of("]\"'"));
    }
  }
  return {};
}

std::string charset_of(std::string_view bytes, const ReadOptions& options) {
  if (is_charset(options.encoding)) return options.encoding;
  if (!options.encoding.empty()) {
    throw BadInput("--encoding must name a charset, such as GBK, Shift_JIS or windows-1251.");
  }
  const std::string label = printable(trim(declared_encoding(bytes)));
  try {
    // The label was read as ASCII, so one that says UTF-16 can't be true.
    return is_charset(label) && Decoder(label).decode(label) == label ? label : "UTF-8";
  } catch (const std::runtime_error&) {
    return "UTF-8";  // ICU knows some names, such as "gb", that it has no converter for.
  }
}

// Text copied from a chat or a page of Markdown.
std::string_view without_fence(std::string_view text) {
  constexpr std::string_view fence = "```";
  if (!text.starts_with(fence)) return text;
  take_line(text);
  return trim_front(text.substr(0, text.rfind(fence)));
}

void read_any(Source& source) {
  const auto text = without_fence(trim_front(source.text));
  source.text = text;
  const auto refusal = [&] {
    source.encoding_advice.clear();
    return Fault(text, refusal_of_unknown(text));
  };
  if (text.find('\0') != text.npos) throw refusal();
  // A game pasted from a mail or a forum has some lines above it.
  for (auto rest = text; !rest.empty() && text.size() - rest.size() < preamble_bytes;) {
    if (const auto read = format_starting(rest)) {
      source.text = rest;
      return read(source);
    }
    if (starts_like_move_list(take_line(rest))) break;
    rest = trim_front(rest);
  }
  if (is_move_list(text)) return read_move_lists(source);
  if (!text.starts_with('(') || text.find('[') == text.npos) throw refusal();
  read_sgf(source);
}

BadInput file_refusal(const ReadOptions& options, std::string_view complaint) {
  return BadInput(fmt::format(
      "{} {}.", options.name.empty() ? "The input" : printable(options.name), complaint));
}

}  // namespace

Notes for_each_game(std::string_view bytes, const ReadOptions& options, const VisitGame& visit) {
  const auto unpacked = is_gzip(bytes) ? gunzip(bytes, options.most_unpacked) : std::string();
  if (!unpacked) throw file_refusal(options, unpacked.error());
  if (is_gzip(bytes)) bytes = *unpacked;
  if (const auto name = other_format(bytes); !name.empty()) {
    throw file_refusal(options, fmt::format("is {}, a format that inarow does not read", name));
  }
  Decoder decoder(charset_of(bytes, options));
  if (is_renlib(bytes)) return Source(bytes, options, visit).read_with(read_renlib);
  std::string decoded;
  std::string_view text = bytes;
  if (!decoder.keeps(bytes)) text = decoded = decoder.decode(bytes);
  std::string advice;
  if (options.encoding.empty() && !decoded.empty() && decoded != bytes && Decoder().keeps(bytes)) {
    // An editor that saves as UTF-8 leaves the label. GBK would then take the ']' after a name for
    // half of a character, and the next move for more of the name.
    if (std::ranges::count(text, ']') != std::ranges::count(bytes, ']')) text = bytes;
    advice = "the file declares " + decoder.charset() +
             " but is valid UTF-8: say which is right with --encoding";
  } else if (decoder.failed()) {
    advice = charset_advice(decoder.charset());
  }
  Source source(text, options, visit);
  source.encoding_advice = std::move(advice);
  return source.read_with(read_any);
}

std::string read_source(const std::string& argument) {
  std::error_code absent;
  if (is_pasted_game(argument) && !std::filesystem::exists(argument, absent)) return argument;
  return read_file(argument, max_file_bytes);
}

std::vector<GameRecord> read_games(std::string_view bytes, const ReadOptions& options) {
  std::vector<GameRecord> games;
  for_each_game(bytes, options,
                [&](GameRecord game, std::size_t) { games.push_back(std::move(game)); });
  return games;
}

}  // namespace inarow::records
