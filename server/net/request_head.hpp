#pragma once

#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/message.hpp>

#include "server/net/routes.hpp"

namespace inarow::net {

using RequestHead = boost::beast::http::request<boost::beast::http::empty_body>;

[[nodiscard]] HttpRequest read_request(const RequestHead& head, const Ip& peer,
                                       const settings::Settings& settings);

// Logs a refusal, with the mistake that an operator is likely to have made.
[[nodiscard]] bool check_origin(const RequestHead& head, const Ip& peer,
                                const settings::Settings& settings);

}  // namespace inarow::net
