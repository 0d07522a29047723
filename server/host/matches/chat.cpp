#include "server/host/matches/chat.hpp"

#include <algorithm>

namespace inarow::host {
namespace {

Json line_json(const store::ChatRow& row) {
  return {{"line", row.line},
          {"player", row.author},
          {"channel", store::channel_names.of(row.channel)},
          {"text", row.text},
          {"at", millis_of(row.at)}};
}

}  // namespace

bool Chat::load(std::vector<store::ChatRow> lines) {
  return std::exchange(lines_, std::move(lines)) != lines_;
}

void Chat::add(store::ChatRow line) {
  std::erase_if(lines_, [&](const store::ChatRow& old) {
    return old.channel == line.channel && old.line <= line.line - lines_kept;
  });
  lines_.push_back(std::move(line));
}

const store::ChatRow* Chat::find(const std::string& author, const std::string& key) const {
  const auto found = std::ranges::find_if(
      lines_, [&](const store::ChatRow& row) { return row.author.id == author && row.key == key; });
  return key.empty() || found == lines_.end() ? nullptr : &*found;
}

bool Chat::has_line_by(const std::string& author) const {
  return std::ranges::any_of(lines_,
                             [&](const store::ChatRow& row) { return row.author.id == author; });
}

std::int64_t Chat::last_line(store::Channel channel) const {
  const auto last =
      std::ranges::find(lines_.rbegin(), lines_.rend(), channel, &store::ChatRow::channel);
  return last == lines_.rend() ? 0 : last->line;
}

bool Chat::may_read(const match::Match& match, const std::string& reader,
                    const store::ChatRow& line) const {
  const bool withheld =
      line.channel == store::Channel::spectators && !match.result && match.seat_of(reader);
  return !withheld && !directory_.has_muted(reader, line.author.id);
}

Json Chat::all() const {
  Json lines = Json::array();
  for (const store::ChatRow& row : lines_) lines.push_back(line_json(row));
  return lines;
}

SharedFrame Chat::frame_of(const store::ChatRow& line) const {
  return share(
      {Frame::Kind::chat, wire::chat(topic_, Json::array({line_json(line)}), false), topic_});
}

SharedFrame Chat::backlog(const match::Match& match, const std::string& reader,
                          Frame::Kind kind) const {
  Json lines = Json::array();
  for (const store::ChatRow& row : lines_) {
    if (may_read(match, reader, row)) lines.push_back(line_json(row));
  }
  if (lines.empty() && kind == Frame::Kind::backlog) return nullptr;
  return share({kind, wire::chat(topic_, std::move(lines), true), topic_});
}

}  // namespace inarow::host
