#pragma once

#include "client-cli/terminal/words/phrase.hpp"

// What every screen and every game says.
namespace inarow::terminal::say {

// Keys
inline constexpr Phrase quit{"quit", "退出"};
inline constexpr Phrase back{"back", "返回"};
inline constexpr Phrase help{"help", "帮助"};
inline constexpr Phrase yes{"yes", "是"};
inline constexpr Phrase no{"no", "否"};
inline constexpr Phrase with_enter{"{0}+Enter", "{0}+回车"};
inline constexpr Phrase enter_key{"Enter", "回车"};
inline constexpr Phrase sideways_key{"Left/Right", "左/右"};
inline constexpr Phrase input_label{"Say: ", "发言："};
inline constexpr Phrase leave_input{"Esc board", "Esc 回棋盘"};
inline constexpr Phrase new_opponent{"new opponent", "换个对手"};
inline constexpr Phrase resign{"resign", "认输"};
inline constexpr Phrase abort{"abort", "取消对局"};
inline constexpr Phrase withdraw{"withdraw", "撤回请求"};
inline constexpr Phrase accept{"accept", "同意"};
inline constexpr Phrase decline{"decline", "拒绝"};
inline constexpr Phrase claim_win{"claim the win", "判对方负"};
inline constexpr Phrase claim_draw{"call it a draw", "判和"};
inline constexpr Phrase rematch{"rematch", "再来一局"};
inline constexpr Phrase new_game{"new game", "新对局"};
inline constexpr Phrase next_game{"next game", "下一局"};
inline constexpr Phrase replay{"replay", "复盘"};
inline constexpr Phrase help_title{"Keys", "按键"};
inline constexpr Phrase help_close{"Any key closes this page.", "按任意键关闭。"};
inline constexpr Phrase help_click{
    "A key in the bottom line can also be clicked. Ctrl-C always quits.",
    "底行的按键也可以点击。Ctrl-C 随时退出。"};

// Questions
inline constexpr Phrase confirm_resign{"Resign this game?", "确定认输？"};
inline constexpr Phrase confirm_abort{"Call this game off?", "确定取消本局？"};

// The window
inline constexpr Phrase too_small{"The window is too small: {0}x{1} is needed, and it is {2}x{3}.",
                                  "窗口太小：需要 {0}x{1}，现在是 {2}x{3}。"};
inline constexpr Phrase too_small_quit{"Enlarge it, or press q to quit.",
                                       "请放大窗口，或按 q 退出。"};
inline constexpr Phrase type_a_point{"Type a letter and a number, such as {0}, and then Enter.",
                                     "请输入字母和数字（如 {0}），再按回车。"};

// The connection
inline constexpr Phrase asking_server{"Waiting for the server...", "正在等待服务器……"};
inline constexpr Phrase connection_lost{"Connection lost. Reconnecting...",
                                        "连接已断开，正在重连……"};
inline constexpr Phrase connection_silent{"The server has gone silent. Reconnecting...",
                                          "服务器没有响应，正在重连……"};
inline constexpr Phrase connection_failed{"Connection lost ({0}). Reconnecting...",
                                          "连接已断开（{0}），正在重连……"};
inline constexpr Phrase server_restarting{"The server is restarting. Reconnecting...",
                                          "服务器正在重启，正在重连……"};
inline constexpr Phrase reconnected{"Reconnected.", "已重新连接。"};
inline constexpr Phrase retrying{"Waiting for the server...", "正在等待服务器……"};
inline constexpr Phrase operator_notice{"Notice: {0}", "公告：{0}"};
inline constexpr Phrase read_on{"? more", "? 全文"};
inline constexpr Phrase unknown_game{"This version of inarow does not know the game \"{0}\".",
                                     "这个版本的 inarow 不认识游戏“{0}”。"};
inline constexpr Phrase match_gone{"The server no longer has this game for you. {0}",
                                   "服务器上已没有你的这局对局。{0}"};

// Waiting for an opponent
inline constexpr Phrase waiting{"Waiting for an opponent.", "正在等待对手。"};
inline constexpr Phrase send_link{"Send this link to your opponent:", "把这个链接发给对手："};
inline constexpr Phrase they_run{"In a terminal, they run:", "对手在终端里运行："};
inline constexpr Phrase run_here{"In another terminal on this machine, your opponent runs:",
                                 "对手在本机的另一个终端里运行："};
inline constexpr Phrase needs_passcode{
    "They will need your passcode too, as will anyone who watches.",
    "对手和观战者都需要你的口令。"};
inline constexpr Phrase joined{"{0} has joined.", "{0} 加入了对局。"};

// Players
inline constexpr Phrase you{"you", "你"};
inline constexpr Phrase guest{"guest", "访客"};
inline constexpr Phrase bot_tag{"BOT", "机器人"};
inline constexpr Phrase computer_at{"Computer, level {0}", "电脑 {0} 级"};
inline constexpr Phrase deleted_player{"(deleted)", "（已注销）"};
inline constexpr Phrase titled{"{0} ({1})", "{0}（{1}）"};
inline constexpr Phrase rated_title{"Rated", "计分"};
inline constexpr Phrase new_rating{"Your rating is now {0} ({1}).",
                                   "你的等级分现在是 {0}（{1}）。"};
inline constexpr Phrase empty_seat{"(empty seat)", "（空位）"};
inline constexpr Phrase connected{"connected", "在线"};
inline constexpr Phrase away{"away", "已离开"};
inline constexpr Phrase claim_in{"away, claim in {0}", "已离开，{0} 后可判负"};
inline constexpr Phrase first_move_in{"{0} for the first move", "第一手限时 {0}"};
inline constexpr Phrase series{"Series {0}-{1}", "比分 {0}-{1}"};
inline constexpr Phrase series_with_draws{"Series {0}-{1}, {2} drawn", "比分 {0}-{1}，和 {2}"};
inline constexpr Phrase spectators{"{0} watching", "{0} 人观战"};
inline constexpr Phrase restart{"Server restart: {0} of downtime is not charged.",
                                "服务器重启：停机的 {0} 不计时。"};
inline constexpr Phrase outage{"Server outage: {0} of downtime is not charged.",
                               "服务器故障：停顿的 {0} 不计时。"};
inline constexpr Phrase grace{"The clock waits {0}.", "{0} 后开始计时。"};
inline constexpr Phrase seconds{"{0} s", "{0} 秒"};
inline constexpr Phrase minutes{"{0} min", "{0} 分钟"};
inline constexpr Phrase hours{"{0} h", "{0} 小时"};
inline constexpr Phrase days_and_hours{"{0}d {1}h", "{0}天{1}时"};

// Offers
inline constexpr Phrase offers_draw{"{0} offers a draw.", "{0} 提议和棋。"};
inline constexpr Phrase offers_takeback{"{0} asks for a takeback.", "{0} 请求悔棋。"};
inline constexpr Phrase offers_takeback_of{"{0} asks to take back {1}.", "{0} 请求悔棋：{1}。"};
inline constexpr Phrase offers_rematch{"{0} wants a rematch.", "{0} 想再来一局。"};
inline constexpr Phrase offers_other{"{0} offers: {1}.", "{0} 提议：{1}。"};
inline constexpr Phrase offered_draw{"You offered a draw.", "你已提议和棋。"};
inline constexpr Phrase offered_takeback{"You asked for a takeback.", "你已请求悔棋。"};
inline constexpr Phrase offered_rematch{"You offered a rematch.", "你已邀请再来一局。"};
inline constexpr Phrase offer_declined{"Your offer was declined.", "对方拒绝了你的请求。"};
inline constexpr Phrase offer_lapsed{"The offer lapsed with that move.", "请求已因这一手失效。"};
inline constexpr Phrase offer_withdrawn{"The offer was withdrawn.", "请求已撤回。"};
inline constexpr Phrase may_claim{"{0} has left. You may claim the game, or wait.",
                                  "{0} 已离开。你可以结束对局，也可以继续等。"};

// Results
inline constexpr Phrase you_win{"You win: {0}.", "你赢了：{0}。"};
inline constexpr Phrase wins{"{0} wins: {1}.", "{0} 获胜：{1}。"};
inline constexpr Phrase drawn{"Draw: {0}.", "和局：{0}。"};
inline constexpr Phrase wins_somehow{"{0} wins.", "{0} 获胜。"};
inline constexpr Phrase drawn_somehow{"Draw.", "和局。"};
inline constexpr Phrase no_result{"No result: {0}.", "不计胜负：{0}。"};
// {0} is the loser.
inline constexpr Term endings[] = {
    {"resigned", {"{0} resigned", "{0} 认输"}},
    {"timeout", {"{0} ran out of time", "{0} 超时"}},
    {"no_show", {"{0} did not show up", "{0} 未到场"}},
    {"left", {"{0} left", "{0} 离开"}},
    {"time_limit", {"ahead when time ran out", "时间到时领先"}},
};
inline constexpr Term draws[] = {
    {"agreed", {"by agreement", "双方同意"}},
    {"left", {"a player left", "一方离开"}},
    {"time_limit", {"level when time ran out", "时间到时平分"}},
};
inline constexpr Term cancellations[] = {
    {"aborted", {"the game was called off", "对局已取消"}},
    {"expired", {"the game expired", "对局已过期"}},
    {"stopped", {"the operator stopped the game", "管理员终止了对局"}},
    {"unrecorded", {"the record gives none", "棋谱未记录结果"}},
    {"too_long", {"the game grew too long", "对局过长"}},
};

// Lists
inline constexpr Phrase open{"open", "打开"};
inline constexpr Phrase help_list{
    "Arrow keys, Page Up, Page Down and the mouse wheel move; Enter or a click opens.",
    "方向键、翻页键或滚轮移动；回车或点击打开。"};
inline constexpr Phrase list_place{"{0} of {1}", "第 {0} 项，共 {1} 项"};
inline constexpr Phrase unfinished_games{"Your unfinished games", "你未结束的对局"};
inline constexpr Phrase games_in_file{"Games in {0}", "{0} 中的对局"};
inline constexpr Phrase versus{"{0} - {1}", "{0} - {1}"};
inline constexpr Phrase move_count{"{0} moves", "{0} 手"};

// Replays
inline constexpr Phrase step_back{"back", "上一步"};
inline constexpr Phrase step_on{"forward", "下一步"};
inline constexpr Phrase autoplay{"play", "播放"};
inline constexpr Phrase pause{"pause", "暂停"};
inline constexpr Phrase left_key{"Left", "左"};
inline constexpr Phrase right_key{"Right", "右"};
inline constexpr Phrase space_key{"Space", "空格"};
inline constexpr Phrase ends_key{"first/last", "开头/结尾"};
inline constexpr Phrase help_replay{
    "Left and Right step; Up and Down go ten steps; Home and End go to the ends.",
    "左右键单步；上下键十步；Home 和 End 到开头和结尾。"};
inline constexpr Phrase step_place{"{0}/{1}", "{0}/{1}"};
inline constexpr Phrase replay_start{"The start.", "开局。"};
// {0} is who acted, and {1} what the action names.
inline constexpr Term actions[] = {
    {"resign", {"{0} resigned.", "{0} 认输。"}},
    {"abort", {"{0} called the game off.", "{0} 取消了对局。"}},
    {"offer", {"{0} offered {1}.", "{0} 提议{1}。"}},
    {"accept", {"{0} accepted.", "{0} 同意了。"}},
    {"decline", {"{0} declined.", "{0} 拒绝了。"}},
    {"withdraw", {"{0} withdrew the offer.", "{0} 撤回了请求。"}},
    {"claim", {"{0} claimed the game.", "{0} 因对方离开而结束对局。"}},
    {"stop", {"The operator stopped the game.", "管理员终止了对局。"}},
    {"tick", {"Time was up.", "时间到。"}},
    {"resume", {"Play went on after downtime.", "停机后继续对局。"}},
};
inline constexpr Term offer_kinds[] = {
    {"takeback", {"a takeback", "悔棋"}},
    {"draw", {"a draw", "和棋"}},
    {"rematch", {"a rematch", "再来一局"}},
};

// Clocks
inline constexpr Phrase no_clock{"No clock", "不计时"};
inline constexpr Phrase clock_with_increment{"{0} + {1} a move", "{0}，每手加 {1}"};
inline constexpr Phrase clock_each{"{0} each", "每方 {0}"};
inline constexpr Phrase clock_per_move{"{0} a move", "每手 {0}"};
inline constexpr Phrase clock_one_day{"A day a move", "每手 1 天"};
inline constexpr Phrase clock_days{"{0} days a move", "每手 {0} 天"};
inline constexpr Phrase per_move{"{0}/move", "每手 {0}"};

// Scores
inline constexpr Phrase score{"Score", "得分"};

}  // namespace inarow::terminal::say
