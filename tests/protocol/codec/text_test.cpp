// The quick ways of reading, writing and comparing JSON, held equal to the library's.
#include <gtest/gtest.h>

#include <bit>
#include <random>

#include "protocol/codec/action.hpp"
#include "protocol/codec/json_parser.hpp"
#include "protocol/codec/ops.hpp"

namespace inarow {
namespace {

class JsonText : public ::testing::Test {
 protected:
  std::size_t below(std::size_t bound) { return random_() % bound; }

  std::string any_string() {
    const std::array pieces{"a", "b", "/", "~", "\"", "\\", "\n", "\x7f", "é", "五", "😀", "plain"};
    std::string text;
    for (std::size_t i = below(3); i > 0; --i) text += pieces.at(below(pieces.size()));
    return text;
  }

  Json any_value(int depth) {
    const std::array<Json, 9> scalars{nullptr, true, false, 0, 7U, -3, INT64_MIN, UINT64_MAX, 0.25};
    const std::size_t kind = below(depth > 0 ? 5 : 2);
    if (kind == 0) return scalars.at(below(scalars.size()));
    if (kind == 1) return any_string();
    Json value = kind == 2 ? Json::array() : Json::object();
    for (std::size_t i = below(4); i > 0; --i) {
      (kind == 2 ? value.emplace_back() : value[any_string()]) = any_value(depth - 1);
    }
    return value;
  }

  Json altered(Json value) {
    if (below(6) == 0) return any_value(2);
    if (!value.is_structured()) return value;
    for (Json& member : value) member = altered(member);
    if (!value.empty() && below(4) == 0) value.erase(value.begin());
    if (below(4) == 0)
      (value.is_array() ? value.emplace_back() : value[any_string()]) = any_value(1);
    return value;
  }

 private:
  std::mt19937 random_{3};
};

TEST_F(JsonText, IsWrittenAsTheLibraryWritesIt) {
  for (int i = 0; i < 2000; ++i) {
    const Json value = any_value(3);
    ASSERT_EQ(to_text(value), value.dump());
  }
  EXPECT_EQ(to_text("a\xff"), "\"a\uFFFD\"");
}

TEST_F(JsonText, OpsAreTheLibrarysDiff) {
  for (int i = 0; i < 2000; ++i) {
    const Json before = any_value(3);
    const Json after = altered(before);
    wire::Ops ops;
    ops.diff("", before, after);
    ASSERT_EQ(Json::parse("[" + std::string(ops.items()) + "]"), Json::diff(before, after));
  }
}

TEST_F(JsonText, WhatIsReadIsWhatTheLibraryReads) {
  constexpr std::string_view damage = "\"\\,:[]{}0-e.u /\t\x01\x80\xed\xc0";
  int valid = 0;
  Json read;  // Each text is read over what the one before has left.
  for (int i = 0; i < 6000; ++i) {
    std::string text = any_value(3).dump(below(2) == 0 ? -1 : 1, ' ', below(2) == 0);
    if (i % 2 == 1) text.insert(below(text.size() + 1), 1, damage.at(below(damage.size())));
    const auto fault = try_parse_json(read, text);
    ASSERT_EQ(!fault, Json::accept(text)) << text;
    if (fault) continue;
    ++valid;
    ASSERT_EQ(read.dump(), Json::parse(text).dump());
  }
  EXPECT_GT(valid, 2000);
}

TEST_F(JsonText, AnActionIsKeptAsItWasSent) {
  for (const auto& [text, plain] : {std::pair{R"({"at":"h8","type":"place"})", true},
                                    {R"({"from":"a1","to":"a2","type":"swap"})", true},
                                    {R"({"type":"resign"})", true},
                                    {R"({"at":"H8","type":"place"})", false},
                                    {R"({"at":"h08","type":"place"})", false},
                                    {R"({"at":null,"type":"place"})", false},
                                    {R"({"at":"h8","note":"h9","type":"place"})", false},
                                    {R"({"at":"h8"})", false},
                                    {"null", false}}) {
    const wire::Action action(parse_json(text));
    std::string written;
    JsonWriter(written).value(action);
    EXPECT_EQ(written, text);
    EXPECT_EQ(to_text(action.json()), text);
    EXPECT_EQ(action.is_plain(), plain) << text;
  }
}

TEST_F(JsonText, NumbersAreReadToTheirLastDigit) {
  for (const std::string number : {"1e-999", "-0", "-0.0", "0e5", "18446744073709551616",
                                   "-9223372036854775809", "4.9e-324", "1.7976931348623157e308"}) {
    EXPECT_EQ(parse_json(number).dump(), Json::parse(number).dump());
  }
  std::mt19937_64 random;
  for (int i = 0; i < 6000; ++i) {
    const Json number = std::bit_cast<double>(random());
    const std::string padding(i % 2 * 40, ' ');  // The parser has another path for a long text.
    ASSERT_EQ(parse_json(number.dump() + padding).dump(), number.dump());
  }
}

TEST_F(JsonText, LimitsAndFaultsAreHeldTo) {
  EXPECT_EQ(parse_json("\uFEFF[]"), Json::array());
  EXPECT_EQ(parse_json("[[1]]", 2), Json::parse("[[1]]"));
  EXPECT_EQ(parse_json(R"({"a":{"b":1},"a":2})"), Json::parse(R"({"a":2})"));
  EXPECT_TRUE(parse_json("7").is_number_unsigned());
  for (const std::string_view text :
       {"[[[1]]]", "", "1 2", "[1,]", R"("\ud800")", R"("\udc00")", "01", "\"\xed\xa0\x80\"",
        "\"\xf4\x90\x80\x80\"", "/**/1", "1e999"}) {
    EXPECT_THROW(static_cast<void>(parse_json(text, 2)), BadInput) << text;
  }
}

}  // namespace
}  // namespace inarow
