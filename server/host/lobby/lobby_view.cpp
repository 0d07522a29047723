#include "server/host/lobby/lobby_view.hpp"

namespace inarow::host {
namespace {

const std::set<std::string>& hidden_from(const LobbyView& view, const std::string& viewer) {
  static const std::set<std::string> none;
  const auto found = view.hidden.find(viewer);
  return found == view.hidden.end() ? none : found->second;
}

}  // namespace

Json LobbyView::state_for(const std::string& viewer) const {
  Json state = games;
  state["seeking"] = seeking - hidden_from(*this, viewer).size();
  state["seeks"] = seeks;
  for (const std::string& id : hidden_from(*this, viewer)) state["seeks"].erase(id);
  return state;
}

wire::Ops LobbyView::seek_ops_since(const LobbyView& before, const std::string& viewer) const {
  const auto shows = [&viewer](const LobbyView& view, const std::string& id) {
    return view.seeks.contains(id) && !hidden_from(view, viewer).contains(id);
  };
  wire::Ops ops;
  ops.update("/seeking", before.seeking - hidden_from(before, viewer).size(),
             seeking - hidden_from(*this, viewer).size());
  for (const auto& [id, seek] : before.seeks.items()) {
    if (shows(before, id) && !shows(*this, id)) ops.remove("/seeks/" + id);
  }
  for (const auto& [id, seek] : seeks.items()) {
    if (!shows(*this, id)) continue;
    const std::string path = "/seeks/" + id;
    shows(before, id) ? ops.diff(path, before.seeks.at(id), seek) : ops.add(path, seek);
  }
  return ops;
}

}  // namespace inarow::host
