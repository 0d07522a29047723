asyncapi: 3.0.0
info:
  title: inarow
  version: '1'
  description: >-
    Five in a row and match-3 over a WebSocket, from the client's side. Each text frame is one JSON
    object. A request gets exactly one reply, with its id. docs/protocol.md explains the rest.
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
    summary: Subscribe to a match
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
components:
  correlationIds:
    id:
      location: $message.payload#/id
