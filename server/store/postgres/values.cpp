#include "server/store/postgres/values.hpp"

#include <fmt/core.h>
#include <libpq-fe.h>
#include <utf8proc.h>

#include <bit>
#include <charconv>
#include <sstream>

#include "common/core/text.hpp"

namespace inarow::store::postgres {
namespace {

// PostgreSQL's text holds no NUL, and nothing but UTF-8. Any other byte is stored as this one and
// two hexadecimal digits. Not as bytea, which nobody could read or search in psql.
constexpr char escape = '\x01';

std::string escaped(std::string_view text) {
  std::string stored;
  stored.reserve(text.size());
  while (!text.empty()) {
    utf8proc_int32_t point = 0;
    const auto* bytes = reinterpret_cast<const utf8proc_uint8_t*>(text.data());
    const auto length = utf8proc_iterate(bytes, std::ssize(text), &point);
    if (length > 0 && point > escape) {
      stored += text.substr(0, length);
      text.remove_prefix(length);
    } else {
      stored += fmt::format("{}{:02x}", escape, *bytes);
      text.remove_prefix(1);
    }
  }
  return stored;
}

std::string unescaped(std::string_view stored) {
  std::string text;
  for (std::size_t at = 0; (at = stored.find(escape)) != stored.npos && at + 3 <= stored.size();) {
    unsigned char byte = 0;
    std::from_chars(stored.data() + at + 1, stored.data() + at + 3, byte, 16);
    text.append(stored.substr(0, at)).push_back(static_cast<char>(byte));
    stored.remove_prefix(at + 3);
  }
  text += stored;
  return text;
}

std::string big_endian(std::uint64_t bits) {
  std::string bytes;
  for (int shift = 56; shift >= 0; shift -= 8) bytes += static_cast<char>(bits >> shift);
  return bytes;
}

using Encoded = std::pair<Type, std::string>;

Encoded encode(bool value) { return {Type::boolean, std::string(1, value ? '\1' : '\0')}; }
Encoded encode(std::int64_t value) { return {Type::integer, big_endian(value)}; }
Encoded encode(double value) {
  return {Type::real, big_endian(std::bit_cast<std::uint64_t>(value))};
}
Encoded encode(std::string_view text) { return {Type::text, escaped(text)}; }
Encoded encode(const Bytes32* bytes) {
  return {Type::bytes, std::string(bytes->begin(), bytes->end())};
}

}  // namespace

Parameter::Parameter(const Value& value) {
  std::tie(type, bytes) = std::visit([](auto one) { return encode(one); }, value);
}

std::string_view Tuple::bytes(int column) const {
  return {PQgetvalue(result_, index_, column),
          static_cast<std::size_t>(PQgetlength(result_, index_, column))};
}

bool Tuple::is_null(int column) const { return PQgetisnull(result_, index_, column) != 0; }

std::int64_t Tuple::integer(int column) const {
  std::uint64_t bits = 0;
  for (const char byte : bytes(column)) bits = bits << 8 | static_cast<unsigned char>(byte);
  return static_cast<std::int64_t>(bits);
}

double Tuple::real(int column) const { return std::bit_cast<double>(integer(column)); }

std::string Tuple::text(int column) const { return unescaped(bytes(column)); }

void Result::Clear::operator()(pg_result* result) const { PQclear(result); }

bool Result::failed() const {
  const ExecStatusType status = PQresultStatus(result_.get());
  return status == PGRES_FATAL_ERROR || status == PGRES_BAD_RESPONSE;
}

std::string_view Result::code() const {
  const char* code = PQresultErrorField(result_.get(), PG_DIAG_SQLSTATE);
  return code != nullptr ? code : "";
}

std::string Result::cause() const {
  const char* primary = PQresultErrorField(result_.get(), PG_DIAG_MESSAGE_PRIMARY);
  return one_line(primary != nullptr ? primary : PQresultErrorMessage(result_.get()));
}

void Result::check() const {
  if (failed()) throw Error(cause());
}

int Result::size() const { return PQntuples(result_.get()); }

Tuple Result::row(int index) const {
  if (index >= size()) throw Error("a row that must be there is missing");
  return {result_.get(), index};
}

std::string one_line(const char* message) {
  std::istringstream words(message);
  std::string line;
  for (std::string word; words >> word;) line.append(line.empty() ? "" : " ").append(word);
  return printable(line);
}

}  // namespace inarow::store::postgres
