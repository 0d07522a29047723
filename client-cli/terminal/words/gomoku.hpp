#pragma once

#include "client-cli/terminal/words/phrase.hpp"

// What five in a row says.
namespace inarow::terminal::say {

inline constexpr Phrase gomoku{"Five in a row", "五子棋"};
inline constexpr Term colors[] = {
    {"black", {"Black", "黑方"}},
    {"white", {"White", "白方"}},
};
inline constexpr Term rules[] = {
    {"freestyle", {"Freestyle", "无禁手"}}, {"standard", {"Standard", "标准（恰好五子）"}},
    {"renju", {"Renju", "连珠"}},           {"caro", {"Caro", "Caro"}},
    {"omok", {"Omok", "韩式五子棋"}},
};
inline constexpr Term rule_summaries[] = {
    {"freestyle", {"Five or more in a row win.", "五子或更多连成一线即胜。"}},
    {"standard", {"Exactly five in a row win; six do not.", "恰好五子连成一线才算胜，长连不算。"}},
    {"renju",
     {"Five in a row win. Black may not make an overline, two fours or two threes.",
      "连五获胜。黑方禁下长连、四四和三三。"}},
    {"caro",
     {"Exactly five win, unless both ends are blocked.", "恰好五子且两端未同时被堵才算胜。"}},
    {"omok",
     {"Exactly five win. Nobody may make two threes at once.", "恰好五子获胜，双方都禁下三三。"}},
};
inline constexpr Term openings[] = {
    {"pro", {"Pro", "Pro 开局"}},
    {"long_pro", {"Long Pro", "Long Pro 开局"}},
    {"swap", {"Swap", "三手交换"}},
    {"swap2", {"Swap2", "Swap2"}},
    {"soosyrv8", {"Soosyrv-8", "索索夫-8"}},
    {"taraguchi10", {"Taraguchi-10", "塔拉山口-10"}},
};
inline constexpr Term opening_summaries[] = {
    {"swap",
     {"Swap: one player places three stones, and the other picks a colour.",
      "三手交换：一方摆三子，另一方选择执黑或执白。"}},
    {"swap2",
     {"Swap2: one player places three stones, and the other picks a colour.",
      "Swap2：一方摆三子，另一方选择执黑或执白。"}},
    {"soosyrv8",
     {"Soosyrv-8: the colours may be swapped after stones 3 and 4.",
      "索索夫-8：第三手和第四手之后都可以交换黑白。"}},
    {"taraguchi10",
     {"Taraguchi-10: after each of stones 1 to 5, the other player picks a colour.",
      "塔拉山口-10：前五手每下一手，对方都可以重新选边。"}},
};

// Clocks
inline constexpr Phrase no_clock{"No clock", "不计时"};
inline constexpr Phrase clock_with_increment{"{0} + {1} a move", "{0}，每手加 {1}"};
inline constexpr Phrase clock_each{"{0} each", "每方 {0}"};
inline constexpr Phrase clock_per_move{"{0} a move", "每手 {0}"};
inline constexpr Phrase clock_one_day{"A day a move", "每手 1 天"};
inline constexpr Phrase clock_days{"{0} days a move", "每手 {0} 天"};

// Whose turn
inline constexpr Phrase your_turn{"Your turn: you are {0}.", "轮到你了：你是{0}。"};
inline constexpr Phrase color_to_move{"{0} to move.", "轮到{0}。"};
inline constexpr Phrase their_turn{"{0} to move: {1}.", "轮到{0}：{1}。"};
inline constexpr Phrase first_player{"Player 1", "玩家一"};
inline constexpr Phrase second_player{"Player 2", "玩家二"};
inline constexpr Phrase passed{"{0} passed.", "{0}停一手。"};

// An opening's steps. {0} of the first two is one of the others.
inline constexpr Phrase your_step{"Your turn: {0}.", "轮到你了：{0}。"};
inline constexpr Phrase their_step{"{1} must {0}.", "轮到 {1}：{0}。"};
inline constexpr Phrase step_place_stone{"place stone {0} ({1})", "下第 {0} 手（{1}）"};
inline constexpr Phrase step_in_area{"{0} on a marked point", "{0}，须在标出的点上"};
inline constexpr Phrase step_before_choice{"{0}; the other then picks a colour",
                                           "{0}，之后由对方选边"};
inline constexpr Phrase step_stones_left{"{0}, and {1} more", "{0}，之后再下 {1} 子"};
inline constexpr Phrase step_choose{"choose a colour", "选择执黑或执白"};
inline constexpr Phrase step_declared{"{0}; fifth stones for Black to offer: {1}",
                                      "{0}；黑方须提出 {1} 个打点"};
inline constexpr Phrase step_or_defer{"{0}, or add two stones and pass the choice",
                                      "{0}，或再下两子、让对方选边"};
inline constexpr Phrase step_or_declare{"{0}, or offer {1} fifth stones", "{0}，或提出 {1} 个打点"};
inline constexpr Phrase step_declare{"say how many fifth stones Black must offer",
                                     "声明黑方第五手的打点数"};
inline constexpr Phrase step_propose{"offer fifth stones, no two symmetrical ({0} to go)",
                                     "提出互不对称的第五手打点（还差 {0} 个）"};
inline constexpr Phrase step_keep{"keep one of the offered fifth stones",
                                  "从打点中保留一个作为第五手"};

// How to take a step, for the player who must
inline constexpr Phrase how_to_place{"Click a point, or type it, such as {0}, and press Enter.",
                                     "点击一个点，或输入坐标（如 {0}）再按回车。"};
inline constexpr Phrase keep_it_even{"Keep it even: your opponent may take either colour.",
                                     "请保持均势：对手可以任选黑白。"};
inline constexpr Phrase how_to_choose{
    "Press 1 for Black or 2 for White. {0} places the next stone.",
    "按 1 执黑，按 2 执白。下一手由{0}下。"};
inline constexpr Phrase how_to_defer{
    "Or press 3, place a white and a black stone, and your opponent picks.",
    "或按 3，再摆一白一黑两子，由对手选边。"};
inline constexpr Phrase how_to_offer_ten{
    "Or press 0 to stay Black for good: you mark ten points, and White keeps one.",
    "或按 0 确定执黑：你标出十个打点，由白方保留一个。"};
inline constexpr Phrase how_to_declare{
    "Press a number from 1 to 8. Your opponent then picks a colour.",
    "按 1 到 8 中的一个数字，之后由对手选边。"};
inline constexpr Phrase how_to_propose{
    "Pick points one by one. White keeps one of them as Black's next stone.",
    "逐个选点。白方会保留其中一个，作为黑方的下一手。"};
inline constexpr Phrase how_to_keep{"Pick the marked point that is worst for Black. You then move.",
                                    "从标出的点中选一个对黑方最不利的，然后轮到你落子。"};

// Keys
inline constexpr Phrase takeback{"takeback", "悔棋"};
inline constexpr Phrase draw{"draw", "和棋"};
inline constexpr Phrase pass{"pass", "停一手"};
inline constexpr Phrase take_color{"take {0}", "选{0}"};
inline constexpr Phrase defer{"add two stones", "再下两子"};
inline constexpr Phrase offer_fifths{"offer {0}", "{0} 打点"};
inline constexpr Phrase help_gomoku{
    "Arrow keys move the cursor, and Enter or Space places a stone. Or click a point, or type it: "
    "h8, then Enter.",
    "方向键移动光标，回车或空格落子。也可以点击，或输入坐标：h8，再按回车。"};

// The legend
inline constexpr Phrase mark_last{"last move", "最后一手"};
inline constexpr Phrase mark_line{"the winning line", "获胜连线"};
inline constexpr Phrase mark_forbidden{"forbidden", "禁手"};
inline constexpr Phrase mark_allowed{"allowed", "可落子"};
inline constexpr Phrase mark_candidate{"an offered fifth stone", "打点"};
inline constexpr Phrase mark_removed{"would be taken back", "将被悔掉"};

}  // namespace inarow::terminal::say
