#pragma once

#include <string_view>

namespace inarow::records {

// Call it before parsing a JSON record, whose values take up to 50 times the room of their text.
// Throws BadInput for one that holds more than the longest match can, however it is indented.
void check_json_size(std::string_view text);

}  // namespace inarow::records
