version: 1
description: Players walk among a horde, and each is sent near zombies in every tick and far ones now and then.
seed: 1
ticks: 900

params:
  zombies: {type: int, default: 10000, min: 0, description: How many zombies there are.}
  players: {type: int, default: 16, min: 0, description: "How many players there are, each with a client."}
  maxHigh: {type: int, default: 6, min: 0, description: How many of the nearest are sent in every tick.}
  highRadius: {type: number, default: 20, min: 0, description: "How near those must be, in metres."}
  lowRadius: {type: number, default: 45, min: 0, description: "How near the others must be, in metres."}
  lowInterval: {type: number, default: 0.7, min: 0, description: "How often those are sent, in seconds."}
  latency: {type: number, default: 0, min: 0, max: 10, description: "The round trip, in seconds."}
  loss: {type: number, default: 0, min: 0, max: 1, description: The share of datagrams that are lost each way.}

map: {file: library:meadow.map, repeat: 40}

plugins:
  wander: {}
  flow: {}
  skins: {}
  audience: {latency: $latency, loss: $loss}

replication:
  maxHigh: $maxHigh
  highRadius: $highRadius
  lowRadius: $lowRadius
  lowInterval: $lowInterval
  inputs: [sendTo]

prefabs:
  zombie:
    walker: {speed: 1}
    wander: {}
    flow: {lure: bell}
    networked: {}
  # The zombies within its range stream after it, and the others wander.
  bell:
    walker: {speed: 3}
    wander: {}
    lure: {range: 60}
    networked: {}
  player:
    walker: {speed: 3}
    wander: {}
    viewer: {}
    skin: {name: ranger}
    skinChoice: [ranger, medic, scout]

spawns:
  players: {prefab: player, count: $players, at: anywhere}
  zombies: {prefab: zombie, count: $zombies, at: anywhere, vary: {walker.speed: [0.6, 1.6]}}
  bell: {prefab: bell, at: anywhere}

experiment:
  seeds: 2
  sweep:
    maxHigh: [2, 6, 24]
    lowRadius: [30, 45]
    lowInterval: [0.35, 0.7, 1.4]
  pareto: {bytesPerSecond: min, viewError: min}
