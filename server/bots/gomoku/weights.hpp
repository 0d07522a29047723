#pragma once

#include <array>

// Fitted to self-play, and written, by tests/bots/tune_bot.cpp.
namespace inarow::bots::weights {

// For two of a point's four shapes: a row for the better, from `dead` to `open_four`.
using ByPair = std::array<int, 78>;
// For having any point with that threat.
using ByThreat = std::array<int, 11>;
// One to four along a line; two to four away, off its lines; further.
using ByNearness = std::array<int, 8>;

// clang-format off
inline constexpr ByPair for_mover{
    0,
    0,    0,
    0,    0,    0,
    0,    0,    1,    1,
    3,    3,    2,    6,    4,
    4,    4,    3,    6,    8,   12,
    6,    5,    1,    3,    9,   12,   19,
    4,    7,    5,    6,   13,   21,   19,   23,
   15,   17,   14,   12,   21,   28,   20,   37,   54,
   12,    6,   16,   25,   20,   55,   46,   57,   27,   -1,
   17,   23,   27,   32,   61,   78,   89,   69,  137,   84,  105,
   28,   28,   28,   39,   60,   71,   82,   82,  116,  128,  119,  133,
};
inline constexpr ByPair for_waiter{
    0,
    0,    0,
    0,    0,    0,
    1,    1,    1,    2,
    2,    3,    1,    6,    6,
    3,    1,    2,    5,    7,    8,
    6,    4,    1,    3,    6,   14,   14,
    4,    6,    3,    7,   14,   19,   19,   22,
   13,   12,   11,   13,   21,   33,   24,   36,   46,
    7,   -1,   14,   25,   16,   40,   43,   49,   21,   48,
   19,   23,   22,   37,   58,   81,   69,   87,  180,  162,  143,
   66,   51,   52,   91,  105,  103,   89,  148,  102,   46,   67,   97,
};
inline constexpr ByThreat mover_has{
   40,   10,   19,    2,   49,  -23,   -5,    7,    7,    0,    0,
};
inline constexpr ByThreat waiter_has{
  -10,  -10,   -7,   -4,   21,   13,  -34,  -34,   87,   66,    0,
};
inline constexpr ByPair to_take{
  -24,
  -22,  -16,
  -21,    1,    7,
  -14,   -5,    2,  -14,
    6,   10,   19,    5,   30,
   10,   12,   43,   27,   63,   88,
   25,   29,   78,   49,   85,   98,  112,
   10,   18,   53,   37,   71,   96,  115,   79,
   42,   44,  110,  111,  182,  195,  186,  163,  347,
   79,   77,  167,  133,  208,  215,  202,  179,  358,  386,
   89,   59,  140,  103,  160,  171,  159,  142,  261,  303,  343,
  133,  134,  135,  172,  246,  285,  323,  323,  446,  495,  433,  523,
};
inline constexpr ByPair to_deny{
  -17,
  -18,  -22,
  -18,   -7,  -21,
  -14,  -24,  -22,  -34,
   -6,  -13,   -6,   -9,   17,
    3,  -16,    3,   -2,   32,   46,
   23,   17,   26,   21,   47,   59,   62,
    4,    7,   28,   20,   56,   67,   69,   81,
   46,   47,   80,   79,  102,  138,  130,  127,  173,
   71,   73,  137,  123,  154,  168,  174,  158,  170,  165,
   68,   61,  118,  129,  175,  177,  178,  168,  281,  283,  210,
  175,  158,  219,  228,  268,  265,  272,  220,  335,  371,  305,  379,
};
inline constexpr ByNearness near_own_stone{
   20,   -6,  -47,  -18,   48,   15,  -21,  -44,
};
inline constexpr ByNearness near_rival_stone{
   33,    2,   -7,    8,   13,    8,   -5,  -50,
};
// clang-format on

}  // namespace inarow::bots::weights
