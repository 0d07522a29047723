#pragma once

#include <memory>
#include <string_view>

#include "protocol/records/formats/source.hpp"
#include "protocol/records/write.hpp"

namespace inarow::records {

// How far into a file its label, or the first game after some heading, may stand.
inline constexpr std::size_t preamble_bytes = 4096;

[[nodiscard]] bool starts_like_move_list(std::string_view line);
[[nodiscard]] bool is_psq_header(std::string_view text);
[[nodiscard]] bool is_playok_tag(std::string_view text);
[[nodiscard]] bool is_renlib(std::string_view bytes);
[[nodiscard]] bool is_move_list(std::string_view text);

void read_move_lists(Source& source);
void read_psq(Source& source);
void read_sgf(Source& source);
void read_rif(Source& source);
void read_json(Source& source);
void read_playok(Source& source);
void read_renlib(Source& source);

[[nodiscard]] std::unique_ptr<Writer> move_list_writer();
[[nodiscard]] std::unique_ptr<Writer> psq_writer();
[[nodiscard]] std::unique_ptr<Writer> sgf_writer();
[[nodiscard]] std::unique_ptr<Writer> rif_writer();
[[nodiscard]] std::unique_ptr<Writer> json_writer();

}  // namespace inarow::records
