#pragma once

#include "server/host/matches/commands.hpp"
#include "server/host/players/services.hpp"
#include "server/host/topics/runner.hpp"
#include "server/match/match.hpp"
#include "server/store/features/chat.hpp"

namespace inarow::host {

// The stored chat of one topic, and who may read which line.
class Chat {
 public:
  static constexpr int lines_kept = 50;  // Of each channel.

  // A match's players have a channel of their own, and get the other only once it is over.
  Chat(Runner& runner, const PlayerServices& services, const match::Match* match = nullptr)
      : runner_(runner), services_(services), match_(match) {}

  // Returns whether that changes anything.
  bool load(std::vector<store::ChatRow> lines);
  // Stores the line, and then sends it.
  void serve(const job::Chat& chat, Job& job);

  [[nodiscard]] bool has_line_by(const std::string& author) const;
  // The number of the channel's last line, or 0.
  [[nodiscard]] std::int64_t last_line(store::Channel channel) const;
  [[nodiscard]] Json all() const;
  // All that the reader may see. Null if that is nothing, unless it must replace what they have.
  [[nodiscard]] SharedFrame backlog(const std::string& reader, Frame::Kind kind) const;

 private:
  void add(const store::ChatRow& line);
  [[nodiscard]] bool may_read(const std::string& reader, const store::ChatRow& line) const;

  Runner& runner_;
  const PlayerServices& services_;
  const match::Match* match_;
  std::vector<store::ChatRow> lines_;
  Throttle crowd_lines_;
};

}  // namespace inarow::host
