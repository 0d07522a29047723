#pragma once

#include "client-cli/terminal/words/phrase.hpp"

// The server's refusals. One that is not here, such as bad_request, keeps the server's own words.
namespace inarow::terminal::say {

inline constexpr Phrase refused_at{"{0}: {1}", "{0}：{1}"};
inline constexpr Term codes[] = {
    {"unauthorized", {"The passcode is wrong or missing.", "口令错误或缺失。"}},
    {"not_found", {"The server has no such game or level.", "服务器上没有这局对局或这个关卡。"}},
    {"not_seated", {"You have no seat in this game.", "你不是这局的对局者。"}},
    {"match_full", {"Both seats are taken.", "座位已满。"}},
    {"not_playing", {"The game has not begun, or is over.", "对局尚未开始或已经结束。"}},
    {"not_your_turn", {"It is not your turn.", "还没轮到你。"}},
    {"stale", {"The game changed meanwhile. Look again.", "局面已经变化，请再看一下。"}},
    {"off_board", {"That is off the board.", "超出了棋盘。"}},
    {"occupied", {"That point is taken.", "这里已经有子了。"}},
    {"not_adjacent", {"Only tiles side by side can be swapped.", "只能交换相邻的方块。"}},
    {"no_match", {"That swap makes no line of three.", "这样交换连不成三个。"}},
    {"interrupted",
     {"The connection ended before the server answered, so this may or may not have been done.",
      "服务器应答前连接已断开，操作可能已生效，也可能没有。"}},
    {"unavailable",
     {"The server can't do that at present. Try again later.", "服务器暂时无法处理，请稍后再试。"}},
};

// The reasons of the code "forbidden".
inline constexpr Term reasons[] = {
    {"own_offer", {"You can't answer your own offer.", "不能回应自己的请求。"}},
    {"not_own_offer", {"Only whoever made an offer can withdraw it.", "只能撤回自己的请求。"}},
    {"offer_open", {"Another offer is still open.", "还有一个请求未处理。"}},
    {"too_many_offers",
     {"You have asked that often enough in this position.", "在这个局面下请求的次数太多了。"}},
    {"nothing_to_take_back", {"You have no move to take back.", "没有可以悔的棋。"}},
    {"not_offered", {"This game has no such offer.", "这局不支持这种请求。"}},
    {"no_rematch", {"This game can't have a rematch.", "这局不能再来一局。"}},
    {"too_late",
     {"It is too late for that: both players have moved.", "双方都已走棋，不能再这样做。"}},
    {"no_claim", {"This game can't be claimed.", "这局不能因对方离开而判定。"}},
    {"opponent_present",
     {"Your opponent has not been away long enough.", "对手离开的时间还不够长。"}},
    {"no_hints", {"This game gives no hints.", "这局没有提示。"}},
    {"rated", {"A rated game has no takebacks or hints.", "计分对局不能悔棋，也没有提示。"}},
    {"own_seek", {"That seek is your own.", "这是你自己的约战。"}},
    {"draw_declined",
     {"No new draw offer until five moves each after your last one.",
      "上次提和之后，双方各走五手才能再次提和。"}},
    {"in_play",
     {"That position is live in a rated or ranked game, so the server gives no advice.",
      "有计分或计入排行的对局正在下这个局面，服务器不提供帮助。"}},
    {"name_taken",
     {"That name belongs to an account, looks like one's, or was deleted in the last 30 days.",
      "这个名字已被注册、与某个账号的名字过于相似，或在 30 天内刚被注销。"}},
    {"name_reserved",
     {"That name is reserved: it could pass for the staff or the computer.",
      "这个名字是保留的：它可能被误认为管理人员或电脑。"}},
    {"has_account",
     {"You have an account already, and its name is fixed.", "你已有账号，账号的名字不能更改。"}},
    {"account_needed",
     {"That needs an account: inarow account register NAME",
      "需要账号：inarow account register 名字"}},
    {"banned", {"You are banned from this server.", "你已被这个服务器封禁。"}},
    {"challenges_off", {"That player takes no challenges.", "这位玩家不接受挑战。"}},
    {"blocked",
     {"You have blocked that player. Unblock them first.", "你已拉黑这位玩家，请先取消拉黑。"}},
    {"too_many_followed",
     {"You follow too many players. Unfollow one first.", "关注的人太多了，请先取消一位。"}},
    {"too_many_blocked",
     {"You have blocked too many players. Unblock one first.", "拉黑的人太多了，请先取消一位。"}},
    {"too_many_muted",
     {"You have muted too many players. Unmute one first.", "屏蔽的人太多了，请先取消一位。"}},
    {"muted", {"The operator has muted you.", "你已被管理员禁言。"}},
    {"chat_off", {"This server has no chat.", "这个服务器没有开放聊天。"}},
    {"own_report", {"You can't report yourself.", "不能举报自己。"}},
    {"bot",
     {"That is one of the server's own bots, or you are a bot: the lobby's seeks are for people.",
      "对方是服务器自带的电脑棋手，或者你是程序：大厅的约战只面向真人。"}},
    {"rated_bot",
     {"A game between a person and a bot can't be rated.", "真人与程序之间的对局不能计分。"}},
    {"not_their_game",
     {"That player takes no challenges in this game.", "这位玩家不接受这种游戏的挑战。"}},
    {"not_in_match",
     {"That player neither played nor wrote in that game.",
      "这位玩家没有参加这局对局，也没有在其中发言。"}},
    {"not_organiser", {"Only the organiser can do that.", "只有组织者可以这样做。"}},
    {"not_moderator",
     {"That is for moderators, or needs the admin token.", "这需要管理员身份或管理令牌。"}},
    {"removed",
     {"The organiser has removed you from this tournament.", "你已被组织者移出这场比赛。"}},
    {"no_bots", {"This tournament is not for bots.", "这场比赛不接受程序参赛。"}},
    {"too_few_players", {"It takes two players to start.", "至少要有两位选手才能开始。"}},
    {"started", {"The tournament has started already.", "比赛已经开始了。"}},
    {"round_in_play", {"A game of this round has no result yet.", "本轮还有对局没有结果。"}},
    {"no_round", {"There is no other round to start.", "没有下一轮了。"}},
    {"too_long", {"It has grown too long to take any more.", "记录已经过长，不能再添加。"}},
    {"invitation_needed",
     {"New players need this server's invitation code: add --invitation CODE. If you have an "
      "account: inarow account login NAME",
      "新玩家需要邀请码：请加上 --invitation 邀请码。已有账号请运行：inarow account login 名字"}},
    {"address_banned",
     {"No new players may come from your address for now. If you have an account: inarow account "
      "login NAME",
      "你的网络地址暂时不能创建新玩家。已有账号请运行：inarow account login 名字"}},
};

// Why a session has ended for good.
inline constexpr Term sign_outs[] = {
    {"logout", {"You were logged out from elsewhere.", "你已在别处退出登录。"}},
    {"password",
     {"You were logged out, because your password was changed.", "密码已更改，你已退出登录。"}},
    {"deleted", {"Your account was deleted.", "你的账号已被删除。"}},
    {"banned", {"You are banned from this server.", "你已被这个服务器封禁。"}},
};
inline constexpr Phrase signed_out{"You were logged out: {0}.", "你已退出登录：{0}。"};
inline constexpr Phrase stranger{"This profile is not known at this server.",
                                 "这个服务器不认识此身份。"};
inline constexpr Phrase wrong_login{"The name or the password is wrong.", "名字或密码错误。"};
inline constexpr Phrase wrong_code{
    "The name or the recovery code is wrong. A code works once: if an earlier try was cut off, log "
    "in with the new password.",
    "名字或恢复码错误。恢复码只能用一次：如果上次尝试中途断开，请用新密码登录。"};

// These come before the server's own words, which name the field or the limit.
inline constexpr Phrase bad_request{"The server refused: {0}", "服务器拒绝了请求：{0}"};
inline constexpr Phrase rate_limited{"Over a limit of the server: {0}", "超出了服务器的限制：{0}"};

}  // namespace inarow::terminal::say
