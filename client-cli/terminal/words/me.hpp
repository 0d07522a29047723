#pragma once

#include "client-cli/terminal/words/phrase.hpp"

// What is said of a player's own games, of challenges, and of whom they follow or block.
namespace inarow::terminal::say {

// Commands and flags
inline constexpr Phrase about_players{"Find, follow, block and report players",
                                      "查找、关注、拉黑和举报玩家"};
inline constexpr Phrase about_search{"List the accounts whose names begin so",
                                     "列出名字以此开头的账号"};
inline constexpr Phrase about_related{"List whom you follow or have blocked",
                                      "列出你关注或拉黑的玩家"};
inline constexpr Phrase about_follow{"See in the lobby when a player is online",
                                     "在大厅查看这位玩家是否在线"};
inline constexpr Phrase about_unfollow{"Stop following a player", "取消关注"};
inline constexpr Phrase about_block{"No pairing, challenges or chat with a player, who is not told",
                                    "不再与这位玩家配对，也不接收其挑战和发言；对方不会得知"};
inline constexpr Phrase about_unblock{"Stop blocking a player", "取消拉黑"};
inline constexpr Phrase flag_name_start{"The start of a name", "名字的开头"};
inline constexpr Phrase flag_other_player{"An account's name, or a player id", "账号名或玩家编号"};
inline constexpr Phrase flag_challenge{
    "Offer the game to this player alone, also if they are offline",
    "只向这位玩家发起挑战，对方离线时也可以"};

// Your games
inline constexpr Phrase own_games_title{"Your games: {0}", "你的对局：{0}"};
inline constexpr Phrase is_your_turn{"your turn", "轮到你"};
inline constexpr Phrase is_their_turn{"their turn", "轮到对方"};
inline constexpr Phrase is_unfinished{"unfinished", "未完成"};
inline constexpr Phrase is_invitation{"invitation", "等待加入"};
inline constexpr Phrase is_over{"over", "已结束"};
inline constexpr Phrase with_offer{"{0}, {1}", "{0}，{1}"};
inline constexpr Term rival_offers[] = {
    {"takeback", {"takeback asked", "对方请求悔棋"}},
    {"draw", {"draw offered", "对方提和"}},
    {"rematch", {"rematch offered", "对方想再来一局"}},
};
inline constexpr Phrase you_offered{"you offered {0}", "你已提议{0}"};
inline constexpr Phrase time_left{"{0} left", "剩 {0}"};
inline constexpr Phrase dismiss{"dismiss", "清除"};
inline constexpr Phrase next_turn{"next", "下一局"};
inline constexpr Phrase invitation_lasts{
    "The invitation stays open for 14 days, also after you quit.",
    "邀请保留 14 天，退出后仍然有效。"};

// News
inline constexpr Phrase game_begun{"Your game with {0} has begun.", "你与 {0} 的对局已开始。"};
inline constexpr Phrase your_turn_against{"It is your turn against {0}.",
                                          "与 {0} 的对局轮到你了。"};
inline constexpr Phrase game_ended{"Your game with {0} is over: {1}.",
                                   "你与 {0} 的对局已结束：{1}。"};
inline constexpr Phrase rival_offered{"{0} offers {1}.", "{0} 提议{1}。"};
inline constexpr Phrase challenged{"{0} challenges you: {1}.", "{0} 向你挑战：{1}。"};
inline constexpr Phrase press_to_play{"{0} Press ] to play.", "{0}按 ] 前往。"};
inline constexpr Phrase press_to_see{"{0} Press [ to see.", "{0}按 [ 查看。"};
inline constexpr Phrase see_news{"see", "查看"};

// Your seeks
inline constexpr Phrase own_seeks_title{"Your seeks: {0}", "你的约战：{0}"};
inline constexpr Phrase to_anyone{"to anyone", "任何人"};
inline constexpr Phrase to_player{"to {0}", "挑战 {0}"};
inline constexpr Term seek_endings[] = {
    {"declined", {"declined", "对方已拒绝"}},
    {"declined_busy", {"declined: too busy", "对方已拒绝：正忙"}},
    {"declined_options", {"declined: not with these rules", "对方已拒绝：不下这种规则"}},
    {"declined_clock", {"declined: not with this clock", "对方已拒绝：不接受这种用时"}},
    {"declined_rated", {"declined: not for these stakes", "对方已拒绝：计分方式不合"}},
    {"expired", {"expired", "已过期"}},
    {"away", {"withdrawn: you were away", "已撤回：你曾离线"}},
    {"playing", {"withdrawn: a game began", "已撤回：你已开始别的对局"}},
    {"cooldown", {"withdrawn: you quit a game", "已撤回：你中途退出了对局"}},
    {"unplayable", {"could not be started", "无法开局"}},
};
inline constexpr Phrase seek_ended{"Your seek is closed ({0}).", "你的约战已关闭（{0}）。"};
inline constexpr Phrase challenge_ended{"Your challenge to {0} is closed ({1}).",
                                        "你向 {0} 发起的挑战已关闭（{1}）。"};
inline constexpr Phrase seek_lasts{"It stays open for 14 days, also after you quit.",
                                   "它保留 14 天，退出后仍然有效。"};
inline constexpr Phrase seeks_kept{
    "Days-per-move seeks that stay open: {0}. To see or cancel them: inarow lobby",
    "仍有 {0} 个按天计时的约战有效。查看或取消：inarow lobby"};

// Challenges
inline constexpr Phrase challenges_title{"Challenges to you: {0}", "收到的挑战：{0}"};
inline constexpr Phrase challenge{"challenge", "挑战"};
inline constexpr Phrase challenge_title{"Challenge {0}", "挑战 {0}"};
inline constexpr Phrase challenge_explained{
    "Only {0} sees your challenge, also if they come online later.",
    "只有 {0} 能看到你的挑战，对方稍后上线也能看到。"};
inline constexpr Phrase needs_two_accounts{
    "A rated game needs two accounts, both people's or both bots'.",
    "计分对局要求双方都有账号，且同为真人或同为程序。"};
inline constexpr Phrase turn_challenges_on{"allow challenges", "允许挑战"};
inline constexpr Phrase turn_challenges_off{"refuse challenges", "禁止挑战"};
inline constexpr Phrase challenges_are_on{"Others can challenge you.", "别人可以向你挑战。"};
inline constexpr Phrase challenges_are_off{"Nobody can challenge you.", "别人不能向你挑战。"};

// Other players
inline constexpr Phrase following_title{"Followed players online: {0}", "在线的关注玩家：{0}"};
inline constexpr Phrase is_online{"online", "在线"};
inline constexpr Phrase is_playing{"playing", "对局中"};
inline constexpr Phrase is_offline{"offline", "离线"};
inline constexpr Phrase is_blocked{"blocked", "已拉黑"};
inline constexpr Phrase follow{"follow", "关注"};
inline constexpr Phrase unfollow{"unfollow", "取消关注"};
inline constexpr Phrase block{"block", "拉黑"};
inline constexpr Phrase unblock{"unblock", "取消拉黑"};
inline constexpr Phrase now_following{"You follow {0}.", "你已关注 {0}。"};
inline constexpr Phrase now_unfollowed{"You no longer follow {0}.", "已取消关注 {0}。"};
inline constexpr Phrase now_blocked{"You have blocked {0}, who is not told.",
                                    "你已拉黑 {0}，对方不会得知。"};
inline constexpr Phrase now_unblocked{"{0} is no longer blocked.", "已取消拉黑 {0}。"};

// Searching
inline constexpr Phrase find_player{"Find a player", "查找玩家"};
inline constexpr Phrase search{"find", "查找"};
inline constexpr Phrase search_label{"Name: ", "名字："};
inline constexpr Phrase leave_search{"Esc back", "Esc 返回"};
inline constexpr Phrase help_search{
    "Type the start of a name. Enter opens the profile, to challenge or follow.",
    "输入名字的开头。回车打开资料，可挑战或关注。"};
inline constexpr Phrase nobody_found{"No account's name begins so.", "没有以此开头的账号。"};
inline constexpr Phrase nobody_related{"You follow nobody, and have blocked nobody.",
                                       "你没有关注或拉黑任何人。"};

}  // namespace inarow::terminal::say
