asyncapi: 3.0.0
info:
  title: inarow
  version: '1'
  description: >-
    Five in a row and match-3 over a WebSocket, from the client's side. Each text frame is one JSON
    object. A request gets exactly one reply, with its id. docs/clients/protocol.md explains the rest.
defaultContentType: application/json
servers:
  local:
    host: 127.0.0.1:8080
    protocol: ws
channels:
  socket:
    address: /ws
    messages:
      hello:
        payload: { $ref: 'schemas/requests.json#/definitions/hello' }
        correlationId: { $ref: '#/components/correlationIds/id' }
      hello_ok:
        payload: { $ref: 'schemas/replies.json#/definitions/hello' }
      create:
        payload: { $ref: 'schemas/requests.json#/definitions/create' }
        correlationId: { $ref: '#/components/correlationIds/id' }
      create_ok:
        payload: { $ref: 'schemas/replies.json#/definitions/create' }
      join:
        payload: { $ref: 'schemas/requests.json#/definitions/join' }
        correlationId: { $ref: '#/components/correlationIds/id' }
      join_ok:
        payload: { $ref: 'schemas/replies.json#/definitions/join' }
      watch:
        payload: { $ref: 'schemas/requests.json#/definitions/watch' }
        correlationId: { $ref: '#/components/correlationIds/id' }
      watch_ok:
        payload: { $ref: 'schemas/replies.json#/definitions/watch' }
      unwatch:
        payload: { $ref: 'schemas/requests.json#/definitions/unwatch' }
        correlationId: { $ref: '#/components/correlationIds/id' }
      unwatch_ok:
        payload: { $ref: 'schemas/replies.json#/definitions/unwatch' }
      act:
        payload: { $ref: 'schemas/requests.json#/definitions/act' }
        correlationId: { $ref: '#/components/correlationIds/id' }
      act_ok:
        payload: { $ref: 'schemas/replies.json#/definitions/act' }
      hint:
        payload: { $ref: 'schemas/requests.json#/definitions/hint' }
        correlationId: { $ref: '#/components/correlationIds/id' }
      hint_ok:
        payload: { $ref: 'schemas/replies.json#/definitions/hint' }
      analyze:
        payload: { $ref: 'schemas/requests.json#/definitions/analyze' }
        correlationId: { $ref: '#/components/correlationIds/id' }
      analyze_ok:
        payload: { $ref: 'schemas/replies.json#/definitions/analyze' }
      levels:
        payload: { $ref: 'schemas/requests.json#/definitions/levels' }
        correlationId: { $ref: '#/components/correlationIds/id' }
      levels_ok:
        payload: { $ref: 'schemas/replies.json#/definitions/levels' }
      commitment:
        payload: { $ref: 'schemas/requests.json#/definitions/commitment' }
        correlationId: { $ref: '#/components/correlationIds/id' }
      commitment_ok:
        payload: { $ref: 'schemas/replies.json#/definitions/commitment' }
      advance_clock:
        payload: { $ref: 'schemas/requests.json#/definitions/advance_clock' }
        correlationId: { $ref: '#/components/correlationIds/id' }
      advance_clock_ok:
        payload: { $ref: 'schemas/replies.json#/definitions/advance_clock' }
      seek:
        payload: { $ref: 'schemas/requests.json#/definitions/seek' }
        correlationId: { $ref: '#/components/correlationIds/id' }
      seek_ok:
        payload: { $ref: 'schemas/replies.json#/definitions/seek' }
      cancel_seek:
        payload: { $ref: 'schemas/requests.json#/definitions/cancel_seek' }
        correlationId: { $ref: '#/components/correlationIds/id' }
      cancel_seek_ok:
        payload: { $ref: 'schemas/replies.json#/definitions/cancel_seek' }
      accept_seek:
        payload: { $ref: 'schemas/requests.json#/definitions/accept_seek' }
        correlationId: { $ref: '#/components/correlationIds/id' }
      accept_seek_ok:
        payload: { $ref: 'schemas/replies.json#/definitions/accept_seek' }
      register:
        payload: { $ref: 'schemas/requests.json#/definitions/register' }
        correlationId: { $ref: '#/components/correlationIds/id' }
      register_ok:
        payload: { $ref: 'schemas/replies.json#/definitions/register' }
      login:
        payload: { $ref: 'schemas/requests.json#/definitions/login' }
        correlationId: { $ref: '#/components/correlationIds/id' }
      login_ok:
        payload: { $ref: 'schemas/replies.json#/definitions/login' }
      logout:
        payload: { $ref: 'schemas/requests.json#/definitions/logout' }
        correlationId: { $ref: '#/components/correlationIds/id' }
      logout_ok:
        payload: { $ref: 'schemas/replies.json#/definitions/logout' }
      set_password:
        payload: { $ref: 'schemas/requests.json#/definitions/set_password' }
        correlationId: { $ref: '#/components/correlationIds/id' }
      set_password_ok:
        payload: { $ref: 'schemas/replies.json#/definitions/set_password' }
      delete_account:
        payload: { $ref: 'schemas/requests.json#/definitions/delete_account' }
        correlationId: { $ref: '#/components/correlationIds/id' }
      delete_account_ok:
        payload: { $ref: 'schemas/replies.json#/definitions/delete_account' }
      rename:
        payload: { $ref: 'schemas/requests.json#/definitions/rename' }
        correlationId: { $ref: '#/components/correlationIds/id' }
      rename_ok:
        payload: { $ref: 'schemas/replies.json#/definitions/rename' }
      profile:
        payload: { $ref: 'schemas/requests.json#/definitions/profile' }
        correlationId: { $ref: '#/components/correlationIds/id' }
      profile_ok:
        payload: { $ref: 'schemas/replies.json#/definitions/profile' }
      history:
        payload: { $ref: 'schemas/requests.json#/definitions/history' }
        correlationId: { $ref: '#/components/correlationIds/id' }
      history_ok:
        payload: { $ref: 'schemas/replies.json#/definitions/history' }
      leaderboard:
        payload: { $ref: 'schemas/requests.json#/definitions/leaderboard' }
        correlationId: { $ref: '#/components/correlationIds/id' }
      leaderboard_ok:
        payload: { $ref: 'schemas/replies.json#/definitions/leaderboard' }
      chat:
        payload: { $ref: 'schemas/requests.json#/definitions/chat' }
        correlationId: { $ref: '#/components/correlationIds/id' }
      chat_ok:
        payload: { $ref: 'schemas/replies.json#/definitions/chat' }
      mute:
        payload: { $ref: 'schemas/requests.json#/definitions/mute' }
        correlationId: { $ref: '#/components/correlationIds/id' }
      mute_ok:
        payload: { $ref: 'schemas/replies.json#/definitions/mute' }
      decline_seek:
        payload: { $ref: 'schemas/requests.json#/definitions/decline_seek' }
        correlationId: { $ref: '#/components/correlationIds/id' }
      decline_seek_ok:
        payload: { $ref: 'schemas/replies.json#/definitions/decline_seek' }
      dismiss:
        payload: { $ref: 'schemas/requests.json#/definitions/dismiss' }
        correlationId: { $ref: '#/components/correlationIds/id' }
      dismiss_ok:
        payload: { $ref: 'schemas/replies.json#/definitions/dismiss' }
      follow:
        payload: { $ref: 'schemas/requests.json#/definitions/follow' }
        correlationId: { $ref: '#/components/correlationIds/id' }
      follow_ok:
        payload: { $ref: 'schemas/replies.json#/definitions/follow' }
      block:
        payload: { $ref: 'schemas/requests.json#/definitions/block' }
        correlationId: { $ref: '#/components/correlationIds/id' }
      block_ok:
        payload: { $ref: 'schemas/replies.json#/definitions/block' }
      set_preferences:
        payload: { $ref: 'schemas/requests.json#/definitions/set_preferences' }
        correlationId: { $ref: '#/components/correlationIds/id' }
      set_preferences_ok:
        payload: { $ref: 'schemas/replies.json#/definitions/set_preferences' }
      search:
        payload: { $ref: 'schemas/requests.json#/definitions/search' }
        correlationId: { $ref: '#/components/correlationIds/id' }
      search_ok:
        payload: { $ref: 'schemas/replies.json#/definitions/search' }
      recover:
        payload: { $ref: 'schemas/requests.json#/definitions/recover' }
        correlationId: { $ref: '#/components/correlationIds/id' }
      recover_ok:
        payload: { $ref: 'schemas/replies.json#/definitions/recover' }
      new_recovery_code:
        payload: { $ref: 'schemas/requests.json#/definitions/new_recovery_code' }
        correlationId: { $ref: '#/components/correlationIds/id' }
      new_recovery_code_ok:
        payload: { $ref: 'schemas/replies.json#/definitions/new_recovery_code' }
      merge_guest:
        payload: { $ref: 'schemas/requests.json#/definitions/merge_guest' }
        correlationId: { $ref: '#/components/correlationIds/id' }
      merge_guest_ok:
        payload: { $ref: 'schemas/replies.json#/definitions/merge_guest' }
      report:
        payload: { $ref: 'schemas/requests.json#/definitions/report' }
        correlationId: { $ref: '#/components/correlationIds/id' }
      report_ok:
        payload: { $ref: 'schemas/replies.json#/definitions/report' }
      create_tournament:
        payload: { $ref: 'schemas/requests.json#/definitions/create_tournament' }
        correlationId: { $ref: '#/components/correlationIds/id' }
      create_tournament_ok:
        payload: { $ref: 'schemas/replies.json#/definitions/create_tournament' }
      enter:
        payload: { $ref: 'schemas/requests.json#/definitions/enter' }
        correlationId: { $ref: '#/components/correlationIds/id' }
      enter_ok:
        payload: { $ref: 'schemas/replies.json#/definitions/enter' }
      leave:
        payload: { $ref: 'schemas/requests.json#/definitions/leave' }
        correlationId: { $ref: '#/components/correlationIds/id' }
      leave_ok:
        payload: { $ref: 'schemas/replies.json#/definitions/leave' }
      direct:
        payload: { $ref: 'schemas/requests.json#/definitions/direct' }
        correlationId: { $ref: '#/components/correlationIds/id' }
      direct_ok:
        payload: { $ref: 'schemas/replies.json#/definitions/direct' }
      standings:
        payload: { $ref: 'schemas/requests.json#/definitions/standings' }
        correlationId: { $ref: '#/components/correlationIds/id' }
      standings_ok:
        payload: { $ref: 'schemas/replies.json#/definitions/standings' }
      upload:
        payload: { $ref: 'schemas/requests.json#/definitions/upload' }
        correlationId: { $ref: '#/components/correlationIds/id' }
      upload_ok:
        payload: { $ref: 'schemas/replies.json#/definitions/upload' }
      create_study:
        payload: { $ref: 'schemas/requests.json#/definitions/create_study' }
        correlationId: { $ref: '#/components/correlationIds/id' }
      create_study_ok:
        payload: { $ref: 'schemas/replies.json#/definitions/create_study' }
      edit:
        payload: { $ref: 'schemas/requests.json#/definitions/edit' }
        correlationId: { $ref: '#/components/correlationIds/id' }
      edit_ok:
        payload: { $ref: 'schemas/replies.json#/definitions/edit' }
      browse:
        payload: { $ref: 'schemas/requests.json#/definitions/browse' }
        correlationId: { $ref: '#/components/correlationIds/id' }
      browse_ok:
        payload: { $ref: 'schemas/replies.json#/definitions/browse' }
      evaluate:
        payload: { $ref: 'schemas/requests.json#/definitions/evaluate' }
        correlationId: { $ref: '#/components/correlationIds/id' }
      evaluate_ok:
        payload: { $ref: 'schemas/replies.json#/definitions/evaluate' }
      puzzle:
        payload: { $ref: 'schemas/requests.json#/definitions/puzzle' }
        correlationId: { $ref: '#/components/correlationIds/id' }
      puzzle_ok:
        payload: { $ref: 'schemas/replies.json#/definitions/puzzle' }
      answer:
        payload: { $ref: 'schemas/requests.json#/definitions/answer' }
        correlationId: { $ref: '#/components/correlationIds/id' }
      answer_ok:
        payload: { $ref: 'schemas/replies.json#/definitions/answer' }
      sync:
        payload: { $ref: 'schemas/requests.json#/definitions/sync' }
        correlationId: { $ref: '#/components/correlationIds/id' }
      sync_ok:
        payload: { $ref: 'schemas/replies.json#/definitions/sync' }
      admin:
        payload: { $ref: 'schemas/requests.json#/definitions/admin' }
        correlationId: { $ref: '#/components/correlationIds/id' }
      admin_ok:
        payload: { $ref: 'schemas/replies.json#/definitions/admin' }
      error:
        payload: { $ref: 'schemas/replies.json#/definitions/error' }
      snapshot:
        payload: { $ref: 'schemas/pushes.json#/definitions/snapshot' }
      patch:
        payload: { $ref: 'schemas/pushes.json#/definitions/patch' }
      presence:
        payload: { $ref: 'schemas/pushes.json#/definitions/presence' }
      heartbeat:
        payload: { $ref: 'schemas/pushes.json#/definitions/heartbeat' }
      chat_push:
        payload: { $ref: 'schemas/pushes.json#/definitions/chat' }
      paired:
        payload: { $ref: 'schemas/pushes.json#/definitions/paired' }
      seek_closed:
        payload: { $ref: 'schemas/pushes.json#/definitions/seek_closed' }
      in_play:
        payload: { $ref: 'schemas/pushes.json#/definitions/in_play' }
      standing:
        payload: { $ref: 'schemas/pushes.json#/definitions/standing' }
      evaluation:
        payload: { $ref: 'schemas/pushes.json#/definitions/evaluation' }
      signed_out:
        payload: { $ref: 'schemas/pushes.json#/definitions/signed_out' }
      notice:
        payload: { $ref: 'schemas/pushes.json#/definitions/notice' }
