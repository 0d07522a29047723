#pragma once

#include "client-cli/terminal/words/phrase.hpp"

// What match-3 says.
namespace inarow::terminal::say {

inline constexpr Phrase match3{"Match-3", "三消"};
inline constexpr Phrase duel{"Match-3 duel", "三消对战"};
inline constexpr Phrase duel_terms{"The same tiles for both, {0} moves each, within {1}.",
                                   "双方方块相同，各 {0} 步，限时 {1}。"};
inline constexpr Phrase daily{"Daily board, {0}", "每日挑战 {0}"};
inline constexpr Phrase level_title{"Level {0}: {1}", "第 {0} 关：{1}"};
inline constexpr Phrase moves_left{"Moves left", "剩余步数"};
inline constexpr Phrase endless{"endless", "不限"};
inline constexpr Phrase goal_score{"Reach {0}", "达到 {0} 分"};
inline constexpr Phrase goal_collect{"Collect", "收集"};
inline constexpr Phrase goal_jelly{"Clear jelly", "清除果冻"};
inline constexpr Phrase goal_blockers{"Break blockers", "打碎障碍"};
inline constexpr Phrase goal_left{"{0} to go", "还差 {0}"};
inline constexpr Phrase goal_done{"done", "完成"};
inline constexpr Phrase next_star{"{0} at {1}", "{1} 分得 {0}"};
inline constexpr Phrase hidden_board{"Hidden until the match is over.", "对局结束后才公开。"};
inline constexpr Phrase hidden_daily{"Hidden until the day is over.", "当天结束后才公开。"};
inline constexpr Phrase board_of{"Board of {0}", "{0} 的棋盘"};

// Status
inline constexpr Phrase pick_tile{"Pick a tile with Enter or a click.",
                                  "按回车或点击，选一个方块。"};
inline constexpr Phrase pick_neighbour{"Swap {0} with a neighbour: press an arrow key, or pick it.",
                                       "把 {0} 与相邻方块交换：按方向键，或直接选它。"};
inline constexpr Phrase rival_playing{"Your moves are used up. {0} is still playing.",
                                      "你的步数已用完，{0} 还在继续。"};
inline constexpr Phrase hint_is{"Hint: swap {0} and {1}.", "提示：交换 {0} 和 {1}。"};
inline constexpr Phrase points{"+{0}", "+{0}"};
inline constexpr Phrase cascade{"+{0}, cascade x{1}", "+{0}，连消 x{1}"};
inline constexpr Phrase effect_points{"{0}! {1}", "{0}！{1}"};
inline constexpr Phrase shuffled{"Reshuffling the board...", "正在重排棋盘……"};
inline constexpr Phrase bonus{"Spare moves become bonuses!", "剩余步数变为奖励！"};
inline constexpr Phrase level_won{"Level won with {0} points: {1}", "过关！得分 {0}：{1}"};
inline constexpr Phrase goal_reached{"Goal reached with {0} points.", "达成目标，得分 {0}。"};
inline constexpr Phrase goals_missed{"Out of moves, with {0} points and the goals not met.",
                                     "步数用完，未达成目标。得分 {0}。"};
inline constexpr Phrase level_unfinished{"unfinished", "未完成"};
inline constexpr Phrase level_resumed{"This is your unfinished game. To start afresh, give it up.",
                                      "这是你尚未完成的一局。要重新开始，请先放弃。"};
inline constexpr Phrase final_score{"Game over: {0} points.", "游戏结束，得分 {0}。"};
inline constexpr Term effects[] = {
    {"row", {"Row clearer", "横向消除"}},         {"column", {"Column clearer", "纵向消除"}},
    {"area", {"Area bomb", "范围炸弹"}},          {"cross", {"Cross", "十字消除"}},
    {"wide_cross", {"Wide cross", "大十字消除"}}, {"wide_area", {"Big blast", "大爆炸"}},
    {"color", {"Colour bomb", "彩色炸弹"}},       {"board", {"The whole board", "全盘消除"}},
};

// Keys
inline constexpr Phrase hint{"hint", "提示"};
inline constexpr Phrase give_up{"end the game", "结束游戏"};
inline constexpr Phrase confirm_give_up{"End this game now?", "确定现在结束游戏？"};
inline constexpr Phrase again{"play again", "再玩一次"};
inline constexpr Phrase next_level{"next level", "下一关"};
inline constexpr Phrase levels{"levels", "关卡"};
inline constexpr Phrase other_board{"other board", "另一方的棋盘"};
inline constexpr Phrase help_match3{
    "Arrow keys move the cursor. Enter or Space picks a tile, and an arrow key then swaps it. Or "
    "click two tiles, drag one, or type both: c3 c4, then Enter.",
    "方向键移动光标，回车或空格选中方块，再按方向键交换。也可以点击两个方块、拖动，或输入坐标：c3 "
    "c4，再按回车。"};

// The legend
inline constexpr Phrase mark_row{"clears its row", "消除整行"};
inline constexpr Phrase mark_column{"clears its column", "消除整列"};
inline constexpr Phrase mark_area{"clears 3x3, twice", "两次消除 3x3"};
inline constexpr Phrase mark_bomb{"clears a colour", "消除一种颜色"};
inline constexpr Phrase mark_blocker{"blocker", "障碍"};
inline constexpr Phrase mark_jelly{"jelly: one, two layers", "果冻：一层、两层"};

// Fairness
inline constexpr Phrase fair_practice{"Practice: a fixed seed.", "练习：固定种子。"};
inline constexpr Phrase fair_committed{"Tiles sealed: {0}", "方块已封存：{0}"};
inline constexpr Phrase fair_proven{"The secret fits its seal.", "密钥与承诺相符。"};

// The list of levels
inline constexpr Phrase levels_title{"Match-3 levels: {0} of {1} stars", "三消关卡：{0}/{1} 颗星"};
inline constexpr Phrase best{"best {0}", "最高 {0}"};
inline constexpr Term goal_names[] = {
    {"score", {"score", "得分"}},
    {"collect", {"collect", "收集"}},
    {"jelly", {"jelly", "果冻"}},
    {"blockers", {"blockers", "障碍"}},
};

// Help
inline constexpr Phrase about_match3{
    "Match-3: a board of your own, a level, a duel or the daily board",
    "三消：自定义棋盘、关卡、对战或每日挑战"};
inline constexpr Phrase flag_level{"Play this level; `inarow levels` lists them",
                                   "玩这一关；用 `inarow levels` 查看关卡"};
inline constexpr Phrase flag_duel{"Against a friend, on the same tiles",
                                  "与朋友在相同的棋盘上对战"};
inline constexpr Phrase flag_daily{"Today's board, the same for everyone", "今日棋盘，人人相同"};
inline constexpr Phrase flag_width{"5 to 12, by default 8", "宽度：5 到 12，默认 8"};
inline constexpr Phrase flag_height{"5 to 12, by default 8", "高度：5 到 12，默认 8"};
inline constexpr Phrase flag_colors{"4 to 7, by default 6", "颜色数：4 到 7，默认 6"};
inline constexpr Phrase flag_no_specials{"Lines make no clearers or bombs", "不产生特殊方块"};
inline constexpr Phrase flag_moves{"By default 20", "步数，默认 20"};
inline constexpr Phrase flag_endless{"No limit on moves", "不限步数"};
inline constexpr Phrase flag_target{"A score that wins", "获胜所需的分数"};
inline constexpr Phrase flag_seed{"For practice: fixes the deal and all refills",
                                  "练习用：固定发牌和补充的方块"};
inline constexpr Phrase flag_tiles{
    "For practice: the opening board, such as \"1 2 3 1 2/2 3 1 ...\"",
    "练习用：开局棋盘，如 \"1 2 3 1 2/2 3 1 ...\""};
inline constexpr Phrase flag_time_limit{"Of a duel, such as 3m or 90s; by default 5m",
                                        "对战时限，如 3m 或 90s；默认 5m"};

// The lobby
inline constexpr Phrase level_name{"Level {0}", "关卡 {0}"};
inline constexpr Phrase daily_name{"Daily board", "每日挑战"};

// Fair play
inline constexpr Phrase scores_hidden{"Your rival's score shows once you have both swapped.",
                                      "双方都走过一步后，才显示对手的得分。"};
inline constexpr Phrase absence_in_duel{
    "{0} is away. Finish in the lead, and you may claim the duel.",
    "{0} 已离开。你走完且领先时，可以判对方负。"};
inline constexpr Phrase confirm_level_hint{
    "With a hint, this game earns its stars but no leaderboard place. Take it?",
    "用了提示，本局仍可得星，但不能上排行榜。确定使用？"};
inline constexpr Phrase confirm_daily_hint{
    "With a hint, you get no place on this day's leaderboard. Take it?",
    "用了提示，当天就不能上排行榜。确定使用？"};
inline constexpr Term rankings[] = {
    {"ranked", {"Ranked", "计入排行"}},
    {"hinted", {"Hint taken: not ranked", "用过提示：不计入排行"}},
    {"practice", {"Practice: not ranked", "练习：不计入排行"}},
    {"late", {"Too late: not ranked", "已过截止时间：不计入排行"}},
};
inline constexpr Phrase daily_once{
    "Only your first try of the day counts, even if you end it early.",
    "每天只计第一次挑战，提前结束也算。"};
inline constexpr Phrase daily_deadline{"This try counts if you finish it by {0}.",
                                       "在 {0} 前完成，这次挑战才计入排行。"};

inline constexpr Term match3_wins[] = {
    {"goals_met", {"goals met", "达成目标"}},
    {"higher_score", {"the higher score", "得分更高"}},
};

inline constexpr Term match3_draws[] = {
    {"tie", {"equal scores", "得分相同"}},
};

inline constexpr Term match3_actions[] = {
    {"swap", {"{0} swapped {1}.", "{0} 交换了 {1}。"}},
};

inline constexpr Term match3_refusals[] = {
    {"blocker", {"A blocker can't be swapped.", "障碍不能交换。"}},
    {"no_moves_left", {"You have no moves left.", "你的步数已用完。"}},
};

inline constexpr Term match3_pools[] = {{"duel", duel}};

}  // namespace inarow::terminal::say
