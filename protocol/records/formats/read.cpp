#include "protocol/records/read.hpp"

#include <algorithm>
#include <array>

#include "protocol/codec/encoding.hpp"
#include "protocol/codec/json.hpp"
#include "protocol/records/formats/formats.hpp"
#include "protocol/records/formats/words.hpp"

namespace inarow::records {
namespace {

// How far into a file its label, or the first game after some heading, may stand.
constexpr std::size_t preamble_bytes = 4096;

using ReadFormat = void (*)(Source&);

ReadFormat format_starting(std::string_view text) {
  const auto second = trim_front(text.substr(1));
  if (text.starts_with('(') && second.starts_with(';')) return read_sgf;
  if (text.starts_with('<')) return read_rif;
  if (text.starts_with('{')) return read_json;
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
  const std::string label(trim(declared_encoding(bytes)));
  // The label was read as ASCII, so one that says UTF-16 can't be true.
  return is_charset(label) && Decoder(label).decode(label) == label ? label : "UTF-8";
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
  if (const auto nul = text.find('\0'); nul != std::string_view::npos) {
    source.encoding_advice.clear();
    throw Fault(text.substr(nul),
                "this is binary data, not the text of a game record. For UTF-16 with no byte order "
                "mark, add --encoding UTF-16LE or UTF-16BE");
  }
  // A game pasted from a mail or a forum has some lines above it.
  for (auto rest = text; !rest.empty() && text.size() - rest.size() < preamble_bytes;) {
    if (const auto read = format_starting(rest)) {
      source.text = rest;
      return read(source);
    }
    if (starts_like_move_list(take_line(rest))) break;
    rest = trim_front(rest);
  }
  return text.starts_with('(') ? read_sgf(source) : read_move_lists(source);
}

}  // namespace

Notes for_each_game(std::string_view bytes, const ReadOptions& options, const VisitGame& visit) {
  Decoder decoder(charset_of(bytes, options));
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
    advice = "some text is not " + decoder.charset() + ": name the file's charset with --encoding";
  }
  Source source(text, options, visit);
  source.encoding_advice = std::move(advice);
  return source.read_with(read_any);
}

std::vector<GameRecord> read_games(std::string_view bytes, const ReadOptions& options) {
  std::vector<GameRecord> games;
  for_each_game(bytes, options,
                [&](GameRecord game, std::size_t) { games.push_back(std::move(game)); });
  return games;
}

}  // namespace inarow::records
