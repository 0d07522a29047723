#include <gmock/gmock.h>

#include <cstdlib>
#include <fstream>

#include "tests/common/match3/greedy.hpp"
#include "tests/server/games/match3/session.hpp"

namespace inarow::games {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

const std::string pond = R"({
  "id": "pond",
  "name": { "en": "Pond", "zh": "池塘" },
  "width": 6, "height": 5, "colors": 4, "moves": 12,
  "goals": [{ "type": "jelly" }, { "type": " blockers " },
            { "type": "collect", "color": 2, "target": 9 }],
  "stars": [2000, 4000],
  "jelly":    ["2 . . . . .", " ...... ", "......", "000000", "....1."],
  "blockers": [".....3", "......", "......", "......", "1....."]
})";

class Match3LevelFolder : public testing::Test {
 protected:
  Match3LevelFolder() {
    std::string name = fs::temp_directory_path() / "inarow-levels-XXXXXX";
    folder_ = mkdtemp(name.data());
  }
  ~Match3LevelFolder() override { fs::remove_all(folder_); }

  void write(const std::string& name, const std::string& bytes) const {
    std::ofstream(folder_ / name, std::ios::binary) << bytes;
  }

  [[nodiscard]] LevelSet read() const {
    LevelSet level_set;
    level_set.add_folder(folder_);
    return level_set;
  }

  [[nodiscard]] std::string complaint_about(const std::string& bytes) const {
    write("pond.json", bytes);
    return complaint_of([&] { return read(); });
  }

  static std::string pond_with(const char* pointer, const Json& value) {
    Json level = parse_json(pond);
    level[Json::json_pointer(pointer)] = value;
    return to_text(level);
  }

  fs::path folder_;
};

TEST_F(Match3LevelFolder, ALevelIsListedAndPlaysWithoutItsLevelSet) {
  write("pond.json", pond);
  const Json options{{"level", "pond"}};
  EXPECT_EQ(read().summaries(), parse_json(R"([{"id":"pond","name":{"en":"Pond","zh":"池塘"},
      "width":6,"height":5,"colors":4,"specials":true,"moves":12,"stars":[2000,4000],
      "goals":[{"type":"jelly","target":3},{"type":"blockers","target":2},
               {"type":"collect","color":2,"target":9}]}])"));

  const Spec spec = plan_match3(Field(options), {}, read()).value();
  const Json board = build_match3(spec)->start({}).at("board");

  EXPECT_EQ(board.at("jelly"), parse_json(R"({"a5":2,"e1":1})"));
  EXPECT_THAT(board.at("tiles").get<std::string>(),
              testing::MatchesRegex("([1-4] ){5}#3/[1-4 /]*/#( [1-4]){5}"));
}

TEST_F(Match3LevelFolder, FilesReadTheSameHoweverTheyWereSaved) {
  const std::u16string wide = u"\uFEFF{\"id\":1,\r\n\"name\":\" 池塘 \"}\r\n";
  std::string little_endian;
  for (const char16_t unit : wide) {
    little_endian += {static_cast<char>(unit & 0xFF), static_cast<char>(unit >> 8)};
  }
  for (const std::string& bytes :
       {std::string(R"({"id":" 1 ","name":{"en":"池塘"}})"),
        std::string("\xEF\xBB\xBF\r\n {\"id\":1,\r\n\t\"name\":\"池塘\"} \r\n"), little_endian}) {
    write("LEVEL.JSON", bytes);
    EXPECT_EQ(read().summaries(), parse_json(R"([{"id":"1","name":{"en":"池塘","zh":"池塘"},
        "width":8,"height":8,"colors":6,"specials":true,"moves":20,"goals":[],"stars":[]}])"));
  }
}

TEST_F(Match3LevelFolder, FilesComeInCountingOrderAndOthersAreIgnored) {
  write("level10.json", pond_with("/id", "ten"));
  write("level9.json", pond_with("/id", "nine"));
  write("._level9.json", "left by a file manager");
  write("notes.txt", "not a level");

  const Json list = read().summaries();

  ASSERT_EQ(list.size(), 2);
  EXPECT_EQ(list[0].at("id"), "nine");
  EXPECT_EQ(list[1].at("id"), "ten");
}

