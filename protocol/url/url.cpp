#include "protocol/url/url.hpp"

#include <algorithm>
#include <boost/url/grammar/alnum_chars.hpp>
#include <boost/url/grammar/digit_chars.hpp>
#include <boost/url/grammar/lut_chars.hpp>
#include <boost/url/parse.hpp>

#include "common/core/ascii.hpp"

namespace inarow {

namespace urls = boost::urls;

Result<Url, BadUrl> parse_url(std::string_view text) {
  std::string spelled = (text.find("://") == text.npos ? "//" : "") + std::string(text);
  // Boost 1.81 refuses a name that begins like an IPv4 address, as 10.0.0.1.nip.io does, unless its
  // first digit is escaped.
  const std::size_t host = spelled.find("//") + 2;
  if (urls::grammar::digit_chars(spelled[host])) spelled.insert(host, "%3");
  const auto parsed = urls::parse_uri_reference(spelled);
  if (!parsed || parsed->has_userinfo()) return fail(BadUrl::syntax);

  Url url{.scheme = lower_case(parsed->scheme()),
          .host = lower_case(parsed->host_address()),
          .path = std::string(parsed->encoded_path()),
          .query = std::string(parsed->encoded_query()),
          .fragment = parsed->fragment()};
  // The RFC's names may also hold commas, stars and the like. No name that resolves does.
  constexpr auto name_chars =
      urls::grammar::lut_chars(urls::grammar::alnum_chars) + urls::grammar::lut_chars("-._");
  const bool named = parsed->host_type() == urls::host_type::name && !url.host.empty() &&
                     std::ranges::all_of(url.host, name_chars);
  if (!named && parsed->host_type() != urls::host_type::ipv6) return fail(BadUrl::syntax);
  // Boost 1.81 finds the path "x" in "example.org:80x".
  if (!url.path.empty() && !url.path.starts_with('/')) return fail(BadUrl::syntax);
  if (parsed->has_port()) {
    // Not port_number(), which makes 34463 of 99999 in Boost 1.81.
    const auto port = parse_whole(parsed->port(), 0, UINT16_MAX);
    if (!port) return fail(BadUrl::port);
    url.port = static_cast<std::uint16_t>(*port);
  }
  return url;
}

std::string authority(const std::string& host, std::optional<std::uint16_t> port) {
  return (host.find(':') == host.npos ? host : "[" + host + "]") +
         (port ? ":" + std::to_string(*port) : "");
}

std::optional<std::string> percent_decoded(std::string_view text) {
  const auto encoded = urls::make_pct_string_view(text);
  return encoded ? std::optional(encoded->decode()) : std::nullopt;
}

}  // namespace inarow
