#include "protocol/codec/encoding.hpp"
#include "protocol/codec/file.hpp"

#include <fstream>

#include "tests/protocol/records/support.hpp"

namespace inarow::records {
namespace {

using namespace std::string_literals;

TEST(Encoding, Utf8StaysAsItIsButForItsMark) {
  EXPECT_EQ(to_utf8("Twö 四\r\n"), "Twö 四\r\n");
  EXPECT_EQ(to_utf8("\xEF\xBB\xBFh8"), "h8");
  EXPECT_EQ(to_utf8(""), "");
  EXPECT_TRUE(is_plain_utf8("Twö 四"));
  EXPECT_FALSE(is_plain_utf8("\xEF\xBB\xBFh8"));
}

TEST(Encoding, Utf16IsKnownInEitherOrderWithOrWithoutItsMark) {
  const auto little = "h\0\x38\0\xDB\x56"s;
  const auto big = "\0h\0\x38\x56\xDB"s;
  for (const auto& bytes : {little, big, "\xFF\xFE" + little, "\xFE\xFF" + big}) {
    EXPECT_EQ(to_utf8(bytes), "h8四");
  }
  EXPECT_EQ(to_utf8("\xFF\xFE\0\0h\0\0\0"s), "h");
  EXPECT_EQ(to_utf8("\xFF\xFEh\0i"s), "h\uFFFD");
}

TEST(Encoding, OlderEncodingsAreToldApartByTheirBytes) {
  EXPECT_EQ(to_utf8("PB[\xBA\xDA\xB7\xBD]"), "PB[黑方]");
  EXPECT_EQ(to_utf8("PB[M\xFCller]PW[Andr\xE9]EV[\xC9lan]"), "PB[Müller]PW[André]EV[Élan]");
  EXPECT_EQ(to_utf8("PB[\xD7\xE5\xF0\xED\xFB\xE5]"), "PB[Черные]");
}

TEST(Encoding, ALabelCountsOnlyIfTheBytesBearItOut) {
  EXPECT_EQ(to_utf8("\x98\x41\x8E\xEC\\", "Shift_JIS"), "連珠\\");
  EXPECT_EQ(to_utf8("\xBF\xC0\xB8\xF1", "EUC-KR"), "오목");
  EXPECT_EQ(to_utf8("\xBA\xDA\xB7\xBD", "UTF-8"), "黑方");
  EXPECT_EQ(to_utf8("\xBA\xDA\xB7\xBD", "ISO-8859-1"), "黑方");
  EXPECT_EQ(to_utf8("黑方 Twö", "gb2312"), "黑方 Twö");
  EXPECT_EQ(to_utf8("Twö", "gb2312"), "Twö");
  EXPECT_EQ(to_utf8("Tw\xF6", "no such thing"), "Twö");
}

TEST(Encoding, GbkThatIsValidUtf8ByChanceFollowsItsLabel) {
  EXPECT_EQ(to_utf8("[\xD6\xB1]", "GB2312"), "[直]");
}

TEST(Encoding, LinesPastedTogetherKeepTheirOwnEncodings) {
  EXPECT_EQ(to_utf8("\xBA\xDA\xB7\xBD\n白方\n\xD6\xB1"), "黑方\n白方\n直");
}

std::string refusal_of(const std::filesystem::path& path, std::size_t limit) {
  try {
    return read_file(path, limit);
  } catch (const std::runtime_error& refusal) {
    return refusal.what();
  }
}

TEST(ReadFile, GivesTheBytesOrNamesTheCause) {
  const auto path =
      std::filesystem::path(::testing::TempDir()) / ("read" + std::to_string(getpid()));
  std::ofstream(path) << "h8\r\n";

  EXPECT_EQ(read_file(path, 4), "h8\r\n");
  EXPECT_THAT(refusal_of(path, 3), HasSubstr("it is larger than 3 bytes"));
  EXPECT_THAT(refusal_of("/dev/zero", 1 << 20), HasSubstr("it is larger than 1 MiB"));
  EXPECT_EQ(refusal_of(".", 9), "Can't read '.': it is a folder, not a file.");
  std::filesystem::remove(path);
  EXPECT_THAT(refusal_of(path, 9), HasSubstr("there is no such file"));
}

}  // namespace
}  // namespace inarow::records
