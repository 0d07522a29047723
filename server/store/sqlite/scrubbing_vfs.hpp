#pragma once

namespace inarow::store::sqlite {

// The name of SQLite's own file system layer, changed to zero the unused middle of each b-tree page
// on its way into the database file. When SQLite rearranges a page it leaves copies of rows there,
// which secure_delete does not find when those rows are deleted.
[[nodiscard]] const char* scrubbing_vfs();

}  // namespace inarow::store::sqlite
