#pragma once

#include <tl/expected.hpp>
#include <type_traits>
#include <utility>

namespace inarow {

// A value, or the ordinary reason why there is none.
template <class Value, class Error>
using Result = tl::expected<Value, Error>;

template <class Error>
[[nodiscard]] constexpr auto fail(Error&& error) {
  return tl::unexpected<std::decay_t<Error>>(std::forward<Error>(error));
}

}  // namespace inarow
