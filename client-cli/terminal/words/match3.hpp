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
inline constexpr Phrase score{"Score", "得分"};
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
inline constexpr Phrase fair_other_commitment{
    "Not fair: the server did not use the commitment that it promised.",
    "不公平：服务器没有使用它承诺的哈希。"};
inline constexpr Phrase fair_wrong_secret{
    "Not fair: the revealed secret does not fit the commitment.", "不公平：公开的密钥与承诺不符。"};

// The list of levels
inline constexpr Phrase levels_title{"Match-3 levels: {0} of {1} stars", "三消关卡：{0}/{1} 颗星"};
inline constexpr Phrase best{"best {0}", "最高 {0}"};
inline constexpr Term goal_names[] = {
    {"score", {"score", "得分"}},
    {"collect", {"collect", "收集"}},
    {"jelly", {"jelly", "果冻"}},
    {"blockers", {"blockers", "障碍"}},
};

}  // namespace inarow::terminal::say
