#pragma once

#include "client-cli/terminal/words/phrase.hpp"

// What puzzles say.
namespace inarow::terminal::say::puzzle {

// The command
inline constexpr Phrase about{"Find the forced win in five-in-a-row puzzles",
                              "做五子棋杀法题，找出必胜着法"};
inline constexpr Phrase flag_id{"A puzzle's id. By default, one near your rating",
                                "题目编号。默认选一道与你等级分相近的题"};
inline constexpr Phrase flag_daily{"The puzzle of the day, in freestyle or renju",
                                   "每日一题（无禁手或连珠）"};
inline constexpr Phrase flag_missed{"The wins that you missed in public games",
                                    "你在公开对局中错失的胜机"};

// Keys
inline constexpr Phrase button{"Puzzles", "做题"};
inline constexpr Phrase key{"puzzles", "做题"};
inline constexpr Phrase give_up{"solution", "看答案"};
inline constexpr Phrase next{"next puzzle", "下一题"};
inline constexpr Phrase again{"try again", "再试一次"};
inline constexpr Phrase try_it{"try it", "试一试"};
inline constexpr Phrase confirm_give_up{"Give up? It lowers your puzzle rating.",
                                        "要放弃吗？做题等级分会下降。"};
inline constexpr Phrase help{
    "Find a win that no defence can stop. Any move that keeps it is right. In a rated puzzle, your "
    "first wrong move or giving up counts as a loss.",
    "找出对方无法防守的胜法，能保持必胜的着法都算对。计分的题目中，第一次走错或放弃即算失败。"};

// The panel
inline constexpr Phrase title{"Puzzle {0}", "题目 {0}"};
inline constexpr Phrase task{"{0} to move and win", "{0}先行取胜"};
inline constexpr Phrase difficulty{"Difficulty {0}", "难度 {0}"};
inline constexpr Phrase own_rating{"Your rating {0}", "你的等级分 {0}"};
inline constexpr Phrase unrated{"This try is not rated", "本次不计分"};

// How it goes
inline constexpr Phrase begin{"Find the winning move for {0}.", "请找出{0}的制胜着法。"};
inline constexpr Phrase right{"{0} is right. {1} answers {2}. Go on.",
                              "{0} 正确。{1}应以 {2}，请继续。"};
inline constexpr Phrase wrong{"{0} is wrong: no forced win was found after it. Try again.",
                              "{0} 不对：此后找不到必胜着法。请再试。"};
inline constexpr Phrase solved{"Solved!", "解出来了！"};
inline constexpr Phrase given_up{"This is the solution.", "这是答案。"};

// Refusals
inline constexpr Phrase unknown{"The server has no such puzzle.", "服务器上没有这道题。"};
inline constexpr Phrase none_left{"No puzzle of that kind is left for you.",
                                  "这一类题目已经没有可做的了。"};
inline constexpr Phrase no_win{"The server can't prove a win in that position.",
                               "服务器无法证明该局面必胜。"};

}  // namespace inarow::terminal::say::puzzle
