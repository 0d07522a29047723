#pragma once

#include <memory>
#include <string_view>

#include "protocol/records/formats/source.hpp"
#include "protocol/records/write.hpp"

namespace inarow::records {

[[nodiscard]] bool starts_like_move_list(std::string_view line);
[[nodiscard]] bool is_psq_header(std::string_view text);
[[nodiscard]] bool is_playok_tag(std::string_view text);

void read_move_lists(Source& source);
void read_psq(Source& source);
void read_sgf(Source& source);
void read_rif(Source& source);
void read_json(Source& source);
void read_playok(Source& source);

[[nodiscard]] std::unique_ptr<Writer> move_list_writer();
[[nodiscard]] std::unique_ptr<Writer> psq_writer();
[[nodiscard]] std::unique_ptr<Writer> sgf_writer();
[[nodiscard]] std::unique_ptr<Writer> rif_writer();
[[nodiscard]] std::unique_ptr<Writer> json_writer();

}  // namespace inarow::records
