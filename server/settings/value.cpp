#include "server/settings/value.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/core/ascii.hpp"
#include "common/core/stripped.hpp"
#include "common/core/text.hpp"
#include "protocol/codec/json.hpp"

namespace inarow::settings {
namespace {

using Kind = Value::Kind;

struct Unit {
  std::string_view name;
  Millis length;
};
constexpr std::array units{Unit{"h", std::chrono::hours{1}}, Unit{"m", std::chrono::minutes{1}},
                           Unit{"s", std::chrono::seconds{1}}, Unit{"ms", Millis{1}}};

host::Rate read_rate(std::string_view text) {
  constexpr std::int64_t most = 1'000'000;
  const std::size_t slash = std::min(text.find('/'), text.size());
  const auto burst = parse_whole(stripped(text.substr(0, slash)), 1, most);
  const std::string_view period = stripped(text.substr(std::min(slash + 1, text.size())));
  const std::size_t digits = std::min(period.find_first_not_of("0123456789"), period.size());
  const auto length = digits == 0 ? 1 : parse_whole(period.substr(0, digits), 1, INT32_MAX);
  const auto* unit = std::ranges::find(units, stripped(period.substr(digits)), &Unit::name);
  if (!burst || !length || unit == units.end()) {
    throw BadInput("write COUNT/TIME, such as 500/5s, with the time in ms, s, m or h");
  }
  const Millis interval = *length * unit->length / *burst;
  if (interval < Millis{1} || interval > std::chrono::days{1}) {
    throw BadInput("a rate must be between one a day and 1000 a second");
  }
  return {static_cast<int>(*burst), interval};
}

std::string show_rate(host::Rate rate) {
  const Millis period = rate.burst * rate.interval;
  const auto* unit = std::ranges::find_if(
      units, [&](const Unit& candidate) { return period % candidate.length == Millis{0}; });
  return fmt::format("{}/{}{}", rate.burst, period / unit->length, unit->name);
}

template <class Item, class Read, class Show>
Value list_of(std::vector<Item>& member, Read read, Show show) {
  return {Kind::list, "LIST",
          [&member, read](std::string_view text) {
            member.clear();
            for (const std::string_view item : items_of(text)) member.push_back(read(item));
          },
          [&member, show] {
            std::string text;
            for (const Item& item : member) text += (text.empty() ? "" : ",") + show(item);
            return text;
          }};
}

template <class Enum, std::size_t Count>
Value one_of(Enum& member, const Names<Enum, Count>& choices) {
  return {Kind::text, fmt::format("{}", fmt::join(choices.all, "|")),
          [&member, &choices](std::string_view text) {
            const auto found = choices.find(lower_case(text));
            if (!found)
              throw BadInput(fmt::format("write one of {}", fmt::join(choices.all, ", ")));
            member = *found;
          },
          [&member, &choices] { return std::string(choices.of(member)); }};
}

}  // namespace

Value number(std::string placeholder, std::int64_t least, std::int64_t most,
             std::function<void(std::int64_t)> set, std::function<std::int64_t()> get) {
  const std::string range = fmt::format("{} to {}", least, most);
  return {Kind::number, std::move(placeholder),
          [least, most, range, set = std::move(set)](std::string_view text) {
            const auto whole = parse_whole(text, least, most);
            if (!whole) throw BadInput("write a whole number from " + range);
            set(*whole);
          },
          [get = std::move(get)] { return std::to_string(get()); }, range};
}

Value millis(Millis& member, std::int64_t least, std::int64_t most) {
  return number(
      "MS", least, most, [&member](std::int64_t ms) { member = Millis{ms}; },
      [&member] { return member.count(); });
}

Value rate(host::Rate& member) {
  return {Kind::text, "RATE", [&member](std::string_view text) { member = read_rate(text); },
          [&member] { return show_rate(member); }};
}

Value toggle(bool& member, Kind kind) {
  return {kind, kind == Kind::flag ? "" : "on|off",
          [&member](std::string_view text) {
            const std::string word = lower_case(text);
            member = word == "on" || word == "true" || word == "yes" || word == "1";
            if (!member && word != "off" && word != "false" && word != "no" && word != "0") {
              throw BadInput("write on or off");
            }
          },
          [&member] { return member ? "on" : "off"; }};
}

Value path(std::filesystem::path& member, std::string placeholder) {
  return {Kind::text, std::move(placeholder),
          [&member](std::string_view text) {
            // Such as a Windows path in TOML's double quotes, where \t is a tab.
            if (std::ranges::any_of(text, [](unsigned char c) { return c < ' '; })) {
              throw BadInput("write a path with no control characters");
            }
            member = text;
          },
          [&member] { return member.string(); }};
}

Value endpoint(std::optional<Endpoint>& member) {
  return {Kind::text, "HOST:PORT",
          [&member](std::string_view text) {
            member = text.empty() ? std::nullopt : std::optional(read_endpoint(text));
          },
          [&member] { return member ? to_string(*member) : ""; }};
}

Value prefix(std::string& member) {
  return {Kind::text, "PATH", [&member](std::string_view text) { member = read_prefix(text); },
          [&member] { return member; }};
}

Value origins(std::vector<std::string>& member) {
  return list_of(member, read_origin, [](const std::string& origin) { return origin; });
}

Value networks(std::vector<Network>& member) { return list_of(member, read_network, text_of); }

Value postgres_url(std::string& member) {
  return {
      Kind::secret, "URL",
      [&member](std::string_view text) { member = text.empty() ? "" : read_postgres_url(text); },
      [&member] { return member.empty() ? "" : "********"; }};
}

Value nats_urls(Nats& member) {
  return {Kind::secret,
          "URL,...",
          [&member](std::string_view text) { member = read_nats_urls(text); },
          [&member] { return member.urls.empty() ? "" : "********"; },
          "",
          true};
}

// It is refused as a value, so that printed settings can't be run with it by mistake.
constexpr const char* hidden = "********";

Value secret(std::string& member, std::string placeholder, std::size_t least_bytes,
             const char* example) {
  return {Kind::secret, std::move(placeholder),
          [&member, least_bytes, example](std::string_view text) {
            const bool fits = text.size() >= least_bytes && text.size() <= 256;
            if (!text.empty() && (!fits || printable(text) != text || text == hidden)) {
              throw BadInput(fmt::format("write {} to 256 bytes on one line, such as {}",
                                         least_bytes, example));
            }
            member = text;
          },
          [&member] { return member.empty() ? "" : hidden; }};
}

Value choice(log::Format& member) { return one_of(member, log::format_names); }
Value choice(log::Level& member) { return one_of(member, log::level_names); }

Value required(Value value) {
  value.read = [read = std::move(value.read)](std::string_view text) {
    if (text.empty()) throw BadInput("it needs a value");
    read(text);
  };
  return value;
}

}  // namespace inarow::settings
