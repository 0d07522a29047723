#pragma once

#include "client-cli/terminal/words/phrase.hpp"

// What the lobby, the leaderboards and the profiles say.
namespace inarow::terminal::say {

// Commands and flags
inline constexpr Phrase about_lobby{"Find an opponent, or a game to watch",
                                    "寻找对手，或观看公开对局"};
inline constexpr Phrase about_leaderboard{"The best ratings, level scores and daily scores",
                                          "等级分、关卡和每日挑战的排行榜"};
inline constexpr Phrase about_profile{"A player's ratings and games", "玩家的等级分和对局记录"};
inline constexpr Phrase flag_quick{
    "Be paired with someone near your rating who wants the same game",
    "与等级分相近、条件相同的对手自动配对"};
inline constexpr Phrase flag_seek{"Post the game in the lobby, for anyone to accept",
                                  "在大厅发布约战，任何人都可应战"};
inline constexpr Phrase flag_rated{"Play for rating: between accounts, with no takebacks or hints",
                                   "计等级分：双方须有账号，不能悔棋，没有提示"};
inline constexpr Phrase flag_public{"List the game in the lobby, for anyone to watch",
                                    "在大厅列出此局，任何人都可观战"};
inline constexpr Phrase flag_bot{"Play the computer, from level 1 (a beginner) to 8",
                                 "与电脑对弈：1 级（新手）到 8 级"};
inline constexpr Phrase flag_pool{"{0} (the default), {1} or {2}", "{0}（默认）、{1} 或 {2}"};
inline constexpr Phrase list_comma{", ", "、"};
inline constexpr Phrase flag_level_board{"The scores of this match-3 level", "这个三消关卡的得分"};
inline constexpr Phrase flag_daily_board{"The scores of the daily board", "每日挑战的得分"};
inline constexpr Phrase flag_day{"Of this day in UTC, such as 2026-12-25; by default today",
                                 "日期（UTC），如 2026-12-25；默认今天"};
inline constexpr Phrase flag_player{"An account's name; by default your own",
                                    "账号名；默认是你自己"};
inline constexpr Phrase flag_games{"How many games to list into a pipe; by default 20",
                                   "输出到管道时列出多少局；默认 20"};
inline constexpr Phrase bad_day{"\"{0}\" is not a day. Write it as in 2026-12-25.",
                                "“{0}”不是有效的日期。请写成 2026-12-25。"};

// The lobby
inline constexpr Phrase lobby_title{"Lobby", "大厅"};
inline constexpr Phrase online{"{0} online", "{0} 人在线"};
inline constexpr Phrase play_computer{"Play the computer", "与电脑对弈"};
inline constexpr Phrase computer{"computer", "电脑"};
inline constexpr Phrase seeks_title{"Open seeks: {0}", "约战：{0}"};
inline constexpr Phrase games_title{"Games in play: {0}", "进行中的对局：{0}"};
inline constexpr Phrase no_seeks{"None. Press p or s, and be the first.",
                                 "暂无。按 p 或 s 发起一个吧。"};
inline constexpr Phrase no_other_seeks{"None but yours.", "只有你的约战。"};
inline constexpr Phrase no_games{"None is public at present.", "目前没有公开对局。"};
inline constexpr Phrase rated{"rated", "计分"};
inline constexpr Phrase rated_only{"rated only", "只下计分"};
inline constexpr Phrase rated_or_casual{
    "Against a guest, the game is casual. \"rated only\" waits for an account.",
    "遇到访客时不计分。“只下计分”会一直等到有账号的对手。"};
inline constexpr Phrase casual{"casual", "不计分"};
inline constexpr Phrase you_first{"you go first", "你先手"};
inline constexpr Phrase you_second{"you go second", "你后手"};
inline constexpr Phrase yours{"yours", "你的"};
inline constexpr Phrase take_seek{"accept", "应战"};
inline constexpr Phrase watch{"watch", "观战"};
inline constexpr Phrase quick_pairing{"pair", "配对"};
inline constexpr Phrase post_seek{"seek", "约战"};
inline constexpr Phrase cancel{"cancel", "取消"};
inline constexpr Phrase resume{"resume", "继续"};
inline constexpr Phrase leaders{"leaders", "排行"};
inline constexpr Phrase own_profile{"me", "我的"};
inline constexpr Phrase their_profile{"player", "资料"};
inline constexpr Phrase seeking{"Seeking {0} for {1}...", "正在寻找对手：{0}，已等 {1}……"};
inline constexpr Phrase challenging{"Waiting for {0} to answer your challenge: {1}",
                                    "正在等待 {0} 回应你的挑战：{1}"};
inline constexpr Phrase seeking_several{"{0} seeks of yours are open...",
                                        "你有 {0} 个约战在等待……"};
inline constexpr Phrase still_playing{"Unfinished games of yours: {0}. Press r to return.",
                                      "你有 {0} 局未结束，按 r 返回。"};
inline constexpr Phrase guest_hint{"For rated games: inarow account register NAME",
                                   "要下计分对局：inarow account register 名字"};
inline constexpr Phrase private_hint{
    "This is your private server. To meet others, name one with --server.",
    "这是本机私有服务器。要找别人，请用 --server 指定服务器。"};
inline constexpr Phrase row_gone{"That one is gone. Pick another with the arrow keys.",
                                 "这一项已不在了，请用方向键另选。"};
inline constexpr Phrase seek_gone{"That seek has just been taken or withdrawn.",
                                  "这个约战刚被别人接受或已撤回。"};
inline constexpr Phrase seek_closed{
    "Your seek was closed: you began another game, or cancelled it elsewhere.",
    "你的约战已关闭：你开始了别的对局，或在别处取消了它。"};
inline constexpr Phrase paired{"You play {0}.", "你的对手是 {0}。"};
inline constexpr Phrase help_lobby{
    "Arrow keys or a click pick a seek or a game; Enter or a second click accepts or watches it. "
    "\"pair\" finds someone near your rating who wants the same game. \"seek\" posts a game for "
    "anyone. A rating with ? is provisional. On any screen, ] goes to the next game in which it is "
    "your turn.",
    "用方向键或点击选中约战或对局；回车或再点一次即应战或观战。“配对”会找等级分相近、条件相同的对手"
    "；“约战”任何人都可接受。带 ? 的等级分是暂定的。在任何界面按 ] 可前往下一局轮到你的对局。"};

// Seeking
inline constexpr Phrase quick_title{"Quick pairing", "快速配对"};
inline constexpr Phrase seek_title{"Post a seek", "发布约战"};
inline constexpr Phrase field_game{"Game", "玩法"};
inline constexpr Phrase field_opponent{"Opponent", "对手"};
inline constexpr Phrase built_in_levels{"Computer", "电脑"};
inline constexpr Phrase bots_online{"Bots online: {0}. Pick one as the opponent to challenge it.",
                                    "在线程序：{0} 个。选作对手即可向它挑战。"};
inline constexpr Phrase field_level{"Level", "难度"};
inline constexpr Phrase level_range{"Level 1 is a beginner. Level 8 is an engine at full strength.",
                                    "1 级是新手，8 级是全力以赴的引擎。"};
inline constexpr Phrase field_size{"Board", "棋盘"};
inline constexpr Phrase field_clock{"Clock", "计时"};
inline constexpr Phrase type_a_clock{"Or type a clock, such as 7+2, 90s+2, 30s/move or 2d.",
                                     "也可直接输入，如 7+2、90s+2、30s/move 或 2d。"};
inline constexpr Phrase type_a_time{"Or type a time, such as 4m or 90s.",
                                    "也可直接输入，如 4m 或 90s。"};
inline constexpr Phrase leave_value{"Enter set, Esc cancel", "回车确定，Esc 取消"};
inline constexpr Phrase field_rated{"Stakes", "等级分"};
inline constexpr Phrase field_seat{"Seat", "先后"};
inline constexpr Phrase any_seat{"in turn", "轮流"};
inline constexpr Phrase change{"change", "更改"};
inline constexpr Phrase start_seeking{"start", "开始"};
inline constexpr Phrase help_form{"Up and Down pick a line; Left, Right or a click changes it.",
                                  "上下键选择一行；左右键或点击更改。"};
inline constexpr Phrase quick_explained{
    "You are paired with someone who wants the same game. The range of ratings widens as you wait.",
    "将与条件相同的对手配对。等得越久，等级分范围越宽。"};
inline constexpr Phrase seek_explained{"Your seek is in the lobby, where anyone may accept it.",
                                       "你的约战已在大厅发布，任何人都可应战。"};
inline constexpr Phrase waited{"Looking for an opponent: {0}", "正在寻找对手：{0}"};

// Leaderboards
inline constexpr Phrase ratings_title{"Ratings: {0}", "等级分排行：{0}"};
inline constexpr Phrase scores_title{"Best scores: {0}", "得分排行：{0}"};
inline constexpr Phrase column_player{"Player", "玩家"};
inline constexpr Phrase column_rating{"Rating", "等级分"};
inline constexpr Phrase column_games{"Games", "局数"};
inline constexpr Phrase nobody_ranked{
    "Nobody is ranked here yet. Guests, provisional ratings and hinted games are not.",
    "还没有人上榜。访客、暂定的等级分和用过提示的成绩都不上榜。"};
inline constexpr Phrase profile{"profile", "资料"};
inline constexpr Phrase other{"other", "切换"};
inline constexpr Phrase ratings{"ratings", "等级分"};
inline constexpr Phrase daily_key{"daily", "每日"};

// Profiles
inline constexpr Phrase profile_title{"{0}, here since {1}", "{0}，{1} 加入"};
inline constexpr Phrase tally{"+{0} -{1} ={2}", "{0}胜{1}负{2}和"};
inline constexpr Phrase chart{"chart", "图表"};
inline constexpr Phrase no_history{"No finished games yet.", "还没有已结束的对局。"};
inline constexpr Phrase no_such_player{"There is no such account.", "没有这个账号。"};
inline constexpr Phrase won{"won", "胜"};
inline constexpr Phrase lost{"lost", "负"};
inline constexpr Phrase drew{"drew", "和"};
inline constexpr Phrase undecided{"void", "无效"};

}  // namespace inarow::terminal::say
