#include "server/host/matches/seek_terms.hpp"

#include "protocol/codec/field.hpp"
#include "protocol/codec/request.hpp"

namespace inarow::host {

std::string SeekTerms::kind() const { return to_text({match.game, match.options, match.rated}); }

std::string SeekTerms::fingerprint() const {
  return to_hex(sha256(to_text({kind(), quick, or_null(match.seat)})));
}

std::string write_terms(const SeekTerms& terms) {
  return to_text({{"game", terms.match.game},
                  {"options", terms.match.options},
                  {"seat", or_null(terms.match.seat)},
                  {"rated", terms.match.rated},
                  {"nonce", terms.match.nonce},
                  {"quick", terms.quick},
                  {"pool", terms.pool},
                  {"origin", terms.origin},
                  {"correspondence", terms.correspondence},
                  {"secret", terms.secret ? Json(to_hex(terms.secret->bytes)) : Json()}});
}

SeekTerms read_terms(std::string_view text) {
  const Json json = parse_json(text);
  const Field field(json);
  const auto word = [&](const char* name) { return field[name].text(0, wire::max_word_bytes); };
  SeekTerms terms{
      {word("game"), field["options"].json(), {}, field["rated"].boolean(), word("nonce")},
      field["quick"].boolean(),
      word("pool")};
  if (const auto seat = field.find("seat")) terms.match.seat = seat->seat();
  if (const auto secret = field.find("secret")) terms.secret = secret->secret();
  if (const auto slow = field.find("correspondence")) terms.correspondence = slow->boolean();
  if (field.has("origin")) terms.origin = word("origin");
  return terms;
}

}  // namespace inarow::host
