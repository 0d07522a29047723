#pragma once

#include "client-cli/terminal/words/phrase.hpp"

// What the analysis of a finished game says.
namespace inarow::terminal::say {

inline constexpr Phrase analyse{"analyse", "分析"};
inline constexpr Phrase next_mark{"next mark", "下一处"};
inline constexpr Phrase previous_mark{"previous", "上一处"};
inline constexpr Phrase analysing{"Analysing...", "正在分析……"};
inline constexpr Phrase no_marks{"No missed win or losing move was found.",
                                 "没有发现错失的胜机或败着。"};
inline constexpr Phrase mark_place{"Mark {0} of {1}: {2}", "第 {0}/{1} 处：{2}"};
inline constexpr Phrase numbered_mark{"{0}. {1} ({2}): {3}", "{0}. {1}（{2}）：{3}"};
inline constexpr Phrase not_analysable{"Only five in a row on 9x9 to 20x20 can be analysed.",
                                       "只能分析 9x9 到 20x20 的五子棋。"};
inline constexpr Phrase game_heading{"Game {0}", "第 {0} 局"};
inline constexpr Phrase help_analysis{
    "Analysis marks a missed win with ? and the move that lost with ??. The forced win is "
    "numbered on the board, 1 to 9 and then from a. At a missed win, the stone that was played is "
    "left off.",
    "分析用 ? 标出错失的胜机，用 ?? 标出败着。必胜着法在棋盘上按 1 到 9、再从 a "
    "起编号。在错失胜机处，实际下的那一子不显示。"};

}  // namespace inarow::terminal::say
