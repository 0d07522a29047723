#include "server/host/matches/seek_terms.hpp"

#include "protocol/codec/field.hpp"
#include "protocol/codec/request.hpp"

namespace inarow::host {

std::string SeekTerms::kind() const { return to_text({match.game, match.options, match.rated}); }

std::string SeekTerms::fingerprint(const std::string& addressee) const {
  Json parts{kind(), quick, or_null(match.seat)};
  // Only where set, so that the keys in a store from before these fields still fit.
  if (!addressee.empty()) parts.push_back(addressee);
  if (!casual_options.is_null()) parts.push_back(casual_options);
  return to_hex(sha256(to_text(parts)));
}

SeekTerms SeekTerms::as_casual() const {
  SeekTerms casual = *this;
  casual.match.rated = false;
  casual.match.options = std::exchange(casual.casual_options, nullptr);
  return casual;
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
                  {"casual_options", terms.casual_options},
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
  if (const auto casual = field.find("casual_options")) terms.casual_options = casual->json();
  if (field.has("origin")) terms.origin = word("origin");
  return terms;
}

}  // namespace inarow::host
