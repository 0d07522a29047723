#pragma once

#include "client-cli/terminal/words/phrase.hpp"

// What the chat says.
namespace inarow::terminal::say {

inline constexpr Phrase chat{"chat", "聊天"};
inline constexpr Phrase mute{"mute", "屏蔽"};
inline constexpr Phrase unmute{"unmute", "取消屏蔽"};
inline constexpr Phrase chat_title{"Chat", "聊天"};
inline constexpr Phrase chat_line{"{0}: {1}", "{0}：{1}"};
inline constexpr Phrase spectators_mark{"~ spectator", "~ 观众"};
inline constexpr Phrase newer_rows{"{0} more below", "下面还有 {0} 行"};
inline constexpr Phrase chat_commands{
    "Enter sends. /mute NAME and /unmute NAME hide and show a person's lines. /report NAME tells "
    "the moderators.",
    "回车发送。/mute 名字 可屏蔽某人，/unmute 名字 可取消，/report 名字 可举报。"};
inline constexpr Phrase line_too_long{"A line has at most {0} characters.",
                                      "一行最多 {0} 个字符。"};
inline constexpr Phrase whom_to_mute{"Name one person who sits or has spoken here: /mute NAME",
                                     "请指明一位对局者或发言者：/mute 名字"};
inline constexpr Phrase muted{"{0} is muted.", "已屏蔽 {0}。"};
inline constexpr Phrase unmuted{"{0} is no longer muted.", "已取消屏蔽 {0}。"};
inline constexpr Phrase all_unmuted{"Nobody is muted now.", "已取消所有屏蔽。"};

}  // namespace inarow::terminal::say
