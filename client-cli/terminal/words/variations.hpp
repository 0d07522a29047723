#pragma once

#include "client-cli/terminal/words/phrase.hpp"

// What a replay says of a record's variations, comments and marks.
namespace inarow::terminal::say {

inline constexpr Phrase next_variation{"variation", "换变化"};
inline constexpr Phrase last_branch{"branch", "回分支点"};
inline constexpr Phrase main_line{"main line", "主线"};
inline constexpr Phrase more_notes{"more", "翻页"};
inline constexpr Phrase continuations{"Next, {0} of {1}:", "后续 {0}/{1}："};
inline constexpr Phrase in_variation{"(variation)", "（变化）"};
inline constexpr Phrase no_move{"no move", "无着"};
inline constexpr Phrase marks_listed{"Marks:", "标记："};
inline constexpr Phrase page_place{"c: page {0} of {1}", "c：第 {0}/{1} 页"};
inline constexpr Phrase stones_set_up{"Stones were set up.", "摆子。"};
inline constexpr Phrase note_step{"No move.", "未落子。"};
inline constexpr Phrase no_study{"The server has no such study.", "服务器上没有这份研究。"};
inline constexpr Phrase help_variations{
    "Where a position has several continuations, Tab picks the next and Right plays it; 1 to 9 "
    "play one at once.",
    "局面有多个后续时，Tab 选下一个，右键走出；按 1 到 9 直接走出。"};

}  // namespace inarow::terminal::say
