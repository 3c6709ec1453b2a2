version: 1
description: Birds flock on a torus.
seed: 1
rate: 1 # One tick is one second, so a speed of 1 is one metre a tick.
ticks: 100

params:
  birds: {type: int, default: 400, min: 0, description: How many birds fly.}
  size: {type: number, default: 150, min: 1, description: The side of the torus.}
  vision: {type: number, default: 15, min: 0.001, description: How far a bird sees.}
  gusts: {type: int, default: 0, min: 0, description: How often the wind blows.}

plugins:
  neighbours: {cellSize: $vision, wrapX: $size, wrapZ: $size}
  flocking: {speed: 1, vision: $vision, cohere: 0.03, separation: 1, separate: 0.015, match: 0.05}

weather:
  winds:
    westerly: {x: 0.5, gusts: $gusts, every: 20}

prefabs:
  bird:
    bird: {}

spawns:
  flock: {prefab: bird, count: $birds, at: {from: [0, 0], to: [$size, $size]}}
