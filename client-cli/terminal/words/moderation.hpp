#pragma once

#include "client-cli/terminal/words/phrase.hpp"

// What is said of reports, of a moderator's notices, and of a private server.
namespace inarow::terminal::say {

// Commands and flags
inline constexpr Phrase about_report{"Report a player to the moderators", "向管理员举报玩家"};
inline constexpr Phrase flag_report_reason{"cheating, abuse or other",
                                           "cheating（作弊）、abuse（辱骂）或 other（其他）"};
inline constexpr Phrase flag_report_text{"What happened, in up to 500 characters",
                                         "事情的经过，最多 500 个字符"};
inline constexpr Phrase flag_report_match{"The id or link of the game in which it happened",
                                          "相关对局的编号或链接"};
inline constexpr Phrase flag_invitation{"The code that a private server asks of new players",
                                        "私人服务器要求新玩家提供的邀请码"};

// Reports
inline constexpr Phrase report{"report", "举报"};
inline constexpr Phrase report_title{"Report {0}", "举报 {0}"};
inline constexpr Term report_reasons[] = {
    {"cheating", {"Cheating", "作弊"}},
    {"abuse", {"Abuse, or an offensive name", "辱骂，或名字不当"}},
    {"other", {"Something else", "其他"}},
};
inline constexpr Phrase report_explained{"A moderator will read it. The player is not told.",
                                         "管理员会查看举报，对方不会得知。"};
inline constexpr Phrase report_has_match{"This game and its chat are attached.",
                                         "本局及其聊天记录会一并提交。"};
inline constexpr Phrase help_report{
    "Up and Down choose a reason. Type any details. Enter sends the report.",
    "用上下键选择原因，可输入详情，回车提交。"};
inline constexpr Phrase report_label{"Details: ", "详情："};
inline constexpr Phrase reported{"You have reported {0}, who is not told.",
                                 "已举报 {0}，对方不会得知。"};
inline constexpr Phrase whom_to_report{"Name one person who sits or has spoken here: /report NAME",
                                       "请指明一位对局者或发言者：/report 名字"};
inline constexpr Phrase reports_outlast{
    "If you have been reported, the report keeps its copy of your name and chat for 90 days.",
    "如果你曾被举报，举报中保存的名字和聊天记录副本会保留 90 天。"};

// Notices
inline constexpr Phrase notice_warning{"A moderator warns you: {0}", "管理员警告：{0}"};
inline constexpr Phrase notice_muted{"A moderator has turned off your chat.", "你已被管理员禁言。"};
inline constexpr Phrase notice_muted_until{"A moderator has turned off your chat until {0}.",
                                           "你已被管理员禁言至 {0}。"};
inline constexpr Phrase notice_renamed{"A moderator has changed your name to {0}.",
                                       "管理员已把你的名字改为 {0}。"};
inline constexpr Phrase notice_recovery_code{
    "A moderator has issued a recovery code for your account, in place of your own.",
    "管理员为你的账号签发了新的恢复码，原来的已作废。"};
inline constexpr Phrase notice_refund{
    "Points that you lost to a cheat are back: {0} {1} (games: {2}).",
    "你输给作弊者的等级分已退还：{0} {1}（共 {2} 局）。"};
inline constexpr Phrase notice_thrown_games{
    "Games lost on purpose no longer count: {0} {1} (games: {2}).",
    "故意输掉的对局不再计分：{0} {1}（共 {2} 局）。"};

// A private server
inline constexpr Phrase ask_invitation{"This server is private. Invitation code:",
                                       "这是私人服务器。邀请码："};
inline constexpr Phrase wrong_invitation{"That is not this server's invitation code.",
                                         "邀请码不正确。"};
inline constexpr Phrase accounts_only{
    "This server has no guests. Run: inarow account register NAME, or: inarow account login NAME",
    "这个服务器不接待访客。请运行：inarow account register 名字，或：inarow account login 名字"};

}  // namespace inarow::terminal::say
