#include "client-cli/connection/fairness.hpp"

#include <gtest/gtest.h>

#include "common/core/digest.hpp"
#include "protocol/codec/json.hpp"

namespace inarow::client {
namespace {

std::string seal_of(std::string_view word) { return commitment_to(Secret{sha256(word)}); }

Json revealed(std::string_view word) {
  return {{"commitment", seal_of(word)}, {"secret", to_hex(sha256(word))}};
}

Json duel_of_two_seeks() {
  Json position = revealed("older");
  position["second"] = revealed("newer");
  return position;
}

Commitments sought(std::string_view word) { return {.commitment = seal_of(word), .of_seek = true}; }

TEST(Fairness, EachSeekerFindsTheirCommitmentInOneOfTheTwo) {
  EXPECT_EQ(judge(sought("older"), duel_of_two_seeks()), Fairness::proven);
  EXPECT_EQ(judge(sought("newer"), duel_of_two_seeks()), Fairness::proven);
  EXPECT_EQ(judge(sought("third"), duel_of_two_seeks()), Fairness::other_commitment);
}

TEST(Fairness, BothSecretsMustBeShownAndFit) {
  Json position = duel_of_two_seeks();
  position["second"]["secret"] = to_hex(sha256("forged"));
  EXPECT_EQ(judge(sought("older"), position), Fairness::wrong_secret);
  position["second"].erase("secret");
  EXPECT_EQ(judge(sought("older"), position), Fairness::wrong_secret);
}

TEST(Fairness, NoSecondSecretMayBeAddedAfterATakersNonce) {
  EXPECT_EQ(judge({seal_of("older")}, duel_of_two_seeks()), Fairness::other_commitment);
}

}  // namespace
}  // namespace inarow::client
