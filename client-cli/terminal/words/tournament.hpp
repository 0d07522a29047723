#pragma once

#include "client-cli/terminal/words/phrase.hpp"

// What is said of tournaments.
namespace inarow::terminal::say::event {

// Commands and flags
inline constexpr Phrase about{"List, enter, play and organise tournaments", "查看、参加和组织比赛"};
inline constexpr Phrase about_list{"The public tournaments, and your own", "公开的比赛和你的比赛"};
inline constexpr Phrase about_create{"Make a tournament, and print its link", "创建比赛并显示链接"};
inline constexpr Phrase about_show{"Standings, pairings, log and chat", "排名、对阵、记录和聊天"};
inline constexpr Phrase about_enter{"Enter a tournament, or return to it, and wait for your games",
                                    "报名或重返比赛，并等待对局"};
inline constexpr Phrase about_leave{"Withdraw, or pause until you enter again",
                                    "退出比赛，或暂停到再次报名"};
inline constexpr Phrase about_start{"Organiser: pair the first round", "组织者：编排第一轮"};
inline constexpr Phrase about_next{"Organiser: pair the next round", "组织者：编排下一轮"};
inline constexpr Phrase about_result{"Organiser: set or correct a result",
                                     "组织者：判定或更正结果"};
inline constexpr Phrase about_remove{"Organiser: remove a player for good",
                                     "组织者：永久移除一位选手"};
inline constexpr Phrase about_announce{"Organiser: tell everybody something", "组织者：发布通知"};
inline constexpr Phrase about_delay{"Organiser: delay new games for spectators",
                                    "组织者：设置新对局的观战延迟"};
inline constexpr Phrase about_end{"Organiser: end the tournament now", "组织者：立即结束比赛"};
inline constexpr Phrase flag_link{"A tournament's link or id", "比赛的链接或编号"};
inline constexpr Phrase flag_name{"Up to 60 characters", "最多 60 个字符"};
inline constexpr Phrase flag_swiss{"A Swiss of so many rounds", "瑞士制，共这么多轮"};
inline constexpr Phrase flag_round_robin{"Everybody plays everybody", "循环赛"};
inline constexpr Phrase flag_double{"Twice, once from each seat", "双循环，先后手各一局"};
inline constexpr Phrase flag_arena{"An arena, which pairs whoever is free for so long",
                                   "竞技场：在这么多分钟内随时配对"};
inline constexpr Phrase flag_game{"By default {0}", "默认 {0}"};
inline constexpr Phrase flag_at{"Start by itself at this local time: 19:30 or \"2026-12-25 19:30\"",
                                "在这个本地时间自动开始：19:30 或 \"2026-12-25 19:30\""};
inline constexpr Phrase flag_in{"Start by itself after so long: 90s, 10m, 2h or 3d",
                                "这么久之后自动开始：90s、10m、2h 或 3d"};
inline constexpr Phrase flag_break{"Between rounds that start by themselves; by default 30s",
                                   "自动开始的各轮之间的休息；默认 30s"};
inline constexpr Phrase flag_delay{"Spectators see each game so much later, up to 30m",
                                   "观战延迟，最多 30m"};
inline constexpr Phrase flag_passcode{"Whoever enters must give this", "报名须输入此口令"};
inline constexpr Phrase flag_own_passcode{"The tournament's passcode, if it has one",
                                          "比赛的口令（如果有）"};
inline constexpr Phrase flag_public{"List it in the lobby", "在大厅列出"};
inline constexpr Phrase flag_bots{"Let programs enter", "允许程序参赛"};
inline constexpr Phrase flag_every{
    "Repeat it, with --at or --in. For a moderator, or with the admin token",
    "定期重复，须有 --at 或 --in。仅限管理员，或使用管理令牌"};
inline constexpr Phrase flag_token_file{
    "For --every: holds the admin token; - is standard input. Without one, INAROW_ADMIN_TOKEN does",
    "用于 --every：存有管理令牌的文件；- 是标准输入。默认读取 INAROW_ADMIN_TOKEN"};
inline constexpr Phrase flag_board{"Its number in the pairings, or its link",
                                   "对局在对阵表中的编号，或它的链接"};
inline constexpr Phrase flag_result{"1-0, 0-1 or draw; by forfeit 1-0f, 0-1f or 0-0",
                                    "1-0、0-1 或 draw；弃权为 1-0f、0-1f 或 0-0"};
inline constexpr Phrase flag_player{"A name or an id", "名字或编号"};
inline constexpr Phrase flag_text{"Up to 500 characters", "最多 500 个字符"};
inline constexpr Phrase needs_system{"Give one of --swiss, --round-robin and --arena.",
                                     "请指定 --swiss、--round-robin 或 --arena。"};
inline constexpr Phrase token_exposed{
    "warning: the token travels unencrypted. Use https://, or a tunnel.",
    "警告：令牌未加密传输。请使用 https:// 或隧道。"};
inline constexpr Phrase wrong_token{"The server does not accept that admin token.",
                                    "服务器不接受这个管理令牌。"};
inline constexpr Phrase bad_link{
    "\"{0}\" names no tournament. Its link looks like http://example.org/t/t-ID.",
    "“{0}”没有指明比赛。比赛链接形如 http://example.org/t/t-ID。"};
inline constexpr Phrase bad_start{
    "\"{0}\" is not a time. Write it as in 19:30 or 2026-12-25 19:30.",
    "“{0}”不是有效的时间。请写成 19:30 或 2026-12-25 19:30。"};
inline constexpr Phrase bad_result{"A result is 1-0, 0-1 or draw, or by forfeit 1-0f, 0-1f or 0-0.",
                                   "结果应为 1-0、0-1 或 draw；弃权为 1-0f、0-1f 或 0-0。"};
inline constexpr Phrase done{"Done.", "已完成。"};
inline constexpr Phrase entered{"You have entered. Be there for your games: {0}",
                                "你已报名。请届时到场：{0}"};
inline constexpr Phrase left{"You won't be paired until you enter again.",
                             "再次报名之前，不会为你配对。"};
inline constexpr Phrase still_in{
    "You are still in the tournament, and lose a game that you miss. To return: {0}",
    "你仍在比赛中，缺席的对局判负。返回比赛：{0}"};

// Lists
inline constexpr Phrase title{"Tournaments: {0}", "比赛：{0}"};
inline constexpr Phrase swiss{"Swiss", "瑞士制"};
inline constexpr Phrase swiss_of{"Swiss of {0}", "瑞士制 {0} 轮"};
inline constexpr Phrase round_robin{"Round robin", "循环赛"};
inline constexpr Phrase double_round_robin{"Double round robin", "双循环赛"};
inline constexpr Phrase arena{"Arena {0} min", "竞技场 {0} 分钟"};
inline constexpr Phrase entrants{"{0} entered", "{0} 人报名"};
inline constexpr Phrase locked{"passcode", "需口令"};
inline constexpr Phrase delayed_by{"delay {0}", "延迟 {0}"};
inline constexpr Phrase organised_by{"by {0}", "组织者 {0}"};
inline constexpr Phrase starts_in{"in {0}", "{0} 后"};
inline constexpr Term statuses[] = {
    {"waiting", {"open", "报名中"}},
    {"playing", {"in play", "进行中"}},
    {"finished", {"over", "已结束"}},
};

// Where it stands
inline constexpr Phrase awaits_start{"The organiser will start it.", "等待组织者开始比赛。"};
inline constexpr Phrase counts_to_start{"It starts in {0}.", "{0} 后开始。"};
inline constexpr Phrase round_in_play{"Round {0} of {1}. Games in play: {2}.",
                                      "第 {0}/{1} 轮，{2} 局进行中。"};
inline constexpr Phrase awaits_round{"Round {0} of {1} is over. The organiser will start the next.",
                                     "第 {0}/{1} 轮已结束，等待组织者开始下一轮。"};
inline constexpr Phrase counts_to_round{"Round {0} of {1} starts in {2}.",
                                        "第 {0}/{1} 轮 {2} 后开始。"};
inline constexpr Phrase counts_to_end{"Pairing stops in {0}. Games in play: {1}.",
                                      "{0} 后停止配对，{1} 局进行中。"};
inline constexpr Phrase last_games{"Pairing has stopped. Games in play: {0}.",
                                   "已停止配对，{0} 局进行中。"};
inline constexpr Phrase over{"The tournament is over: {0}.", "比赛已结束：{0}。"};
inline constexpr Term endings[] = {
    {"completed", {"played to the end", "全部赛完"}},
    {"too_few_players", {"too few players", "人数不足"}},
    {"no_pairing", {"no new pairing was possible", "无法再编排"}},
    {"ended", {"the organiser ended it", "组织者结束了比赛"}},
    {"stopped", {"a moderator stopped it", "管理员终止了比赛"}},
    {"expired", {"it expired", "已过期"}},
    {"unplayable", {"the server has lost its level", "服务器上已没有它的关卡"}},
};
inline constexpr Phrase own_rank{"You: #{0}, score {1}", "你：第 {0} 名，{1} 分"};
inline constexpr Term attendance[] = {
    {"left", {"paused", "暂停"}},
    {"absent", {"absent", "缺席"}},
    {"removed", {"removed", "已移除"}},
};

// Tables
inline constexpr Phrase tabs[] = {{"Standings", "排名"}, {"Pairings", "对阵"}, {"Log", "记录"}};
inline constexpr Phrase if_empty[] = {{"Nobody has entered yet.", "还没有人报名。"},
                                      {"Nobody has been paired yet.", "还没有对阵。"},
                                      {"Nothing has happened yet.", "还没有记录。"}};
inline constexpr Phrase column_score{"Score", "积分"};
inline constexpr Phrase column_buchholz{"Buch", "对手分"};
inline constexpr Phrase column_berger{"SB", "索伯分"};
inline constexpr Phrase column_results{"Results", "战绩"};
inline constexpr Phrase column_round{"Round", "轮次"};
inline constexpr Phrase column_first{"First", "先手"};
inline constexpr Phrase column_second{"Second", "后手"};
inline constexpr Phrase column_result{"Result", "结果"};
inline constexpr Phrase draw{"draw", "和"};
inline constexpr Term remarks[] = {
    {"no_show", {"no-show", "缺席"}},
    {"forfeit", {"forfeit", "弃权"}},
    {"adjudicated", {"adjudicated", "裁定"}},
};
// {0} is what the act is about.
inline constexpr Term acts[] = {
    {"started", {"The tournament started.{0}", "比赛开始。{0}"}},
    {"paired", {"Round {0} was paired.", "第 {0} 轮已编排。"}},
    {"removed", {"{0} was removed.", "{0} 被移除。"}},
    {"corrected", {"The organiser set a result: {0}", "组织者判定了结果：{0}"}},
    {"announced", {"Organiser: {0}", "组织者：{0}"}},
    {"delayed", {"Spectators now see new games {0} late.", "新对局的观战延迟改为 {0}。"}},
    {"unattended",
     {"The organiser is gone, so rounds start by themselves.{0}",
      "组织者已不在，各轮将自动开始。{0}"}},
    {"ended", over},
};

// Keys and questions
inline constexpr Phrase enter{"enter", "报名"};
inline constexpr Phrase come_back{"play on", "继续参赛"};
inline constexpr Phrase withdraw{"withdraw", "退赛"};
inline constexpr Phrase pause{"pause", "暂停"};
inline constexpr Phrase own_game{"your game", "你的对局"};
inline constexpr Phrase more{"more", "更多"};
inline constexpr Phrase start{"start", "开始"};
inline constexpr Phrase next_round{"next round", "下一轮"};
inline constexpr Phrase next_event{"next tournament", "下一场比赛"};
inline constexpr Phrase result{"result", "判定"};
inline constexpr Phrase remove{"remove", "移除"};
inline constexpr Phrase announce{"announce", "通知"};
inline constexpr Phrase delay{"delay", "延迟"};
inline constexpr Phrase finish{"finish", "结束"};
inline constexpr Phrase standings{"standings", "排名"};
inline constexpr Phrase confirm_remove{"Remove {0} for good?", "永久移除 {0}？"};
inline constexpr Phrase confirm_end{"End the tournament? Games in play won't count.",
                                    "结束比赛？进行中的对局不计入。"};
inline constexpr Phrase ask_passcode{"Passcode: ", "口令："};
inline constexpr Phrase ask_text{"Announce: ", "通知："};
inline constexpr Phrase ask_delay{"Delay, such as 90s or 0: ", "延迟（如 90s 或 0）："};
inline constexpr Phrase ask_result{"Game {0} (1-0, 0-1, draw, 1-0f, 0-1f, 0-0): ",
                                   "第 {0} 局（1-0、0-1、draw、1-0f、0-1f、0-0）："};
inline constexpr Phrase help{
    "Left and Right change the table, Up and Down pick a row, and Enter opens its game. Your own "
    "games open by themselves. Results: 1 won, = drawn, 0 lost, + and - by forfeit, b bye, * in "
    "play, . not paired. Buch (Buchholz) and SB (Sonneborn-Berger) break ties.",
    "左右键切换表格，上下键选择一行，回车打开对局。你的对局会自动打开。战绩：1 胜，= 和，0 负，+ "
    "和 - 弃权胜负，b 轮空，* 进行中，. 未配对。同分时比较对手分和索伯分。"};

// In its games
inline constexpr Phrase nobody_came{"neither player showed up", "双方都未到场"};
inline constexpr Phrase first_swap_in{"Whoever has not swapped in {0} loses.",
                                      "{0} 内未走第一步者判负。"};
inline constexpr Phrase returning{"Back to the standings in a moment. Esc stays here.",
                                  "即将返回排名。按 Esc 留在这里。"};
inline constexpr Phrase no_nonce{"The server dealt, with no nonce.",
                                 "由服务器发牌，不含你的随机数。"};
inline constexpr Phrase secret_later{"The secret comes after the round.", "密钥在本轮结束后公开。"};
inline constexpr Phrase board_later{"Hidden until the round is over.", "本轮结束后才显示。"};

// Codes and reasons that mean something else for a match.
inline constexpr Term refusals[] = {
    {"match_full", {"The tournament is full.", "比赛名额已满。"}},
    {"not_found",
     {"There is no such tournament, or it has no such player or game.",
      "没有这场比赛，或比赛中没有这位选手或这局对局。"}},
    {"not_playing", {"The tournament has not begun, or is over.", "比赛尚未开始或已经结束。"}},
    {"too_late", {"It is too late to enter this tournament.", "这场比赛已停止报名。"}},
};

}  // namespace inarow::terminal::say::event
