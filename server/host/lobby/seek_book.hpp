#pragma once

#include <algorithm>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "common/core/seat.hpp"
#include "common/core/time.hpp"

namespace inarow::host {

// What pairing needs to know of a seek.
struct Seek {
  std::string id;
  std::string player;
  std::string kind;  // Equal for seeks that want the same match.
  bool quick = false;
  std::optional<Seat> seat;
  int rating = 0;
  Instant at;
  bool by_guest = false;
  bool for_guests = false;           // A rated seek's casual form.
  std::vector<std::string> blocked;  // By its player. In order.

  [[nodiscard]] bool blocks(const std::string& other) const {
    return std::ranges::binary_search(blocked, other);
  }
};

// How far from its own a quick seek's rival's rating may be.
[[nodiscard]] int rating_range(Millis waited);

// The open seeks, by kind and rating.
class SeekBook {
 public:
  using IsFree = std::function<bool(const std::string& player)>;

  void add(const Seek& seek) { seeks_.emplace(place_of(seek), seek); }
  void remove(const Seek& seek) { seeks_.erase(place_of(seek)); }

  // The nearest in rating that `seek` may be paired with now, or null. It looks at a fixed number
  // of neighbours, so its cost does not grow with the book.
  [[nodiscard]] const Seek* rival_for(const Seek& seek, Instant now, const IsFree& is_free) const;

 private:
  using Place = std::tuple<std::string, int, Instant, std::string>;
  [[nodiscard]] static Place place_of(const Seek& seek) {
    return {seek.kind, seek.rating, seek.at, seek.id};
  }

  std::map<Place, Seek> seeks_;
};

}  // namespace inarow::host
