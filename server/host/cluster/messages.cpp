#include "server/host/cluster/messages.hpp"

#include <boost/pfr/core.hpp>

namespace inarow::host::internode {
namespace {

constexpr std::string_view not_here_reason = "not_here";

template <class Value, template <class...> class Template>
constexpr bool is_a = false;
template <template <class...> class Template, class... Parts>
constexpr bool is_a<Template<Parts...>, Template> = true;

template <class Value>
constexpr bool is_plain = std::is_arithmetic_v<Value> || std::is_same_v<Value, std::string> ||
                          std::is_same_v<Value, Bytes32>;

Json list_of(auto... items) {
  Json::array_t list;
  list.reserve(sizeof...(items));
  (list.emplace_back(std::move(items)), ...);
  return list;
}

template <class Value>
Json pack(const Value& value) {
  if constexpr (is_plain<Value> || std::is_same_v<Value, Json>) {
    return value;
  } else if constexpr (std::is_same_v<Value, wire::Action>) {
    return value.json();
  } else if constexpr (std::is_enum_v<Value>) {
    return static_cast<std::underlying_type_t<Value>>(value);
  } else if constexpr (std::is_same_v<Value, Millis>) {
    return value.count();
  } else if constexpr (std::is_same_v<Value, Instant>) {
    return millis_of(value);
  } else if constexpr (std::is_same_v<Value, SharedFrame>) {
    return pack(*value);
  } else if constexpr (std::is_same_v<Value, wire::Answer>) {
    return list_of(value.has_value(), value ? *value : pack(value.error()));
  } else if constexpr (is_a<Value, std::optional>) {
    return value ? pack(*value) : Json();
  } else if constexpr (is_a<Value, std::variant>) {
    return list_of(value.index(), std::visit([](const auto& one) { return pack(one); }, value));
  } else if constexpr (std::ranges::range<Value>) {
    Json::array_t list;
    list.reserve(value.size());
    for (const auto& item : value) list.push_back(pack(item));
    return list;
  } else {
    return std::apply([](const auto&... fields) { return list_of(pack(fields)...); },
                      boost::pfr::structure_tie(value));
  }
}

template <class Value>
void unpack(Json& json, Value& value);

template <class Value>
Value unpacked(Json& json) {
  Value value{};
  unpack(json, value);
  return value;
}

template <std::size_t Index = 0, class... Kinds>
void unpack_kind(std::size_t index, Json& json, std::variant<Kinds...>& value) {
  if constexpr (Index == sizeof...(Kinds)) {
    throw BadInput("It holds something of an unknown kind.");
  } else {
    if (index != Index) return unpack_kind<Index + 1>(index, json, value);
    unpack(json, value.template emplace<Index>());
  }
}

template <class Value>
void unpack(Json& json, Value& value) {
  if constexpr (std::is_same_v<Value, Json> || std::is_same_v<Value, wire::Action>) {
    value = std::move(json);
  } else if constexpr (is_plain<Value>) {
    json.get_to(value);
  } else if constexpr (std::is_enum_v<Value> || std::is_same_v<Value, Millis>) {
    value = static_cast<Value>(json.get<std::int64_t>());
  } else if constexpr (std::is_same_v<Value, Instant>) {
    value = Instant{unpacked<Millis>(json)};
  } else if constexpr (std::is_same_v<Value, SharedFrame>) {
    value = share(unpacked<Frame>(json));
  } else if constexpr (std::is_same_v<Value, wire::Answer>) {
    value = json.at(0).get<bool>() ? wire::Answer(std::move(json.at(1)))
                                   : wire::Answer(fail(unpacked<Refusal>(json.at(1))));
  } else if constexpr (std::is_same_v<Value, std::optional<Call>>) {
    if (!json.is_null() && json.at(0) < std::variant_size_v<Call>) unpack(json, value.emplace());
  } else if constexpr (is_a<Value, std::optional>) {
    if (!json.is_null()) unpack(json, value.emplace());
  } else if constexpr (is_a<Value, std::variant>) {
    unpack_kind(json.at(0).get<std::size_t>(), json.at(1), value);
  } else if constexpr (is_a<Value, std::vector>) {
    for (Json& item : json.get_ref<Json::array_t&>()) unpack(item, value.emplace_back());
  } else {
    boost::pfr::for_each_field(value, [&json](auto& field, std::size_t i) {
      if (i < json.size()) unpack(json.at(i), field);
    });
  }
}

}  // namespace

std::optional<Call> call_of(const Job::What& what) {
  const auto as_call = [](const auto& one) { return std::optional<Call>(one); };
  return std::visit(
      [&as_call]<class Kind>(const Kind& one) {
        if constexpr (std::is_same_v<Kind, job::Command>) {
          if (const auto* command = std::any_cast<TournamentCommand>(&one.body))
            return std::visit(as_call, *command);
          if (const auto* command = std::any_cast<StudyCommand>(&one.body))
            return std::visit(as_call, *command);
          const auto* command = std::any_cast<MatchCommand>(&one.body);
          return command == nullptr ? std::nullopt : std::visit(as_call, *command);
        } else {
          return as_call(one);
        }
      },
      what);
}

Job::What job_of(Call call) {
  return std::visit(
      []<class Kind>(Kind& one) -> Job::What {
        if constexpr (std::is_constructible_v<MatchCommand, Kind>) {
          return match_command(std::move(one));
        } else if constexpr (std::is_constructible_v<TournamentCommand, Kind>) {
          return tournament_command(std::move(one));
        } else if constexpr (std::is_constructible_v<StudyCommand, Kind>) {
          return study_command(std::move(one));
        } else {
          return std::move(one);
        }
      },
      call);
}

std::string encode(const Header& header, std::span<const Message> messages) {
  std::string bytes;
  Json::to_msgpack(list_of(pack(header), pack(messages)), bytes);
  return bytes;
}

Envelope decode(std::string_view bytes) try {
  Json json = Json::from_msgpack(bytes);
  Envelope envelope{unpacked<Header>(json.at(0))};
  for (Json& message : json.at(1)) {
    if (message.at(0).get<std::size_t>() >= std::variant_size_v<Message>) continue;
    unpack(message, envelope.messages.emplace_back());
  }
  return envelope;
} catch (const Json::exception& error) {
  throw BadInput(error.what());
}

Refusal not_here() { return {Code::unavailable, "", std::string(not_here_reason)}; }

bool is_not_here(const wire::Answer& answer) {
  return !answer && answer.error().reason == not_here_reason;
}

}  // namespace inarow::host::internode
