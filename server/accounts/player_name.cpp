#include "server/accounts/player_name.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "common/core/player.hpp"
#include "common/core/text.hpp"
#include "server/accounts/unicode.hpp"

namespace inarow::accounts {
namespace {

constexpr std::string_view guest_prefix = "guest-";
constexpr std::size_t min_account_length = 2;

using Looks = std::set<std::string>;

// Several, as folding changes what a letter looks like: "I" passes for "l", and also stands for
// "i".
Looks looks_of(std::string_view name) {
  const auto caseless = [](std::string_view text) { return name_key(skeleton(name_key(text))); };
  return {caseless(name), caseless(skeleton(nfkc(name))), caseless(skeleton(name))};
}

Looks looks_of_all(const std::vector<std::string>& names) {
  Looks all;
  for (const std::string& name : names) all.merge(looks_of(name));
  return all;
}

bool passes_for(std::string_view name, const Looks& others) {
  return std::ranges::any_of(looks_of(name),
                             [&](const auto& looks) { return others.contains(looks); });
}

// The lists are in capitals, which look like more.
bool is_reserved(const std::string& name, bool is_program) {
  // These may be no part of a name. The rest are ordinary words too, and are refused only alone.
  static const Looks staff = looks_of_all({"ADMIN", "ADMINISTRATOR", "MODERATOR", "INAROW"});
  static constexpr std::array chinese_staff{"管理员", "管理員", "版主"};
  static const Looks house =
      looks_of_all({"STAFF", "SYSTEM", "DELETED PLAYER", "系统", "系統", "已注销玩家"});
  static const Looks bots = looks_of_all({"BOT", "COMPUTER", "THE COMPUTER", "COMPUTER LEVEL",
                                          "COMPUTER (LEVEL", "电脑", "電腦", "机器人", "機器人"});
  static const Looks built_in = [] {
    Looks all;
    for (int level = 1; level <= max_bot_level; ++level)
      all.merge(looks_of(built_in_bot(level).name));
    return all;
  }();

  const auto words = words_of(name);
  if (words.empty()) return false;
  // Without digits, punctuation and symbols at its ends: "Bot 3", "[admin]".
  const std::string_view core(words.front().begin(), words.back().end());
  const auto is_staff = [](std::string_view word) { return passes_for(word, staff); };
  const auto is_inside = [key = name_key(name)](const char* word) {
    return key.find(word) != std::string::npos;
  };
  // A program is marked as one, and may be called "bot".
  const bool may_say_bot = is_program && core == name;
  return is_staff(name) || is_staff(core) || std::ranges::any_of(words, is_staff) ||
         std::ranges::any_of(chinese_staff, is_inside) || passes_for(core, house) ||
         passes_for(name, built_in) || (!may_say_bot && passes_for(core, bots));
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

OrRefusal<Name> account_name(std::string_view typed, std::string_view id) {
  auto name = clean_name(typed, is_bot(id));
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

}  // namespace inarow::accounts