operations:
  hello:
    summary: Say who is playing, or become a new guest
    action: send
    channel: { $ref: '#/channels/socket' }
    messages: [{ $ref: '#/channels/socket/messages/hello' }]
    reply:
      channel: { $ref: '#/channels/socket' }
      messages:
        - { $ref: '#/channels/socket/messages/hello_ok' }
        - { $ref: '#/channels/socket/messages/error' }
  create:
    summary: Start a match and subscribe to it
    action: send
    channel: { $ref: '#/channels/socket' }
    messages: [{ $ref: '#/channels/socket/messages/create' }]
    reply:
      channel: { $ref: '#/channels/socket' }
      messages:
        - { $ref: '#/channels/socket/messages/create_ok' }
        - { $ref: '#/channels/socket/messages/error' }
  join:
    summary: Take the free seat, or return to one's own
    action: send
    channel: { $ref: '#/channels/socket' }
    messages: [{ $ref: '#/channels/socket/messages/join' }]
    reply:
      channel: { $ref: '#/channels/socket' }
      messages:
        - { $ref: '#/channels/socket/messages/join_ok' }
        - { $ref: '#/channels/socket/messages/error' }
  watch:
    summary: Subscribe to a match, or to the lobby
    action: send
    channel: { $ref: '#/channels/socket' }
    messages: [{ $ref: '#/channels/socket/messages/watch' }]
    reply:
      channel: { $ref: '#/channels/socket' }
      messages:
        - { $ref: '#/channels/socket/messages/watch_ok' }
        - { $ref: '#/channels/socket/messages/error' }
  unwatch:
    summary: End a subscription
    action: send
    channel: { $ref: '#/channels/socket' }
    messages: [{ $ref: '#/channels/socket/messages/unwatch' }]
    reply:
      channel: { $ref: '#/channels/socket' }
      messages:
        - { $ref: '#/channels/socket/messages/unwatch_ok' }
        - { $ref: '#/channels/socket/messages/error' }
  act:
    summary: Move, resign, or make or answer an offer
    action: send
    channel: { $ref: '#/channels/socket' }
    messages: [{ $ref: '#/channels/socket/messages/act' }]
    reply:
      channel: { $ref: '#/channels/socket' }
      messages:
        - { $ref: '#/channels/socket/messages/act_ok' }
        - { $ref: '#/channels/socket/messages/error' }
  hint:
    summary: Ask for a legal match-3 swap
    action: send
    channel: { $ref: '#/channels/socket' }
    messages: [{ $ref: '#/channels/socket/messages/hint' }]
    reply:
      channel: { $ref: '#/channels/socket' }
      messages:
        - { $ref: '#/channels/socket/messages/hint_ok' }
        - { $ref: '#/channels/socket/messages/error' }
  analyze:
    summary: Mark a finished gomoku match's missed wins and the move that lost
    action: send
    channel: { $ref: '#/channels/socket' }
    messages: [{ $ref: '#/channels/socket/messages/analyze' }]
    reply:
      channel: { $ref: '#/channels/socket' }
      messages:
        - { $ref: '#/channels/socket/messages/analyze_ok' }
        - { $ref: '#/channels/socket/messages/error' }
  levels:
    summary: List the match-3 levels and the player's bests
    action: send
    channel: { $ref: '#/channels/socket' }
    messages: [{ $ref: '#/channels/socket/messages/levels' }]
    reply:
      channel: { $ref: '#/channels/socket' }
      messages:
        - { $ref: '#/channels/socket/messages/levels_ok' }
        - { $ref: '#/channels/socket/messages/error' }
  commitment:
    summary: Get the hash of the next match's secret
    action: send
    channel: { $ref: '#/channels/socket' }
    messages: [{ $ref: '#/channels/socket/messages/commitment' }]
    reply:
      channel: { $ref: '#/channels/socket' }
      messages:
        - { $ref: '#/channels/socket/messages/commitment_ok' }
        - { $ref: '#/channels/socket/messages/error' }
  advance_clock:
    summary: Move game time, under --test-clock
    action: send
    channel: { $ref: '#/channels/socket' }
    messages: [{ $ref: '#/channels/socket/messages/advance_clock' }]
    reply:
      channel: { $ref: '#/channels/socket' }
      messages:
        - { $ref: '#/channels/socket/messages/advance_clock_ok' }
        - { $ref: '#/channels/socket/messages/error' }
  seek:
    summary: Post a seek, or ask for quick pairing
    action: send
    channel: { $ref: '#/channels/socket' }
    messages: [{ $ref: '#/channels/socket/messages/seek' }]
    reply:
      channel: { $ref: '#/channels/socket' }
      messages:
        - { $ref: '#/channels/socket/messages/seek_ok' }
        - { $ref: '#/channels/socket/messages/error' }
  cancel_seek:
    summary: Withdraw one's seek
    action: send
    channel: { $ref: '#/channels/socket' }
    messages: [{ $ref: '#/channels/socket/messages/cancel_seek' }]
    reply:
      channel: { $ref: '#/channels/socket' }
      messages:
        - { $ref: '#/channels/socket/messages/cancel_seek_ok' }
        - { $ref: '#/channels/socket/messages/error' }
  accept_seek:
    summary: Take a seek, and subscribe to its match
    action: send
    channel: { $ref: '#/channels/socket' }
    messages: [{ $ref: '#/channels/socket/messages/accept_seek' }]
    reply:
      channel: { $ref: '#/channels/socket' }
      messages:
        - { $ref: '#/channels/socket/messages/accept_seek_ok' }
        - { $ref: '#/channels/socket/messages/error' }
  register:
    summary: Make this guest an account
    action: send
    channel: { $ref: '#/channels/socket' }
    messages: [{ $ref: '#/channels/socket/messages/register' }]
    reply:
      channel: { $ref: '#/channels/socket' }
      messages:
        - { $ref: '#/channels/socket/messages/register_ok' }
        - { $ref: '#/channels/socket/messages/error' }
  login:
    summary: Become an account's player, with a new token
    action: send
    channel: { $ref: '#/channels/socket' }
    messages: [{ $ref: '#/channels/socket/messages/login' }]
    reply:
      channel: { $ref: '#/channels/socket' }
      messages:
        - { $ref: '#/channels/socket/messages/login_ok' }
        - { $ref: '#/channels/socket/messages/error' }
  logout:
    summary: End this token, or all of the player's
    action: send
    channel: { $ref: '#/channels/socket' }
    messages: [{ $ref: '#/channels/socket/messages/logout' }]
    reply:
      channel: { $ref: '#/channels/socket' }
      messages:
        - { $ref: '#/channels/socket/messages/logout_ok' }
        - { $ref: '#/channels/socket/messages/error' }
  set_password:
    summary: Change the password, and end every other token
    action: send
    channel: { $ref: '#/channels/socket' }
    messages: [{ $ref: '#/channels/socket/messages/set_password' }]
    reply:
      channel: { $ref: '#/channels/socket' }
      messages:
        - { $ref: '#/channels/socket/messages/set_password_ok' }
        - { $ref: '#/channels/socket/messages/error' }
  delete_account:
    summary: Delete this player
    action: send
    channel: { $ref: '#/channels/socket' }
    messages: [{ $ref: '#/channels/socket/messages/delete_account' }]
    reply:
      channel: { $ref: '#/channels/socket' }
      messages:
        - { $ref: '#/channels/socket/messages/delete_account_ok' }
        - { $ref: '#/channels/socket/messages/error' }
  rename:
    summary: Change a guest's name
    action: send
    channel: { $ref: '#/channels/socket' }
    messages: [{ $ref: '#/channels/socket/messages/rename' }]
    reply:
      channel: { $ref: '#/channels/socket' }
      messages:
        - { $ref: '#/channels/socket/messages/rename_ok' }
        - { $ref: '#/channels/socket/messages/error' }
  profile:
    summary: Get a player's ratings
    action: send
    channel: { $ref: '#/channels/socket' }
    messages: [{ $ref: '#/channels/socket/messages/profile' }]
    reply:
      channel: { $ref: '#/channels/socket' }
      messages:
        - { $ref: '#/channels/socket/messages/profile_ok' }
        - { $ref: '#/channels/socket/messages/error' }
  history:
    summary: Get a page of a player's finished matches
    action: send
    channel: { $ref: '#/channels/socket' }
    messages: [{ $ref: '#/channels/socket/messages/history' }]
    reply:
      channel: { $ref: '#/channels/socket' }
      messages:
        - { $ref: '#/channels/socket/messages/history_ok' }
        - { $ref: '#/channels/socket/messages/error' }
  leaderboard:
    summary: Get the best of a pool, a level or a day
    action: send
    channel: { $ref: '#/channels/socket' }
    messages: [{ $ref: '#/channels/socket/messages/leaderboard' }]
    reply:
      channel: { $ref: '#/channels/socket' }
      messages:
        - { $ref: '#/channels/socket/messages/leaderboard_ok' }
        - { $ref: '#/channels/socket/messages/error' }
  chat:
    summary: Say a line in a match
    action: send
    channel: { $ref: '#/channels/socket' }
    messages: [{ $ref: '#/channels/socket/messages/chat' }]
    reply:
      channel: { $ref: '#/channels/socket' }
      messages:
        - { $ref: '#/channels/socket/messages/chat_ok' }
        - { $ref: '#/channels/socket/messages/error' }
  mute:
    summary: Stop or start getting a player's chat
    action: send
    channel: { $ref: '#/channels/socket' }
    messages: [{ $ref: '#/channels/socket/messages/mute' }]
    reply:
      channel: { $ref: '#/channels/socket' }
      messages:
        - { $ref: '#/channels/socket/messages/mute_ok' }
        - { $ref: '#/channels/socket/messages/error' }
  decline_seek:
    summary: Decline a challenge
    action: send
    channel: { $ref: '#/channels/socket' }
    messages: [{ $ref: '#/channels/socket/messages/decline_seek' }]
    reply:
      channel: { $ref: '#/channels/socket' }
      messages:
        - { $ref: '#/channels/socket/messages/decline_seek_ok' }
        - { $ref: '#/channels/socket/messages/error' }
  dismiss:
    summary: Clear what has ended from the own topic
    action: send
    channel: { $ref: '#/channels/socket' }
    messages: [{ $ref: '#/channels/socket/messages/dismiss' }]
    reply:
      channel: { $ref: '#/channels/socket' }
      messages:
        - { $ref: '#/channels/socket/messages/dismiss_ok' }
        - { $ref: '#/channels/socket/messages/error' }
  follow:
    summary: Follow a player, or stop
    action: send
    channel: { $ref: '#/channels/socket' }
    messages: [{ $ref: '#/channels/socket/messages/follow' }]
    reply:
      channel: { $ref: '#/channels/socket' }
      messages:
        - { $ref: '#/channels/socket/messages/follow_ok' }
        - { $ref: '#/channels/socket/messages/error' }
  block:
    summary: Block a player, or stop
    action: send
    channel: { $ref: '#/channels/socket' }
    messages: [{ $ref: '#/channels/socket/messages/block' }]
    reply:
      channel: { $ref: '#/channels/socket' }
      messages:
        - { $ref: '#/channels/socket/messages/block_ok' }
        - { $ref: '#/channels/socket/messages/error' }
  set_preferences:
    summary: Turn challenges on or off
    action: send
    channel: { $ref: '#/channels/socket' }
    messages: [{ $ref: '#/channels/socket/messages/set_preferences' }]
    reply:
      channel: { $ref: '#/channels/socket' }
      messages:
        - { $ref: '#/channels/socket/messages/set_preferences_ok' }
        - { $ref: '#/channels/socket/messages/error' }
  search:
    summary: Find accounts by the start of their name
    action: send
    channel: { $ref: '#/channels/socket' }
    messages: [{ $ref: '#/channels/socket/messages/search' }]
    reply:
      channel: { $ref: '#/channels/socket' }
      messages:
        - { $ref: '#/channels/socket/messages/search_ok' }
        - { $ref: '#/channels/socket/messages/error' }
  recover:
    summary: Set a new password with a recovery code, and log in
    action: send
    channel: { $ref: '#/channels/socket' }
    messages: [{ $ref: '#/channels/socket/messages/recover' }]
    reply:
      channel: { $ref: '#/channels/socket' }
      messages:
        - { $ref: '#/channels/socket/messages/recover_ok' }
        - { $ref: '#/channels/socket/messages/error' }
  new_recovery_code:
    summary: Replace the recovery code
    action: send
    channel: { $ref: '#/channels/socket' }
    messages: [{ $ref: '#/channels/socket/messages/new_recovery_code' }]
    reply:
      channel: { $ref: '#/channels/socket' }
      messages:
        - { $ref: '#/channels/socket/messages/new_recovery_code_ok' }
        - { $ref: '#/channels/socket/messages/error' }
  merge_guest:
    summary: Move a guest's matches into this account
    action: send
    channel: { $ref: '#/channels/socket' }
    messages: [{ $ref: '#/channels/socket/messages/merge_guest' }]
    reply:
      channel: { $ref: '#/channels/socket' }
      messages:
        - { $ref: '#/channels/socket/messages/merge_guest_ok' }
        - { $ref: '#/channels/socket/messages/error' }
  report:
    summary: Report a player to the moderators
    action: send
    channel: { $ref: '#/channels/socket' }
    messages: [{ $ref: '#/channels/socket/messages/report' }]
    reply:
      channel: { $ref: '#/channels/socket' }
      messages:
        - { $ref: '#/channels/socket/messages/report_ok' }
        - { $ref: '#/channels/socket/messages/error' }
  create_tournament:
    summary: Organise a tournament, and subscribe to it
    action: send
    channel: { $ref: '#/channels/socket' }
    messages: [{ $ref: '#/channels/socket/messages/create_tournament' }]
    reply:
      channel: { $ref: '#/channels/socket' }
      messages:
        - { $ref: '#/channels/socket/messages/create_tournament_ok' }
        - { $ref: '#/channels/socket/messages/error' }
  enter:
    summary: Enter a tournament or come back to it, and subscribe
    action: send
    channel: { $ref: '#/channels/socket' }
    messages: [{ $ref: '#/channels/socket/messages/enter' }]
    reply:
      channel: { $ref: '#/channels/socket' }
      messages:
        - { $ref: '#/channels/socket/messages/enter_ok' }
        - { $ref: '#/channels/socket/messages/error' }
  leave:
    summary: Withdraw from a tournament, or pause
    action: send
    channel: { $ref: '#/channels/socket' }
    messages: [{ $ref: '#/channels/socket/messages/leave' }]
    reply:
      channel: { $ref: '#/channels/socket' }
      messages:
        - { $ref: '#/channels/socket/messages/leave_ok' }
        - { $ref: '#/channels/socket/messages/error' }
  direct:
    summary: Act as a tournament's organiser
    action: send
    channel: { $ref: '#/channels/socket' }
    messages: [{ $ref: '#/channels/socket/messages/direct' }]
    reply:
      channel: { $ref: '#/channels/socket' }
      messages:
        - { $ref: '#/channels/socket/messages/direct_ok' }
        - { $ref: '#/channels/socket/messages/error' }
  standings:
    summary: Read a page of a tournament's standings, or one player's games
    action: send
    channel: { $ref: '#/channels/socket' }
    messages: [{ $ref: '#/channels/socket/messages/standings' }]
    reply:
      channel: { $ref: '#/channels/socket' }
      messages:
        - { $ref: '#/channels/socket/messages/standings_ok' }
        - { $ref: '#/channels/socket/messages/error' }
  upload:
    summary: Send a piece of a file, for create_study
    action: send
    channel: { $ref: '#/channels/socket' }
    messages: [{ $ref: '#/channels/socket/messages/upload' }]
    reply:
      channel: { $ref: '#/channels/socket' }
      messages:
        - { $ref: '#/channels/socket/messages/upload_ok' }
        - { $ref: '#/channels/socket/messages/error' }
  create_study:
    summary: Make a study, empty or from a game, and subscribe to it
    action: send
    channel: { $ref: '#/channels/socket' }
    messages: [{ $ref: '#/channels/socket/messages/create_study' }]
    reply:
      channel: { $ref: '#/channels/socket' }
      messages:
        - { $ref: '#/channels/socket/messages/create_study_ok' }
        - { $ref: '#/channels/socket/messages/error' }
  edit:
    summary: Change a study, or lead those who follow it to a node
    action: send
    channel: { $ref: '#/channels/socket' }
    messages: [{ $ref: '#/channels/socket/messages/edit' }]
    reply:
      channel: { $ref: '#/channels/socket' }
      messages:
        - { $ref: '#/channels/socket/messages/edit_ok' }
        - { $ref: '#/channels/socket/messages/error' }
  browse:
    summary: Look at a node of a study, without leading anybody there
    action: send
    channel: { $ref: '#/channels/socket' }
    messages: [{ $ref: '#/channels/socket/messages/browse' }]
    reply:
      channel: { $ref: '#/channels/socket' }
      messages:
        - { $ref: '#/channels/socket/messages/browse_ok' }
        - { $ref: '#/channels/socket/messages/error' }
  evaluate:
    summary: Have the engine judge a study's node, or its whole line
    action: send
    channel: { $ref: '#/channels/socket' }
    messages: [{ $ref: '#/channels/socket/messages/evaluate' }]
    reply:
      channel: { $ref: '#/channels/socket' }
      messages:
        - { $ref: '#/channels/socket/messages/evaluate_ok' }
        - { $ref: '#/channels/socket/messages/error' }
  puzzle:
    summary: Get a puzzle, and your attempt at it
    action: send
    channel: { $ref: '#/channels/socket' }
    messages: [{ $ref: '#/channels/socket/messages/puzzle' }]
    reply:
      channel: { $ref: '#/channels/socket' }
      messages:
        - { $ref: '#/channels/socket/messages/puzzle_ok' }
        - { $ref: '#/channels/socket/messages/error' }
  answer:
    summary: Play a move in a puzzle, or give up
    action: send
    channel: { $ref: '#/channels/socket' }
    messages: [{ $ref: '#/channels/socket/messages/answer' }]
    reply:
      channel: { $ref: '#/channels/socket' }
      messages:
        - { $ref: '#/channels/socket/messages/answer_ok' }
        - { $ref: '#/channels/socket/messages/error' }
  sync:
    summary: Wait until all that earlier requests caused has been delivered
    action: send
    channel: { $ref: '#/channels/socket' }
    messages: [{ $ref: '#/channels/socket/messages/sync' }]
    reply:
      channel: { $ref: '#/channels/socket' }
      messages:
        - { $ref: '#/channels/socket/messages/sync_ok' }
        - { $ref: '#/channels/socket/messages/error' }
  admin:
    summary: Act as the operator, or as a moderator
    action: send
    channel: { $ref: '#/channels/socket' }
    messages: [{ $ref: '#/channels/socket/messages/admin' }]
    reply:
      channel: { $ref: '#/channels/socket' }
      messages:
        - { $ref: '#/channels/socket/messages/admin_ok' }
        - { $ref: '#/channels/socket/messages/error' }
  snapshot:
    summary: The whole state, as this viewer may see it
    action: receive
    channel: { $ref: '#/channels/socket' }
    messages: [{ $ref: '#/channels/socket/messages/snapshot' }]
  patch:
    summary: The difference from the state one seq earlier
    action: receive
    channel: { $ref: '#/channels/socket' }
    messages: [{ $ref: '#/channels/socket/messages/patch' }]
  presence:
    summary: Who is connected
    action: receive
    channel: { $ref: '#/channels/socket' }
    messages: [{ $ref: '#/channels/socket/messages/presence' }]
  heartbeat:
    summary: The latest seq of each subscription
    action: receive
    channel: { $ref: '#/channels/socket' }
    messages: [{ $ref: '#/channels/socket/messages/heartbeat' }]
  chat_push:
    summary: Lines of a match's chat
    action: receive
    channel: { $ref: '#/channels/socket' }
    messages: [{ $ref: '#/channels/socket/messages/chat_push' }]
  paired:
    summary: One's seek has become a match
    action: receive
    channel: { $ref: '#/channels/socket' }
    messages: [{ $ref: '#/channels/socket/messages/paired' }]
  seek_closed:
    summary: One's seek has closed without a match
    action: receive
    channel: { $ref: '#/channels/socket' }
    messages: [{ $ref: '#/channels/socket/messages/seek_closed' }]
  in_play:
    summary: The bot's next move is a weak one, as this position is live in a rated game
    action: receive
    channel: { $ref: '#/channels/socket' }
    messages: [{ $ref: '#/channels/socket/messages/in_play' }]
  standing:
    summary: Your own place in a tournament
    action: receive
    channel: { $ref: '#/channels/socket' }
    messages: [{ $ref: '#/channels/socket/messages/standing' }]
  evaluation:
    summary: What the engine has found for a study's node
    action: receive
    channel: { $ref: '#/channels/socket' }
    messages: [{ $ref: '#/channels/socket/messages/evaluation' }]
  signed_out:
    summary: This connection's token has stopped working
    action: receive
    channel: { $ref: '#/channels/socket' }
    messages: [{ $ref: '#/channels/socket/messages/signed_out' }]
  notice:
    summary: A word from the operator
    action: receive
    channel: { $ref: '#/channels/socket' }
    messages: [{ $ref: '#/channels/socket/messages/notice' }]
components:
  correlationIds:
    id:
      location: $message.payload#/id
