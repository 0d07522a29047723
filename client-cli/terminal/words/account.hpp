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
inline constexpr Phrase about_recover{"Set a new password with the recovery code, and log in",
                                      "用恢复码设置新密码并登录"};
inline constexpr Phrase about_new_code{"Replace the recovery code", "更换恢复码"};
inline constexpr Phrase about_download{"Save all your games and data as a JSON file",
                                       "把你的全部对局和数据保存为 JSON 文件"};
inline constexpr Phrase about_challenges{"Let others challenge you, or stop them",
                                         "允许或禁止别人向你挑战"};
inline constexpr Phrase about_code_input{
    "The code and then the new password are asked for, or read from standard input, one a line.",
    "恢复码和新密码会依次提示输入，或从标准输入读取，每行一个。"};
inline constexpr Phrase flag_merge_guest{
    "Move this profile's guest, with their games, into the account",
    "把此身份的访客及其对局并入账号"};
inline constexpr Phrase flag_keep_guest{"Keep the guest apart, without asking",
                                        "保留访客，不再询问"};
inline constexpr Phrase flag_download_file{"It is replaced only when all has arrived",
                                           "全部下载完成后才会写入此文件"};
inline constexpr Phrase flag_on_off{"on or off", "on（允许）或 off（禁止）"};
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
inline constexpr Phrase ask_code{"Recovery code:", "恢复码："};
inline constexpr Phrase ask_merge{
    "Bring the games of the guest {0} into this account? That can't be undone. [y/N]",
    "把访客 {0} 的对局并入此账号？此操作不可撤销。[y/N]"};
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
inline constexpr Phrase no_code{"No recovery code was given.", "没有输入恢复码。"};
inline constexpr Phrase not_merged{"{0} To try again, log out and log in.",
                                   "{0}要重试，请退出登录后再登录。"};
inline constexpr Phrase not_a_file{"{0} can't be replaced by a file. Name another.",
                                   "{0} 不能被文件替换，请另选一个名字。"};
inline constexpr Phrase not_downloaded{"The download failed, and nothing was saved: {0}.",
                                       "下载失败，没有保存任何内容：{0}。"};
inline constexpr Phrase cut_short{"it was cut short", "内容不完整"};

// News
inline constexpr Phrase is_account{"You are {0}, with an account.", "你是 {0}，已注册账号。"};
inline constexpr Phrase is_guest{"You are {0}, a guest.", "你是访客 {0}。"};
inline constexpr Phrase player_id{"Player id: {0}", "玩家编号：{0}"};
inline constexpr Phrase registered{"You are now {0}.", "你现在是 {0}。"};
inline constexpr Phrase recovery_code{"Your recovery code: {0}", "你的恢复码：{0}"};
inline constexpr Phrase keep_the_code{
    "Write it down. It is not shown again, and it replaces any earlier one. If you lose your "
    "password: inarow account recover NAME",
    "请记下它：它不会再次显示，之前的恢复码也随之作废。忘记密码时运行：inarow account recover "
    "名字"};
inline constexpr Phrase merged{"The guest {0} is now part of this account. Games moved: {1}.",
                               "访客 {0} 已并入此账号，共 {1} 局。"};
inline constexpr Phrase downloaded{"Your games and data are in {0}.",
                                   "你的对局和数据已保存到 {0}。"};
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
