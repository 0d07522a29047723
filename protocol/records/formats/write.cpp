#include "protocol/records/write.hpp"

#include <array>

#include "protocol/records/formats/formats.hpp"

namespace inarow::records {

std::unique_ptr<Writer> make_writer(Format format) {
  constexpr std::array makers{move_list_writer, psq_writer, sgf_writer, rif_writer, json_writer};
  static_assert(makers.size() == format_names.all.size());
  return makers.at(static_cast<std::size_t>(format))();
}

Written write_game(const GameRecord& game, Format format) {
  Notes unread;
  return write_game(game, format, unread);
}

Written write_game(const GameRecord& game, Format format, Notes& notes) {
  const auto writer = make_writer(format);
  const auto body = writer->add(game, notes);
  return body ? Written(writer->head() + *body + writer->tail()) : body;
}

}  // namespace inarow::records
