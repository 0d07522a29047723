#pragma once

#include "server/host/players/directory.hpp"
#include "server/match/match.hpp"
#include "server/store/features/chat.hpp"

namespace inarow::host {

// The stored chat of one match, and who may read which line.
class Chat {
 public:
  static constexpr int lines_kept = 50;  // Of each channel.

  Chat(const std::string& topic, const Directory& directory)
      : topic_(topic), directory_(directory) {}

  // Returns whether that changes anything.
  bool load(std::vector<store::ChatRow> lines);
  void add(store::ChatRow line);

  [[nodiscard]] const store::ChatRow* find(const std::string& author, const std::string& key) const;
  [[nodiscard]] bool has_line_by(const std::string& author) const;
  // The number of the channel's last line, or 0.
  [[nodiscard]] std::int64_t last_line(store::Channel channel) const;
  [[nodiscard]] bool may_read(const match::Match& match, const std::string& reader,
                              const store::ChatRow& line) const;

  [[nodiscard]] Json all() const;
  [[nodiscard]] SharedFrame frame_of(const store::ChatRow& line) const;
  // All that the reader may see. Null if that is nothing, unless it must replace what they have.
  [[nodiscard]] SharedFrame backlog(const match::Match& match, const std::string& reader,
                                    Frame::Kind kind) const;

 private:
  const std::string& topic_;
  const Directory& directory_;
  std::vector<store::ChatRow> lines_;
};

}  // namespace inarow::host