TEST_F(Match3LevelFolder, ABadLevelIsRefusedWithFilePlaceAndCause) {
  const Json walled = {"..1...", "..1...", "..1...", "..1...", "..1..."};
  const std::vector<std::pair<std::string, std::string>> cases{
      {"{\n  \"id\": 1,\n}", "This is not valid JSON: see line 3, column 1"},
      {"", "The JSON ends too soon"},
      {"[]", "The JSON must be an object"},
      {R"({"id":1})", "'name' is missing"},
      {pond_with("/colours", 5), "'colours' is not known here"},
      {pond_with("/name/en", "a\x1B[2Jb"), "'name.en' must be one line of text"},
      {pond_with("/moves", 101), "'moves' must be a whole number from 1 to 100"},
      {pond_with("/height", 6), "'jelly' has 5 rows, but the height is 6"},
      {pond_with("/jelly/1", "....."), "'jelly[1]' has 5 cells, but the width is 6"},
      {pond_with("/jelly/4", "..3..."), "'jelly[4]' must hold only dots and the digits 1 to 2"},
      {pond_with("/jelly", nullptr), "'goals[0]' asks for jelly, but the level has none"},
      {pond_with("/blockers", walled), "'blockers' must leave four cells side by side"},
      {pond_with("/goals/1/type", "jelly"), "'goals[1]' repeats a goal"},
      {pond_with("/goals/2/color", 5), "'goals[2].color' must be a whole number from 1 to 4"},
      {pond_with("/stars/1", 2000), "'stars' must be two rising scores"},
      {pond_with("/goals", Json::array()), "'stars' needs goals"},
  };
  for (const auto& [bytes, cause] : cases) {
    EXPECT_THAT(complaint_about(bytes), HasSubstr((folder_ / "pond.json").string() + ": " + cause));
  }
  EXPECT_THAT(complaint_about(pond + std::string(70'000, ' ')), HasSubstr("pond.json"));
}

TEST_F(Match3LevelFolder, ARefusedFolderAddsNothing) {
  write("a.json", pond);
  write("b.json", pond_with("/id", "classic"));
  LevelSet level_set = built_in_levels();
  const auto add = [&](const fs::path& path) {
    return complaint_of([&] { level_set.add_folder(path); });
  };

  EXPECT_THAT(add(folder_), HasSubstr("b.json: 'id' is \"classic\", which another level has"));
  EXPECT_THAT(add(folder_ / "absent"), HasSubstr("absent: Can't read the folder of levels"));
  EXPECT_EQ(level_set.summaries(), built_in_levels().summaries());
}

TEST(Match3Levels, AreNumberedInOrderWithClassicLast) {
  const Json list = built_in_levels().summaries();

  ASSERT_GT(list.size(), 30);
  for (std::size_t i = 0; i + 1 < list.size(); ++i) {
    EXPECT_EQ(list[i].at("id"), std::to_string(i + 1));
    EXPECT_NE(list[i].at("name").at("zh"), list[i].at("name").at("en"));
  }
  EXPECT_EQ(list.back(), parse_json(R"({"id":"classic","name":{"en":"Classic","zh":"经典"},
      "width":6,"height":10,"colors":5,"specials":false,"moves":null,"goals":[],"stars":[]})"));
}

TEST(Match3Levels, EachCanBeWonAndLaterOnesTakeMoreTries) {
  constexpr int most_tries = 60;
  std::array<int, 2> tries_by_half{};
  const auto& levels = built_in_levels().levels();
  for (std::size_t i = 0; i + 1 < levels.size(); ++i) {
    int tries = 0;
    for (bool won = false; !won;) {
      ASSERT_LE(++tries, most_tries) << "level " << levels[i].id;
      const auto key = match3::seeded_key(levels[i].id + "/" + std::to_string(tries));
      won = goals_met(play_greedily(levels[i].setup, key));
    }
    tries_by_half.at(2 * i / (levels.size() - 1)) += tries;
  }
  EXPECT_GT(tries_by_half[1], tries_by_half[0] * 3 / 2);
}

}  // namespace
}  // namespace inarow::games
