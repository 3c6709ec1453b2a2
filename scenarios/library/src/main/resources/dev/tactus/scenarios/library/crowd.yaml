version: 1
description: Agents walk to random reachable goals, and pick a new one on arrival.
seed: 1
ticks: 3000

params:
  map:
    type: path
    default: library:market.map
    description: A Moving AI .map file, or a Tiled map.
  agents:
    type: int
    default: 1000
    min: 0
    description: How many agents walk.
  avoidance:
    type: bool
    default: true
    description: Whether they keep clear of each other.

map:
  file: $map

plugins:
  navigation: {lanes: 8, budgetExpansions: 10000}
  neighbours: {cellSize: 4}
  avoidance: {}
  wander: {}

prefabs:
  agent:
    body: {radius: 0.3}
    walker: {speed: 3}
    avoidance: {on: $avoidance}
    wander: {}

spawns:
  agents: {prefab: agent, count: $agents, at: anywhere}
