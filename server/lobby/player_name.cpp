#include "server/lobby/player_name.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include "common/core/player.hpp"
#include "common/core/text.hpp"
#include "server/lobby/unicode.hpp"

namespace inarow::lobby {
namespace {

constexpr std::string_view guest_prefix = "guest-";
constexpr std::size_t min_account_length = 2;

// In capitals, which look like more. The first may be no word of a name. The rest are also
// ordinary words, and are refused only on their own.
constexpr std::array staff_words{"ADMIN", "ADMINISTRATOR", "MODERATOR", "管理员", "管理員", "版主"};
constexpr std::array house_names{"STAFF", "SYSTEM", "INAROW",    "DELETED PLAYER",
                                 "系统",  "系統",   "已注销玩家"};
constexpr std::array bot_names{"BOT",  "COMPUTER", "THE COMPUTER", "COMPUTER LEVEL",
                               "电脑", "電腦",     "机器人",       "機器人"};

// Two, as case changes what a letter looks like: "I" passes for "l", and also stands for "i".
std::set<std::string> looks_of(std::string_view name) {
  const auto caseless = [](std::string_view text) { return name_key(skeleton(name_key(text))); };
  return {caseless(name), caseless(skeleton(nfkc(name)))};
}

bool looks_like_any(std::string_view name, std::span<const char* const> words) {
  const auto looks = looks_of(name);
  return std::ranges::any_of(words, [&looks](const char* word) {
    return std::ranges::any_of(looks_of(word),
                               [&looks](const auto& one) { return looks.contains(one); });
  });
}

// Without digits, punctuation and symbols at its ends: "Bot 3", "[admin]".
std::string bare(const std::string& name) {
  const auto words = words_of(name);
  if (words.empty()) return {};
  return {words.front().data(), words.back().data() + words.back().size()};
}

bool is_reserved(const std::string& name, bool is_program) {
  const auto is_staff = [](std::string_view word) { return looks_like_any(word, staff_words); };
  const std::string core = bare(name);
  // A program is marked as one, and may be called "bot". It may not pass for "Bot 3".
  const bool may_say_bot = is_program && core == name;
  return is_staff(name) || is_staff(core) || std::ranges::any_of(words_of(name), is_staff) ||
         looks_like_any(core, house_names) || (!may_say_bot && looks_like_any(core, bot_names));
}

OrRefusal<Name> clean_name(std::string_view typed, bool is_program) {
  if (printable(typed) != typed) {
    return refuse(Code::bad_request, "'name' must not hold control characters.");
  }
  const std::string shown(trimmed(nfc(typed)));
  if (length_of(shown) > max_name_length) {
    return refuse(Code::bad_request,
                  fmt::format("'name' must be at most {} characters long.", max_name_length));
  }
  if (is_reserved(shown, is_program)) {
    return forbid("name_reserved",
                  "That name looks like the staff's or the computer's. Pick another.");
  }
  return Name{shown, name_key(shown)};
}

}  // namespace

std::string name_key(std::string_view name) {
  std::string key = nfkc_casefold(name);
  // NFKC has made most spaces plain. The Ogham space and the empty Braille cell are left.
  for (const std::string_view blank : {" ", "\u1680", "\u2800"}) {
    for (auto at = key.find(blank); at != std::string::npos; at = key.find(blank, at)) {
      key.erase(at, blank.size());
    }
  }
  return nfc(key);
}

std::vector<Bytes32> skeletons_of(std::string_view name) {
  std::vector<Bytes32> hashes;
  for (const std::string& looks : looks_of(name)) hashes.push_back(sha256("inarow-name:" + looks));
  return hashes;
}

OrRefusal<Name> guest_name(std::string_view typed, std::string_view id) {
  auto name = clean_name(typed, is_bot(id));
  if (!name || !name->key.empty()) return name;
  const std::string made_up = fmt::format("{}{}", guest_prefix, id.substr(0, 4));
  return Name{made_up, name_key(made_up)};
}

OrRefusal<Name> account_name(std::string_view typed) {
  auto name = clean_name(typed, false);
  if (!name) return name;
  if (length_of(name->key) < min_account_length) {
    return refuse(Code::bad_request, fmt::format("'name' must have at least {} visible characters.",
                                                 min_account_length));
  }
  if (name_key(skeleton(name->key)).starts_with(guest_prefix)) {
    return refuse(Code::bad_request,
                  fmt::format("An account's 'name' must not begin with '{}'.", guest_prefix));
  }
  return name;
}

}  // namespace inarow::lobby
