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
    "The most that the engine gets for a move. By default the clock decides, or else 5",
    "引擎每手最多可用的秒数。默认由棋钟决定，不计时则为 5"};
inline constexpr Phrase flag_grace{"How late a move may come; by default 2",
                                   "着法最多可迟到的秒数；默认 2"};
inline constexpr Phrase flag_start_time{"How long the engine may take to start; by default 20",
                                        "引擎启动最多可用的秒数；默认 20"};
inline constexpr Phrase flag_engine_verbose{
    "Show each line to and from the engine, on standard error",
    "在标准错误输出中显示与引擎往来的每一行"};

// Games that an engine can't play
inline constexpr Phrase engine_needs_gomoku{"An engine plays only five in a row.",
                                            "引擎只能下五子棋。"};
inline constexpr Phrase engine_never_rated{"That game is rated, and an engine can't be.",
                                           "那是计分对局，引擎不能参加。"};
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
