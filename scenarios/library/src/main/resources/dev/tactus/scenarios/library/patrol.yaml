version: 1
description: Penguins patrol or wander on icebergs, and a boat loops between them, on a Tiled level.
seed: 1
ticks: 3600

params:
  mode:
    type: text
    default: patrol
    choices: [patrol, wander]
    description: How the penguins get about.

# The level has the icebergs' zones, the paths and the spawns.
map: {file: library:icebergs.tmx, walls: rocks}

plugins: [patrols, wander, avoidance]

prefabs:
  # Without a path of its own, each takes the nearest.
  patrol:
    patrol: {end: back}
  wander:
    wander: {radius: 6, pause: 2}
  penguin:
    extends: $mode
    agentClass: {name: penguin}
    body: {radius: 0.25}
    walker: {speed: 1.2}
    avoidance: {}
  boat:
    agentClass: {name: boat}
    body: {radius: 1}
    walker: {speed: 3}
    avoidance: {yielding: 0.1, horizon: 2}
    patrol: {end: loop}

metrics:
  pointsReached: total(count(waypointReached))
  pointsSkipped: total(count(waypointSkipped))

invariants:
  zoneViolations: zoneViolations == 0
