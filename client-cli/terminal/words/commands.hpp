#pragma once

#include "client-cli/terminal/words/phrase.hpp"

// What is said outside the screens: help, errors, and what stays after the program ends.
namespace inarow::terminal::say {

// Commands
inline constexpr Phrase about_program{"Five in a row and match-3, in a terminal.",
                                      "在终端里玩五子棋和三消。"};
inline constexpr Phrase first_steps{
    "Play the computer, at level 1 to 8:\n{0}Find an opponent:\n  inarow lobby",
    "与电脑对弈（1 到 8 级）：\n{0}寻找对手：\n  inarow lobby"};
inline constexpr Phrase about_play{"Start a game", "开始一局游戏"};
inline constexpr Phrase about_join{"Take a seat by an invite link, or return to yours",
                                   "通过邀请链接入座，或回到自己的座位"};
inline constexpr Phrase about_watch{"Watch a game", "观战"};
inline constexpr Phrase about_resume{"Return to an unfinished game", "回到未结束的对局"};
inline constexpr Phrase about_levels{"Pick a match-3 level, with your stars and best scores",
                                     "选择三消关卡，并查看星级和最高分"};
inline constexpr Phrase about_replay{"Step through a finished game", "逐步复盘已结束的对局"};

// Flags
inline constexpr Phrase flag_server{
    "Such as https://example.org/games or localhost:8080. Without one, a private server is started",
    "如 https://example.org/games 或 localhost:8080。不指定则启动本机私有服务器"};
inline constexpr Phrase flag_ca_file{
    "Trust the certificates in this PEM file, besides the system's",
    "除系统证书外，也信任此 PEM 文件中的证书"};
inline constexpr Phrase flag_profile{"Play as another guest or account", "换一个访客或账号身份"};
inline constexpr Phrase flag_name{"Your name, the first time that this profile meets the server",
                                  "你的名字（此身份首次连接该服务器时生效）"};
inline constexpr Phrase flag_ascii{"Draw with ASCII characters only", "只用 ASCII 字符绘制"};
inline constexpr Phrase flag_link{"The link or id of a match or a tournament",
                                  "对局或比赛的链接或编号"};
inline constexpr Phrase flag_passcode_set{"Whoever joins or watches must give this",
                                          "加入或观战都须输入此口令"};
inline constexpr Phrase flag_passcode_give{"If the game has one", "对局的口令（如有）"};
inline constexpr Phrase flag_seat{"first or second. By default, drawn by lot",
                                  "first（先）或 second（后）。默认随机"};
inline constexpr Phrase flag_clock{
    "5+3 (minutes each, seconds a move), 90s+2, 30s/move or 3d (days a move)",
    "5+3（每方分钟数 + 每手秒数）、90s+2、30s/move 或 3d（每手天数）"};
inline constexpr Phrase flag_self{"Two players at this keyboard: the default without a server",
                                  "两人同机对弈（不指定服务器时默认如此）"};
inline constexpr Phrase flag_record{
    "A record file of any format, or a link to a finished game or a study",
    "任意格式的棋谱文件，或已结束对局、研究的链接"};
inline constexpr Phrase flag_analyse{"Print the missed wins and the move that lost, as text",
                                     "以文本列出错失的胜机和败着"};
inline constexpr Phrase flag_game{"Which game of the file, counted from 1",
                                  "文件中的第几局（从 1 开始）"};
inline constexpr Phrase flag_record_size{"The board, where the file does not state it",
                                         "棋盘路数（文件未注明时）"};
inline constexpr Phrase flag_encoding{
    "Such as GBK or windows-1251; by default what the file declares, or UTF-8",
    "文件的编码，如 GBK 或 Big5。默认为文件声明的编码，否则为 UTF-8"};

// Mistakes
inline constexpr Phrase bad_clock{"\"{0}\" is not a clock. Try 5+3, 90s+2, 30s/move or 3d.",
                                  "“{0}”不是有效的计时方式。请用 5+3、90s+2、30s/move 或 3d。"};
inline constexpr Phrase bad_time{"\"{0}\" is not a time. Try 3m or 90s.",
                                 "“{0}”不是有效的时长。请用 3m 或 90s。"};
inline constexpr Phrase link_scheme{
    "\"{0}\" must begin with https://, http://, wss://, ws:// or the host.",
    "“{0}”必须以 https://、http://、wss://、ws:// 或主机名开头。"};
inline constexpr Phrase link_syntax{
    "\"{0}\" is not an address, such as example.org:8080, [::1]:8080 or https://example.org/games.",
    "“{0}”不是有效的地址。请写成 example.org:8080、[::1]:8080 或 https://example.org/games。"};
inline constexpr Phrase link_port{"The port in \"{0}\" must be a number from 1 to 65535.",
                                  "“{0}”中的端口必须是 1 到 65535 的数字。"};
inline constexpr Phrase link_no_match{
    "\"{0}\" names no game. An invite link looks like http://example.org/m/ID.",
    "“{0}”没有指明对局。邀请链接形如 http://example.org/m/ID。"};
inline constexpr Phrase no_terminal{"This command draws a screen, so it needs a terminal.",
                                    "这个命令需要在终端里运行。"};
inline constexpr Phrase weak_terminal{
    "The terminal \"{0}\" is unknown, or can't move its cursor. Set TERM, for example to "
    "xterm-256color.",
    "终端“{0}”未知或不能移动光标。请设置 TERM，例如 xterm-256color。"};
inline constexpr Phrase no_server_program{
    "inarow-server is neither beside this program nor on PATH. Install it, or name a server with "
    "--server.",
    "在本程序旁边和 PATH 中都找不到 inarow-server。请安装它，或用 --server 指定服务器。"};
inline constexpr Phrase private_server_failed{"The private server did not start. {0}",
                                              "本机私有服务器未能启动。{0}"};
inline constexpr Phrase unreachable{"No inarow server answers at {0}: {1}.",
                                    "{0} 上没有 inarow 服务器应答：{1}。"};
inline constexpr Phrase distrusted{
    "The certificate of {0} can't be trusted: {1}. A private CA can be named with --ca-file.",
    "{0} 的证书不可信：{1}。私有 CA 可以用 --ca-file 指定。"};
inline constexpr Phrase no_answer{"it says nothing", "没有响应"};
inline constexpr Phrase not_finished{
    "That game has no record yet: it is unfinished, or is a daily whose day has not closed, or its "
    "tournament's round goes on.",
    "这局还没有棋谱：对局未结束，或每日挑战的当天还没过完，或比赛的这一轮还没结束。"};
inline constexpr Phrase no_record{"The server did not give the record (HTTP {0}).",
                                  "服务器没有给出棋谱（HTTP {0}）。"};
inline constexpr Phrase game_skipped{"Left out: {0}", "已跳过：{0}"};
inline constexpr Phrase more_skipped{"{0} more games were left out.", "另有 {0} 局被跳过。"};
inline constexpr Phrase no_levels{"The server has no levels.", "服务器上没有关卡。"};

// News
inline constexpr Phrase invite{"Invite link: {0}", "邀请链接：{0}"};
inline constexpr Phrase invite_here{"Your opponent runs: {0}", "对手运行：{0}"};
inline constexpr Phrase come_back{"The game is not over. To return: {0}",
                                  "对局尚未结束。返回对局：{0}"};
inline constexpr Phrase see_again{"To see it again: {0}", "复盘：{0}"};
inline constexpr Phrase ask_passcode{"This game is private. Passcode:", "这是私密对局。口令："};
inline constexpr Phrase nothing_to_resume{"You have no unfinished game on this server.",
                                          "你在这个服务器上没有未结束的对局。"};
inline constexpr Phrase watching_instead{"Both seats are taken, so you are watching.",
                                         "座位已满，你正在观战。"};
inline constexpr Phrase own_game{
    "This is your own game. To take the other seat, join with --profile NAME.",
    "这是你自己的对局。要坐另一个座位，请加上 --profile 名称。"};
inline constexpr Phrase new_identity{
    "The server no longer knows you, so you are a new guest. Your old token is kept.",
    "服务器已不认识你，你现在是新访客。旧令牌仍然保留。"};
inline constexpr Phrase older_identity{
    "The server no longer accepts your last login, so you are {0} again.",
    "服务器已不接受你上次的登录，你现在恢复为 {0}。"};
inline constexpr Phrase name_kept{
    "This profile is known here as {0}. For another name, see `inarow account`, or add --profile "
    "NAME.",
    "此身份在这里的名字是 {0}。要换名字，请看 `inarow account`，或加上 --profile 名称。"};
inline constexpr Phrase name_refused{
    "{0} is reserved, or like an account's name, so you are {1}. If it is yours: inarow account "
    "login",
    "{0} 是保留的名字，或与已注册的名字相同或相似，所以你是 {1}。如果那是你的账号：inarow account "
    "login"};
inline constexpr Phrase identity_damaged{
    "Your identity file was damaged. It is kept as {0}. To be your old self, mend its JSON and "
    "move it back.",
    "身份文件已损坏，原文件保留为 {0}。修复其中的 JSON 并移回原处，即可恢复原来的身份。"};
inline constexpr Phrase identity_unsaved{
    "Your identity could not be saved, so you can't return after quitting: {0}",
    "身份未能保存，退出后将无法返回对局：{0}"};

}  // namespace inarow::terminal::say
