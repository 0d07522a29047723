#pragma once

#include "client-cli/terminal/words/phrase.hpp"

// The rules of fair play. What stands below a board fits one line of 80 columns.
namespace inarow::terminal::say {

// Pairing
inline constexpr Phrase no_seat_when_rated{
    "A rated seek can't name its seat: each goes to whoever has had it less often.",
    "计分约战不能指定先后手：谁得到某一方的次数较少，就轮到谁。"};
inline constexpr Phrase cooldown{
    "You called off or left several paired games. You can be paired again in {0}.",
    "你多次取消或中途离开配对的对局，{0}后才能再次配对。"};

// The first moves
inline constexpr Phrase unrated_so_far{"Nothing is rated until both players have moved.",
                                       "双方都走过棋之后，本局才计等级分。"};
inline constexpr Phrase first_swap_in{"Both must swap within {0}, or the duel is called off.",
                                      "双方须在 {0} 内各走一步，否则对战取消。"};
inline constexpr Phrase confirm_unrated_abort{"Call this game off? No rating changes.",
                                              "确定取消本局？等级分不变。"};
inline constexpr Phrase earns_a_wait{"{0} Doing so often delays pairing.",
                                     "{0}经常这样做，下次配对须等待。"};
inline constexpr Phrase rating_unchanged{"No rating has changed.", "等级分没有变化。"};

// Absence
inline constexpr Phrase may_call_off{"{0} has left. You may call the game off, unrated, or wait.",
                                     "{0} 已离开。你可以取消对局（不计分），也可以继续等。"};

// Offers that have closed
inline constexpr Phrase draw_declined{
    "Your offer was declined. You can offer a draw again after five moves each.",
    "对方拒绝了和棋。双方各再走五手后才能再次提和。"};
inline constexpr Phrase rematch_expired{"The offer of a rematch has expired.",
                                        "再来一局的邀请已过期。"};
inline constexpr Phrase own_rematch_closed{
    "No rematch: it was declined or has lapsed, or you began another game.",
    "再来一局的邀请已关闭：对方拒绝、邀请过期，或你已开始别的对局。"};
inline constexpr Phrase their_rematch_closed{
    "No rematch: it was withdrawn or has lapsed, or they began another game.",
    "再来一局的邀请已关闭：对方撤回、邀请过期，或对方已开始别的对局。"};

// Advice
inline constexpr Phrase weak_move{
    "This position is live in a rated game, so the computer plays a weak move.",
    "有计分对局正在下这个局面，所以电脑这一手只按最低难度走。"};

// Leaderboards
inline constexpr Phrase daily_resumed{"This is your unfinished first try of the day.",
                                      "这是你今天尚未完成的第一次挑战。"};
inline constexpr Phrase ranked_once_registered{
    "Your score is ranked once you register: inarow account register NAME",
    "注册后你的成绩即可上榜：inarow account register 名字"};
inline constexpr Phrase provisional_unranked{
    "Your rating is provisional (?), so it has no rank. Rated games settle it.",
    "你的等级分是暂定的（?），所以没有名次。多下计分对局即可确定。"};

// Commitments
inline constexpr Phrase fair_other_commitment{
    "Not fair: the server did not use the commitment that it promised.",
    "不公平：服务器没有使用它承诺的哈希。"};
inline constexpr Phrase fair_wrong_secret{
    "Not fair: the revealed secret does not fit the commitment.", "不公平：公开的密钥与承诺不符。"};

}  // namespace inarow::terminal::say
