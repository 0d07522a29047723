#include "client-cli/terminal/ui/line_editor.hpp"

#include <gtest/gtest.h>

namespace inarow::terminal {
namespace {

Key ctrl(const char* letter) { return {.kind = Key::Kind::control, .text = letter}; }

TEST(LineEditor, MovesAndErasesByWholeCharacters) {
  LineEditor line(20);
  line.insert("五子e\u0301👍🏽!");
  line.press({Key::Kind::left});
  line.press({Key::Kind::backspace});
  line.press({Key::Kind::backspace});
  line.press({.character = 'q', .text = "Q"});
  line.press({Key::Kind::home});
  line.press({Key::Kind::erase});
  EXPECT_EQ(line.text(), "子Q!");
}

TEST(LineEditor, HasTheKeysOfAShell) {
  LineEditor line(30);
  line.insert("one two three  ");
  line.press(ctrl("w"));
  EXPECT_EQ(line.text(), "one two ");
  for (const auto* letter : {"a", "f", "u", "e", "b", "b", "k"}) line.press(ctrl(letter));
  EXPECT_EQ(line.text(), "ne tw");
}

TEST(LineEditor, APasteIsOneLineOfTextWithinTheLimit) {
  LineEditor line(10);
  EXPECT_TRUE(line.insert("a\r\nb\tc\x1b\xff\xc2\x9b"));
  EXPECT_EQ(line.text(), "a b c");
  EXPECT_FALSE(line.insert("一二三四五六"));
  EXPECT_EQ(line.text(), "a b c一二三四五");
}

TEST(LineEditor, ScrollsSoThatTheCaretShows) {
  LineEditor line(20);
  line.insert("一二三四五六");
  Canvas end({10, 1}, {});
  line.draw(end, {2, 0, 8, 1});
  EXPECT_EQ(end.text(), "   四五六\n");
  EXPECT_EQ(end.caret, (Spot{9, 0}));
  line.press({Key::Kind::home});
  Canvas start({10, 1}, {});
  line.draw(start, {2, 0, 7, 1});
  EXPECT_EQ(start.text(), "  一二三\n");
  EXPECT_EQ(start.caret, (Spot{2, 0}));
}

}  // namespace
}  // namespace inarow::terminal
