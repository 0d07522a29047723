#pragma once

#include "client-cli/terminal/words/phrase.hpp"

// What `inarow engine` says.
namespace inarow::terminal::say {

// Flags
inline constexpr Phrase about_engine{"Seat a Gomocup engine in a game: inarow engine -- COMMAND",
                                     "让 Gomocup 引擎入座对弈：inarow engine -- 命令"};
inline constexpr Phrase flag_engine_command{"After --, the engine's program and its arguments",
                                            "写在 -- 之后：引擎程序及其参数"};
inline constexpr Phrase flag_engine_name{"The engine's name at the table; by default its file's",
                                         "引擎在对局中的名字；默认用文件名"};
inline constexpr Phrase flag_engine_join{"Take the free seat of this game, instead of creating one",
                                         "坐到这局的空位上，而不是新建对局"};
inline constexpr Phrase flag_engine_passcode{"The game's passcode, to give or to set",
                                             "对局的口令（加入时提供，新建时设置）"};
inline constexpr Phrase flag_engine_rule{"freestyle (the default), standard, renju or caro",
                                         "freestyle（默认）、standard、renju 或 caro"};
inline constexpr Phrase flag_engine_opening{"free (the default) or swap2", "free（默认）或 swap2"};
inline constexpr Phrase flag_engine_games{"Offer rematches until so many are played; by default 1",
                                          "不断邀请再来一局，直到下满这么多局；默认 1"};
inline constexpr Phrase flag_move_time{
    "The most that the engine gets for a move. By default the clock decides; online or without "
    "one, 5",
    "引擎每手最多可用的秒数。默认由棋钟决定；在线或不计时则为 5"};
inline constexpr Phrase flag_grace{"How late a move may come; by default 2",
                                   "着法最多可迟到的秒数；默认 2"};
inline constexpr Phrase flag_start_time{"How long the engine may take to start; by default 20",
                                        "引擎启动最多可用的秒数；默认 20"};
inline constexpr Phrase flag_engine_verbose{
    "Show each line to and from the engine, on standard error",
    "在标准错误输出中显示与引擎往来的每一行"};
inline constexpr Phrase flag_online{
    "Stay online as this bot account, and play whoever challenges it",
    "以这个程序账号保持在线，接受任何人的挑战"};
inline constexpr Phrase flag_enter{"Enter the bot in this tournament", "让程序报名参加这场比赛"};
inline constexpr Phrase flag_max_games{"How many games it plays at once; by default 2",
                                       "最多同时下几局；默认 2"};
inline constexpr Phrase flag_idle_time{
    "A game whose opponent takes longer does not count for --max-games; by default 60",
    "对手超过这么多秒不走棋，该局就不计入 --max-games；默认 60"};
inline constexpr Phrase flag_engine_round_robin{
    "Play a tournament of engines: -- ./first -- ./second -- ./third",
    "举办引擎循环赛：-- ./first -- ./second -- ./third"};
inline constexpr Phrase flag_cycles{
    "How often each pair meets: 1, or 2 (the default) for both colours",
    "每对引擎交手几局：1，或 2（默认，各执黑一局）"};
inline constexpr Phrase flag_save_games{"Save the tournament's games in this .sgf or .rif file",
                                        "把比赛的棋谱保存到这个 .sgf 或 .rif 文件"};

// Online
inline constexpr Phrase engine_registered{
    "Registered the bot {0}. Keep its recovery code, which is not shown again: {1}",
    "已注册程序账号 {0}。请记下恢复码，它不会再次显示：{1}"};
inline constexpr Phrase engine_if_yours{
    "If the bot is yours: inarow account recover \"{0}\" --profile \"{1}\"",
    "如果这是你的程序账号：inarow account recover \"{0}\" --profile \"{1}\""};
inline constexpr Phrase engine_profile_is_person{
    "The profile {0} is a person's, and a person can't become a bot.",
    "身份 {0} 属于真人玩家，不能改为程序。"};
inline constexpr Phrase engine_online{"{0} is online. Ctrl-C ends it.",
                                      "{0} 已上线。按 Ctrl-C 结束。"};
inline constexpr Phrase engine_entered{"Entered the tournament {0}.", "已报名参加比赛 {0}。"};
inline constexpr Phrase engine_game_over{"{0}. {1}", "{0}。{1}"};

// A round robin
inline constexpr Phrase engine_needs_rivals{"It takes 2 to {0} engines, each after its own --",
                                            "需要 2 到 {0} 个引擎，每个都写在各自的 -- 之后"};
inline constexpr Phrase engine_bad_format{"The file's name must end in .sgf or .rif",
                                          "文件名必须以 .sgf 或 .rif 结尾"};
inline constexpr Phrase engine_needs_guests{
    "The engines play as guests, which this server does not allow. Use --online with --enter.",
    "引擎以游客身份参赛，而这个服务器不允许游客对弈。请改用 --online 和 --enter。"};
inline constexpr Phrase engine_alias{
    "The name {0} is taken or reserved, so on the server and in saved games it is {1}.",
    "名字 {0} 已被占用或保留，它在服务器上和棋谱中叫 {1}。"};
inline constexpr Phrase engine_event_name{"Round robin of engines", "引擎循环赛"};
inline constexpr Phrase engine_event{"Tournament: {0}", "比赛：{0}"};
inline constexpr Phrase engine_event_result{"Round {0}: {1} {2} {3}", "第 {0} 轮：{1} {2} {3}"};

// Games that an engine can't play
inline constexpr Phrase engine_needs_gomoku{"An engine plays only five in a row.",
                                            "引擎只能下五子棋。"};
inline constexpr Phrase engine_never_rated{"That game is rated, and a guest engine can't be.",
                                           "那是计分对局，游客身份的引擎不能参加。"};
inline constexpr Phrase engine_lacks_rule{
    "The Gomocup protocol has no rule {0}. It has freestyle, standard, renju and caro.",
    "Gomocup 协议没有 {0} 规则，只有 freestyle、standard、renju 和 caro。"};
inline constexpr Phrase engine_lacks_opening{
    "The Gomocup protocol has no opening {0}. Use free, swap2 or --setup.",
    "Gomocup 协议没有 {0} 开局。请用 free、swap2 或 --setup。"};
inline constexpr Phrase engine_lacks_swap2{"It does not know Swap2, so no seat was taken.",
                                           "它不支持 Swap2，所以没有入座。"};

inline constexpr Phrase engine_name_refused{
    "The name {0} is taken or reserved, so the engine plays as {1}. Pick another with --name.",
    "名字 {0} 已被占用或保留，引擎将以 {1} 的名字对弈。可用 --name 另取一个。"};

// Faults. {0} of the first is the engine, {1} the fault's name and {2} one of the others.
inline constexpr Phrase engine_fault{"Engine {0} failed ({1}): {2}", "引擎 {0} 出错（{1}）：{2}"};
inline constexpr Phrase engine_not_started{"it can't be run: {0}.", "无法运行：{0}。"};
inline constexpr Phrase engine_not_on_path{
    "it is not on PATH. For a file in this folder, write ./{0}",
    "PATH 中找不到它。如果文件在当前目录，请写成 ./{0}"};
inline constexpr Phrase engine_exited{"it exited with code {0}.", "它已退出，退出码 {0}。"};
inline constexpr Phrase engine_killed{"it was ended by signal {0} ({1}).",
                                      "它被信号 {0}（{1}）终止。"};
inline constexpr Phrase engine_last_said{"Its last line: \"{0}\"", "它的最后一行：“{0}”"};
inline constexpr Phrase engine_silent{"it did not answer {0} within {1} ms.",
                                      "它没有在 {1} 毫秒内回答 {0}。"};
inline constexpr Phrase engine_flagged{"it had not answered when its clock ran out.",
                                       "棋钟走完时它还没有回答。"};
inline constexpr Phrase engine_deaf{"it does not read its input.", "它不读取输入。"};
inline constexpr Phrase engine_answered{"it answered {0} with \"{1}\".",
                                        "它对 {0} 的回答是“{1}”。"};
inline constexpr Phrase engine_unasked{"it said \"{0}\" unasked.", "它未经询问就说“{0}”。"};
inline constexpr Phrase engine_long_line{"it wrote a line of over {0} KiB: \"{1}\"",
                                         "它输出了超过 {0} KiB 的一行：“{1}”"};
inline constexpr Phrase engine_flooded{"it wrote over {0} MiB for one request: \"{1}\"",
                                       "它对一个请求输出了超过 {0} MiB：“{1}”"};

// Play
inline constexpr Phrase engine_table{"{0}: {1} against {2}", "{0}：{1} 对 {2}"};
inline constexpr Phrase engine_move{"{0}. {1} ({2})", "{0}. {1}（{2}）"};
inline constexpr Phrase engine_colors{"{0} is now {1}.", "{0} 现在是{1}。"};
inline constexpr Phrase engine_took_back{"Taken back: {0}", "已悔棋：{0}"};
inline constexpr Phrase engine_no_rematch{"There is no rematch.", "没有再来一局。"};
inline constexpr Phrase engine_still_seated{
    "The server did not confirm that the seat was given up.", "服务器没有确认已退出座位。"};

}  // namespace inarow::terminal::say
