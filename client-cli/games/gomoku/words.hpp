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

// Whose turn
inline constexpr Phrase your_turn{"Your turn: you are {0}.", "轮到你了：你是{0}。"};
inline constexpr Phrase color_to_move{"{0} to move.", "轮到{0}。"};
inline constexpr Phrase their_turn{"{0} to move: {1}.", "轮到{0}：{1}。"};
inline constexpr Phrase first_player{"Player 1", "玩家一"};
inline constexpr Phrase second_player{"Player 2", "玩家二"};
inline constexpr Phrase swapped_colors{"{0} swapped, and now plays {1}.",
                                       "{0} 选择交换，改执{1}。"};
inline constexpr Phrase kept_color{"{0} did not swap, and plays {1}.", "{0} 不交换，执{1}。"};
inline constexpr Phrase deferred{"{0} adds two stones, and passes the choice of colour back.",
                                 "{0} 再摆两子，由对方选择执黑或执白。"};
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

// Help
inline constexpr Phrase about_gomoku{
    "Five in a row, against the computer, a friend or at one keyboard",
    "五子棋：与电脑对弈、与朋友联机，或两人同机对弈"};
inline constexpr Phrase flag_rule{"freestyle (the default), standard, renju, caro or omok",
                                  "freestyle（默认）、standard、renju、caro 或 omok"};
inline constexpr Phrase flag_size{"Lines on the board: 9 to 20, by default 15",
                                  "棋盘路数：9 到 20，默认 15"};
inline constexpr Phrase flag_opening{
    "free (the default), pro, long_pro, swap, swap2, soosyrv8 or taraguchi10. With --quick "
    "--rated, by default taraguchi10 for renju and else swap2",
    "free（默认）、pro、long_pro、swap、swap2、soosyrv8 或 taraguchi10。用 --quick --rated "
    "时，连珠默认 taraguchi10，其他默认 swap2"};
inline constexpr Phrase flag_setup{"Moves already played, such as \"h8 i9 j10\"",
                                   "已下的着法，如 \"h8 i9 j10\""};

// The lobby
inline constexpr Phrase field_opening{"Opening", "开局"};
inline constexpr Phrase free_opening{"Free", "自由开局"};

// Fair play
inline constexpr Phrase balanced_opening{"Rated pairing uses a balanced opening.",
                                         "计分配对使用平衡开局。"};
inline constexpr Phrase absence_waits{"{0} is away. That counts only once it is their turn.",
                                      "{0} 已离开。轮到对方时才开始计算离开的时间。"};

// Analysis
inline constexpr Phrase missed_win{"a missed win. {0} could win by {1}.",
                                   "错失胜机。{0}本可这样取胜：{1}。"};
inline constexpr Phrase losing_move{"the losing move. {0} now wins by {1}.",
                                    "败着。{0}可这样取胜：{1}。"};
inline constexpr Phrase losing_move_for{"the losing move; {2} was better. {0} now wins by {1}.",
                                        "败着，{2} 更好。{0}可这样取胜：{1}。"};
inline constexpr Phrase rule_assumed{
    "The record names no rule that is known, so it counts as freestyle.",
    "棋谱没有注明已知的规则，按无禁手分析。"};
inline constexpr Phrase mark_better{"a better move", "更好的一手"};
inline constexpr Phrase mark_win{"the forced win", "必胜着法"};
inline constexpr Phrase mark_played{"played instead", "实际着法"};

inline constexpr Term gomoku_wins[] = {
    {"five", {"five in a row", "连成五子"}},
};

inline constexpr Term gomoku_draws[] = {
    {"board_full", {"the board is full", "棋盘已满"}},
    {"passes", {"both passed", "双方连续停着"}},
};

inline constexpr Term gomoku_actions[] = {
    {"place", {"{0} played {1}.", "{0} 下在 {1}。"}},
    {"pass", {"{0} passed.", "{0} 停一手。"}},
    {"choose", {"{0} chose {1}.", "{0} 选择执{1}。"}},
    {"defer", {"{0} will place two more stones.", "{0} 选择再下两子。"}},
    {"declare", {"{0} declared {1}.", "{0} 声明打点数为 {1}。"}},
    {"propose", {"{0} proposed {1}.", "{0} 打点 {1}。"}},
    {"keep", {"{0} kept {1}.", "{0} 保留 {1}。"}},
};

inline constexpr Term gomoku_refusals[] = {
    {"overline", {"Forbidden: it makes six or more in a row.", "禁手：长连。"}},
    {"double_four", {"Forbidden: it makes two fours at once.", "禁手：四四。"}},
    {"double_three", {"Forbidden: it makes two open threes at once.", "禁手：三三。"}},
    {"wrong_step", {"That is not what this step asks for.", "这一步不能这样做。"}},
    {"outside_area", {"This stone must go on a marked point.", "这一手必须下在标出的点上。"}},
    {"bad_count", {"That number can't be declared.", "不能声明这个打点数。"}},
    {"equivalent", {"That is symmetrical to a stone already offered.", "这个点与已有的打点对称。"}},
    {"not_proposed", {"Keep one of the offered stones.", "只能保留已提出的打点。"}},
    {"unbalanced_opening",
     {"Rated quick pairing needs a balanced opening. Leave out --opening, or name one with a swap.",
      "计分的快速配对须用平衡开局。请去掉 --opening，或指定一种可交换的开局。"}},
};

}  // namespace inarow::terminal::say
