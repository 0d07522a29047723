#include <gmock/gmock.h>

#include "server/accounts/password.hpp"
#include "server/accounts/player_name.hpp"

namespace inarow::accounts {
namespace {

TEST(Names, ThatDifferInCaseWidthSpacesOrInvisibleCharactersAreOne) {
  for (const char* twin :
       {"PLAYER1", "ｐｌａｙｅｒ１", "play er1", "play\u200Ber1", "player\u00AD1", "player1\u3164",
        "player1\u2800", "ℙlayer¹", "player\u20031"}) {
    EXPECT_EQ(name_key(twin), "player1") << twin;
  }
  EXPECT_EQ(name_key("STRASSE"), name_key("Straße"));
  EXPECT_EQ(name_key("ΟΔΟΣ"), name_key("οδος"));
  EXPECT_EQ(name_key("E\u0301te\u0301"), name_key("été"));
  EXPECT_NE(name_key("ete"), name_key("été"));
}

bool look_alike(const char* one, const char* other) {
  const auto skeletons = skeletons_of(other);
  return std::ranges::find_first_of(skeletons, skeletons_of(one)) != skeletons.end();
}

TEST(Names, ThatLookAlikeShareASkeleton) {
  for (const char* twin :
       {"\u0441hampion", "champi\u03bfn", "CHAMPI0N", "\u03f2hampion", "charnpion"}) {
    EXPECT_TRUE(look_alike(twin, "champion")) << twin;
  }
  EXPECT_TRUE(look_alike("\u0421\u041d\u0410\u041c\u0420ION", "CHAMPION"));
  EXPECT_TRUE(look_alike("pIayer", "player"));
  EXPECT_TRUE(look_alike("p1ayer", "Player"));
  EXPECT_FALSE(look_alike("champions", "champion"));
  EXPECT_FALSE(look_alike("чемпион", "champion"));
  EXPECT_FALSE(look_alike("player2", "player3"));
  EXPECT_FALSE(look_alike("été", "ete"));
}

TEST(Names, ThatPassForTheStaffOrABotAreRefused) {
  for (const char* name : {"admin",
                           "Moderator",
                           "Computer",
                           "Bot 3",
                           "bot3",
                           "B0T 8",
                           "Bot \u0417",
                           "Bot l",
                           "Computer (level 3)",
                           "inarow staff",
                           "系统管理员",
                           "\u0430dmin",
                           "adm1n",
                           "a d m i n",
                           "[Staff]",
                           "admin_2",
                           "player1 (moderator)",
                           "管理员",
                           "电脑",
                           "Deleted player"}) {
    EXPECT_EQ(account_name(name).error().reason, "name_reserved") << name;
    EXPECT_EQ(guest_name(name, "Ab3dEfgh").error().reason, "name_reserved") << name;
  }
  EXPECT_TRUE(guest_name("bot", "Ab3dEfgh-bot"));
  EXPECT_FALSE(guest_name("Bot 3", "Ab3dEfgh-bot"));
  EXPECT_FALSE(account_name("gu\u0435st-Ab3d"));
}

TEST(Names, HonestOnesPassInAnyScript) {
  for (const char* name : {"badminton", "robot", "Computer Club", "五子棋", "ごもく太郎", "오목",
                           "Игрок", "παίκτης", "لاعب", "खिलाड़ी", "Tokyo東京", "người chơi", "42"}) {
    EXPECT_TRUE(account_name(name)) << name;
  }
}

TEST(Names, AreShownAsTypedButComposedAndTrimmed) {
  EXPECT_EQ(account_name(" E\u0301té 五子\u3000")->shown, "Été 五子");
}

TEST(Names, AGuestWithNoVisibleNameIsNamedAfterTheirId) {
  for (const char* typed : {"", "  ", "\u200B", "\u3164"}) {
    EXPECT_EQ(guest_name(typed, "Ab3dEfgh")->shown, "guest-Ab3d");
  }
}

TEST(Names, AnAccountsIsVisibleShortAndNoGuests) {
  for (const std::string& typed :
       std::vector<std::string>{"", "a", "a\u200B", "Guest-1234", "ｇｕｅｓｔ-x", "a\nb",
                                "a\u202Eb", std::string(33, 'a')}) {
    EXPECT_FALSE(account_name(typed)) << typed;
  }
  EXPECT_TRUE(account_name("五子"));
  EXPECT_TRUE(account_name(std::string(32, 'a')));
}

TEST(Passwords, AreSaltedArgon2idAtTheStatedCost) {
  const std::string hash = hash_password("long enough", {});
  EXPECT_THAT(hash, ::testing::StartsWith("$argon2id$v=19$m=65536,t=2,"));
  EXPECT_NE(hash_password("long enough", {1, 8192}), hash_password("long enough", {1, 8192}));
}

TEST(Passwords, FitHoweverTheKeyboardSpeltThemAndNoOtherDoes) {
  const std::string typed("caf\u00E9\0 １２３", 16);
  const std::string hash = hash_password(typed, {1, 8192});
  EXPECT_TRUE(password_fits(std::string("cafe\u0301\0 123", 11), hash));
  EXPECT_FALSE(password_fits("caf\u00E9", hash));
  EXPECT_FALSE(password_fits(std::string("CAF\u00C9\0 123", 10), hash));
  EXPECT_FALSE(password_fits("", hash));
  EXPECT_FALSE(password_fits("", ""));
}

TEST(Passwords, AreMeasuredInCharacters) {
  EXPECT_TRUE(check_new_password("五子棋五子棋五", "password"));
  EXPECT_FALSE(check_new_password("五子棋五子棋五子", "password"));
  EXPECT_TRUE(check_new_password(std::string(257, 'a'), "password"));
}

}  // namespace
}  // namespace inarow::accounts
