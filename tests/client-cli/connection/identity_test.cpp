#include "client-cli/connection/identity.hpp"

#include <gtest/gtest.h>

#include <fstream>

#include "client-cli/connection/random.hpp"
#include "protocol/codec/file.hpp"

namespace inarow::client {
namespace {

namespace fs = std::filesystem;
using Tokens = std::vector<std::string>;

constexpr auto first_token = "first0123456789abcdef";
constexpr auto second_token = "second0123456789abcdef";

class Identity : public testing::Test {
 protected:
  ~Identity() override { fs::remove_all(folder); }

  void write(const std::string& content) const {
    fs::create_directories(path.parent_path());
    std::ofstream(path) << content;
  }

  fs::path folder = fs::temp_directory_path() / ("inarow-" + random_word());
  fs::path path = identity_path(folder, "default", std::nullopt);
  IdentityFile file{path};
};

TEST_F(Identity, IsKeptFromOtherUsers) {
  EXPECT_EQ(file.remember(first_token), std::nullopt);
  EXPECT_EQ(file.tokens(), Tokens{first_token});
  EXPECT_EQ(fs::status(path).permissions(), fs::perms::owner_read | fs::perms::owner_write);
  EXPECT_EQ(fs::status(folder).permissions(), fs::perms::owner_all);
  EXPECT_EQ(std::distance(fs::directory_iterator(path.parent_path()), {}), 1);
}

TEST_F(Identity, ANewTokenDoesNotPushOutAnOldOne) {
  for (const auto* token : {first_token, second_token})
    EXPECT_EQ(file.remember(token), std::nullopt);
  EXPECT_EQ(file.tokens(), (Tokens{second_token, first_token}));
  EXPECT_EQ(file.remember(first_token), std::nullopt);
  EXPECT_EQ(file.tokens(), (Tokens{first_token, second_token}));
}

TEST_F(Identity, ADamagedFileIsSetAsideWhole) {
  const std::string damaged = std::string(R"({"tokens": [")") + first_token + "\",\n";
  write(damaged);
  EXPECT_EQ(file.tokens(), Tokens{});

  const auto aside = file.remember(second_token);
  EXPECT_EQ(read_file(aside.value(), 1000), damaged);
  EXPECT_EQ(file.tokens(), Tokens{second_token});

  write("");
  EXPECT_NE(file.remember(second_token).value(), aside);
}

TEST_F(Identity, AFileThatAnEditorSavedIsNotDamaged) {
  write(std::string("\xEF\xBB\xBF{\r\n\"tokens\": [\"") + first_token + "\"]\r\n}\r\n\r\n");
  EXPECT_EQ(file.remember(first_token), std::nullopt);
}

TEST_F(Identity, AFolderThatCannotBeMadeIsAnError) {
  std::ofstream(folder) << "in the way";
  EXPECT_THROW(std::ignore = file.remember(first_token), std::system_error);
}

TEST(IdentityPath, DiffersByProfileHostPortAndPrefixButNotByLoopbackName) {
  const auto of = [](std::string_view profile, const Address& server) {
    return identity_path("/data", profile, server).string();
  };
  EXPECT_EQ(of("one", {"example.org", 81, "/a/b"}),
            "/data/profiles/one/example.org@81%2Fa%2Fb.json");
  EXPECT_EQ(of("one", {"::1", 81}), "/data/profiles/one/localhost@81.json");
  EXPECT_EQ(of("../..", {"127.0.0.1", 81}), "/data/profiles/%2E.%2F../localhost@81.json");
}

}  // namespace
}  // namespace inarow::client
