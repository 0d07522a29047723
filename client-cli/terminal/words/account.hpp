#pragma once

#include "client-cli/terminal/words/phrase.hpp"

// What `inarow account` says.
namespace inarow::terminal::say {

// Commands and flags
inline constexpr Phrase about_account{"Register, log in or out, or see who you are",
                                      "注册、登录、退出登录，或查看当前身份"};
inline constexpr Phrase about_whoami{"Say who this profile is at the server",
                                     "显示此身份在服务器上是谁"};
inline constexpr Phrase about_register{"Turn your guest into an account, with its games and scores",
                                       "把当前访客注册为账号，保留对局和成绩"};
inline constexpr Phrase about_login{"Use an account on this machine", "在本机登录账号"};
inline constexpr Phrase about_logout{"Stop using the account on this machine", "在本机退出登录"};
inline constexpr Phrase about_password{"Change the password, which logs out every other device",
                                       "更改密码，其他设备将退出登录"};
inline constexpr Phrase about_rename{"Change a guest's name", "更改访客的名字"};
inline constexpr Phrase about_delete{"Delete the account or guest, with its ratings and history",
                                     "删除账号或访客，包括等级分和对局记录"};
inline constexpr Phrase about_passwords{
    "Passwords are asked for, or read from standard input, one a line.",
    "密码会提示输入，或从标准输入读取，每行一个。"};
inline constexpr Phrase flag_account_name{"Up to 32 characters", "最多 32 个字符"};
inline constexpr Phrase flag_everywhere{"On every other device too", "同时退出所有其他设备"};
inline constexpr Phrase flag_yes{"Do not ask whether you are sure", "不再确认"};
inline constexpr Phrase flag_insecure{"Send a password from standard input even without TLS",
                                      "即使没有 TLS，也发送从标准输入读取的密码"};

// Questions
inline constexpr Phrase ask_password{"Password:", "密码："};
inline constexpr Phrase ask_new_password{"New password (8 characters or more):",
                                         "新密码（至少 8 个字符）："};
inline constexpr Phrase ask_again{"The same again:", "再输入一次："};
inline constexpr Phrase ask_delete{"Delete {0} for good, and resign their games? [y/N]",
                                   "永久删除 {0} 并认输其未结束的对局？[y/N]"};

// Mistakes
inline constexpr Phrase exposed{
    "Warning: {0} is not encrypted, so others on the way can read the password. Use https:// if "
    "the server has it.",
    "警告：{0} 没有加密，途中的人可以读到密码。如果服务器支持，请使用 https://。"};
inline constexpr Phrase exposed_way_out{"Ctrl-C stops here.", "按 Ctrl-C 可中止。"};
inline constexpr Phrase needs_insecure{
    "The password was not sent. To send it all the same, add --insecure.",
    "密码未发送。如果仍要发送，请加上 --insecure。"};
inline constexpr Phrase no_password{"No password was given.", "没有输入密码。"};
inline constexpr Phrase passwords_differ{"The two passwords differ. Nothing was changed.",
                                         "两次输入的密码不同，未作任何更改。"};
inline constexpr Phrase wrong_password{"The password is wrong.", "密码错误。"};
inline constexpr Phrase logged_in_already{
    "This profile is logged in as {0}. Log out first, or add --profile NAME.",
    "此身份已登录为 {0}。请先退出登录，或加上 --profile 名称。"};
inline constexpr Phrase not_logged_in{"This profile is not logged in: it is the guest {0}.",
                                      "此身份没有登录，现在是访客 {0}。"};
inline constexpr Phrase needs_yes{"Nothing was deleted. Without a terminal to ask in, add --yes.",
                                  "未删除任何内容。没有终端可供确认时，请加上 --yes。"};
inline constexpr Phrase not_deleted{"Nothing was deleted.", "未删除任何内容。"};

// News
inline constexpr Phrase is_account{"You are {0}, with an account.", "你是 {0}，已注册账号。"};
inline constexpr Phrase is_guest{"You are {0}, a guest.", "你是访客 {0}。"};
inline constexpr Phrase player_id{"Player id: {0}", "玩家编号：{0}"};
inline constexpr Phrase registered{"You are now {0}. Keep the password safe: it can't be reset.",
                                   "你现在是 {0}。请保管好密码：密码无法重置。"};
inline constexpr Phrase logged_in{"You are logged in as {0}.", "已登录为 {0}。"};
inline constexpr Phrase guest_kept{
    "The guest {0} is kept, with their games, and comes back when you log out.",
    "访客 {0} 及其对局仍然保留，退出登录后即可恢复。"};
inline constexpr Phrase logged_out{"{0} is logged out.", "{0} 已退出登录。"};
inline constexpr Phrase password_changed{
    "The password is changed, and every other device is logged out.",
    "密码已更改，其他设备均已退出登录。"};
inline constexpr Phrase deleted{"{0} is deleted.", "已删除 {0}。"};

}  // namespace inarow::terminal::say
