#include "protocol/codec/encoding.hpp"
#include "protocol/codec/file.hpp"

#include <fstream>

#include "tests/protocol/records/support.hpp"
#include "tests/support/temporary_folder.hpp"

namespace inarow::records {
namespace {

using namespace std::string_literals;

TEST(Decoder, AMarkNamesTheCharsetAndIsDropped) {
  for (const auto& bytes :
       {"\xEF\xBB\xBFh8四"s, "\xFF\xFEh\0\x38\0\xDB\x56"s, "\xFE\xFF\0h\0\x38\x56\xDB"s,
        "\xFF\xFE\0\0h\0\0\0\x38\0\0\0\xDB\x56\0\0"s}) {
    EXPECT_EQ(Decoder("GBK").decode(bytes), "h8四");
    EXPECT_FALSE(Decoder().keeps(bytes));
  }
  for (const auto* text : {"", "Twö 四\r\n", "+/v8 is no mark"}) {
    EXPECT_EQ(Decoder().decode(text), text);
    EXPECT_TRUE(Decoder().keeps(text));
  }
}

TEST(Decoder, BytesThatTheCharsetLacksAreReplacedAndNeverGuessed) {
  for (const auto& bytes : {"h\xF6"s, "h\xE5\x9B"s, "\xFF\xFEh\0i"s}) {
    Decoder decoder;
    EXPECT_FALSE(decoder.keeps(bytes));
    EXPECT_EQ(decoder.decode(bytes), "h\uFFFD");
    EXPECT_TRUE(decoder.failed());
  }
}

TEST(Decoder, ACharacterMayBeSplitAnywhere) {
  std::string text = "a";
  for (int i = 0; i < 5000; ++i) text += "😀";
  Decoder decoder;
  const std::string start = decoder.decode(text.substr(0, 3), false);
  EXPECT_EQ(start + decoder.decode(text.substr(3)), text);
  EXPECT_EQ(decoder.decode(text), text);
  EXPECT_FALSE(decoder.failed());
}

TEST(Encoding, ARecordIsReadInTheCharsetThatItDeclares) {
  for (const auto& [text, name] : std::vector<std::pair<std::string, std::string>>{
           {"(;CA[Shift_JIS]PB[\x98\x41\x8E\xEC];B[hh])", "連珠"},
           {"(;CA[EUC-KR]PB[\xBF\xC0\xB8\xF1];B[hh])", "오목"},
           {"(;CA[gb2312]PB[\xD5\x5D];B[hh])", "誡"},
           {"(;CA[ISO-8859-1]PB[\x8A\xF6];B[hh])", "Šö"},
           {"(;CA[no such thing]PB[Twö];B[hh])", "Twö"},
           {"(;CA[UTF-16]PB[Twö];B[hh])", "Twö"},
           {"<?xml version='1.0' encoding='windows-1251'?><database><players>"
            "<player id='1' name='\xDF\xED'/></players><games><game black='1'><move>h8</move>"
            "</game></games></database>",
            "Ян"}}) {
    EXPECT_EQ(game_in(text).black, name);
    EXPECT_THAT(notes_on_reading(text), IsEmpty()) << name;
  }
}

TEST(Encoding, UndecodableNamesGetANoteAndTheMovesStillRead) {
  const std::string text = "(;CA[UTF-8]PB[\xBA\xDA\xB7\xBD];B[hh])(;PB[plain];B[aa])";
  EXPECT_THAT(moves_in(text), ElementsAre("h8", "a15"));
  EXPECT_EQ(notes_on_reading(text),
            (Notes{{"some text is not UTF-8: name the file's charset with --encoding", 1}}));
  EXPECT_EQ(read_games(text, {.encoding = "gbk"}).at(0).black, "黑方");
}

TEST(Encoding, AFaultThatTheCharsetMayCauseNamesTheFlag) {
  EXPECT_THAT(fault_in("(;PB[\xD5\x5D];B[hh])"), HasSubstr("--encoding"));
  EXPECT_THAT(fault_in("h\0\x38\0"s), HasSubstr("--encoding UTF-16LE"));
  EXPECT_EQ(move_text(game_in("h\0\x38\0"s, {.encoding = "UTF-16LE"})), "h8");
  EXPECT_THAT(fault_in("h8", {.encoding = "klingon"}), HasSubstr("must name a charset"));
}

TEST(Encoding, Utf8UnderAnotherLabelGetsANoteAndLosesNoMove) {
  for (const auto* text : {"(;CA[gb2312]PB[黑方];B[hh])", "(;CA[gb2312]PB[黑];B[hh])"}) {
    EXPECT_THAT(moves_in(text), ElementsAre("h8"));
    EXPECT_THAT(notes_on_reading(text), ElementsAre(Key(HasSubstr("but is valid UTF-8"))));
  }
  EXPECT_EQ(game_in("(;CA[gb2312]PB[\xD6\xB1];B[hh])").black, "直");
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

TEST(ReadText, GivesUtf8WithOneKindOfLineEndOrNamesTheCause) {
  const testing::TemporaryFolder folder;
  const auto read = [&](const std::string& bytes) -> std::string {
    std::ofstream(folder.path() / "text") << bytes;
    try {
      return read_text(folder.path() / "text", 100);
    } catch (const std::runtime_error& refusal) {
      return refusal.what();
    }
  };

  EXPECT_EQ(read("\uFEFFa\r\n\r\nb\rc\n\n"), "a\n\nb\nc\n\n");
  EXPECT_THAT(read("a\r\nM\xFCller"), HasSubstr("line 2 is not UTF-8"));
  EXPECT_THAT(read("a\0b\0"s), HasSubstr("UTF-16 with no byte order mark"));
}

}  // namespace
}  // namespace inarow::records
