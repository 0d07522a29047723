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
    0,    0,    1,    0,
    3,    2,    3,    4,    5,
    8,    5,    2,    4,   10,    2,
    4,    6,   -1,    6,   12,   14,   11,
    4,    7,    5,   10,   18,   21,   24,   27,
   14,   19,   17,   17,   23,   28,   11,   30,   21,
   14,    4,   12,   24,   24,   57,   38,   39,    9,  -14,
   21,   31,   27,   34,   69,   81,   90,   55,  118,   99,  105,
   28,   28,   28,   39,   60,   71,   82,   82,  116,  128,  119,  133,
};
inline constexpr ByPair for_opponent{
    0,
    0,    0,
    0,    0,    0,
    0,    1,    1,    2,
    2,    2,    1,    4,    6,
    6,    3,    1,    3,    8,   -1,
    3,    4,    1,    6,    8,   13,    8,
    4,    7,    3,    9,   16,   19,   20,   27,
   14,   13,   13,   18,   24,   31,   17,   41,   25,
    6,   -6,   11,   29,   30,   52,   45,   44,    0,   36,
   23,   27,   26,   38,   71,   71,   78,   82,  183,  187,  131,
   65,   44,   58,   88,  106,  121,   93,  109,   23,   55,   22,   85,
};
inline constexpr ByThreat mover_has{
   42,   12,   40,    1,   81,   10,   -5,   10,    4,    0,    0,
};
inline constexpr ByThreat opponent_has{
  -12,  -12,    0,   -4,   51,   26,  -38,  -33,   91,   71,    0,
};
inline constexpr ByPair to_take{
  -12,
  -16,   -7,
  -19,    0,   -9,
   -4,   -2,   -3,   -7,
    7,   16,   17,   17,   40,
   13,   22,   44,   36,   69,   75,
   33,   39,   77,   56,   84,   91,   89,
   20,   26,   54,   46,   83,  105,  104,   86,
   52,   48,  115,  105,  175,  184,  179,  136,  355,
   89,   87,  171,  124,  195,  202,  175,  147,  273,  313,
   88,   73,  133,   96,  140,  154,  123,  126,  217,  245,  343,
  133,  134,  135,  172,  246,  285,  323,  323,  446,  495,  433,  523,
};
inline constexpr ByPair to_deny{
  -10,
   -7,  -10,
   -7,    0,  -12,
  -10,  -11,   -9,  -28,
    8,   -1,   -2,  -12,    1,
    5,   -2,    2,    1,   21,   48,
   24,   21,   17,    9,   33,   39,   34,
   12,   11,   27,   21,   42,   56,   65,   59,
   49,   41,   76,   78,   94,  128,  122,  131,  174,
   68,   65,  129,  120,  155,  159,  151,  139,  129,  100,
   59,   56,  115,  120,  149,  179,  183,  164,  297,  227,  171,
  164,  130,  215,  217,  255,  286,  268,  228,  339,  333,  296,  379,
};
inline constexpr ByNearness near_own_stone{
   20,   -5,  -36,  -23,   34,    9,  -17,  -40,
};
inline constexpr ByNearness near_rival_stone{
   33,   10,   -8,    0,    8,    8,   -6,  -44,
};
// clang-format on

}  // namespace inarow::bots::weights
