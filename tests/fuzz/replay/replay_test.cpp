#include <gtest/gtest.h>

#include "tests/fuzz/targets/mutator.hpp"

namespace inarow::fuzz {

void PrintTo(const Target& target, std::ostream* out) { *out << target.name; }

namespace {

class Fuzzer : public ::testing::TestWithParam<Target> {};

TEST_P(Fuzzer, StartsFromExamplesThatItsParserTakes) {
  const Inputs examples = GetParam().examples();

  ASSERT_FALSE(examples.empty());
  for (const auto& example : examples) EXPECT_TRUE(GetParam().run(example)) << example;
}

TEST_P(Fuzzer, FindsNoFaultInItsSeedsOrNearThem) {
  const Inputs seeds = seeds_of(GetParam());
  const auto mutate = json_mutator(seeds, [](const std::string& text) { return text + '\x1B'; });

  for (unsigned i = 0; i < seeds.size(); ++i) {
    const std::string cut = seeds[i].substr(0, seeds[i].size() / 2);
    for (const auto& input : {seeds[i], mutate(seeds[i], i).value_or(cut)}) {
      EXPECT_NO_THROW(GetParam().run(input)) << input;
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Each, Fuzzer, ::testing::ValuesIn(targets().begin(), targets().end()));

}  // namespace
}  // namespace inarow::fuzz
