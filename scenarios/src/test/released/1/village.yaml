version: 1
description: A sample of format version 1, with most of its keys.
seed: 1
ticks: 40

params:
  folk: {type: int, default: 2, min: 0}

map:
  rows: ["............", "....##......", "............", "............", "........#...", "............"]
  cellSize: 2
  heights: {height: 1.5, seed: 5, apart: 32}

plugins:
  navigation: {lanes: 8, budgetExpansions: 40000}
  neighbours: {cellSize: 2.5}
  avoidance: {}
  wander: {}
  patrols: {}
  decisions: {}
  catching: {}
  gestures: {}
  companions: {}
  skins: {}
  audience: {latency: 0.1, loss: 0.02}

zones:
  den: {rule: excluded, for: [watch, ogre], at: [21, 3], size: [4, 4], with: {shelter: {radius: 1}}}

decisions:
  actions:
    chase: {movement: approach, reach: 2, seconds: 0.3}
    seize: {movement: approach, reach: 1.2, seconds: 0.4, impact: 0.8, needs: seize, when: seen}
    stomp: {movement: approach, reach: 2, seconds: 0.4, impact: 1.2, needs: stomp, when: seen}
    flee: {movement: flee, reach: 12, seconds: 0}
    hide: {movement: hide, reach: 20, seconds: 2}
  presets:
    hunting: {seize: 100, stomp: 100, chase: 10}
    afraid: {flee: 70, hide: 30}
  relations: {enemy: hunting, fearful: afraid}
  personalities: {hostile: [enemy], timid: [fearful]}

ik:
  modules:
    footing:
      modifiers: [footLock, footOnGround, pelvisOffset]
    # For a game master to load.
    sneak:
      modifiers:
        - crouch: {depth: 0.3, lean: 25, fadeIn: 0.4, fadeOut: 0.4}
    seize:
      modifiers:
        - grab: {limb: rightHand, aimed: true, y: 1, fadeIn: 0.3, fadeOut: 0.3}
    stomp:
      modifiers:
        - stomp: {limb: rightFoot, height: 0.3, seconds: 0.4, aimed: true, fadeOut: 0.3}

prefabs:
  folk:
    body: {radius: 0.25}
    agentClass: {name: folk}
    walker: {speed: 1.2}
    wander: {radius: 12, pause: 4}
    avoidance: {}
    networked: {}
  shopper:
    body: {radius: 0.25}
    agentClass: {name: folk}
    walker: {speed: 1.2}
    visitor: {range: 15}
    avoidance: {}
    networked: {}
  stall:
    smartObject: {action: use}
  # Those with a mind wander or patrol until that has something to do.
  child:
    extends: folk
    walker: {speed: 2}
    notices: [ogres]
    sight: {range: 8, loseRange: 10, fieldOfView: 240}
    hearing: {}
    memory: {seconds: 3}
    mind: {personality: timid}
  thief:
    extends: child
    agentClass: {name: thief}
    walker: {speed: 2.5}
    team: {name: thieves}
    notices: [watch, ogres]
    quarry: {respawnSeconds: 5}
  watchman:
    agentClass: {name: watch}
    walker: {speed: 2.8}
    patrol: {end: loop}
    avoidance: {yielding: 0.3}
    team: {name: watch}
    notices: [thieves]
    sight: {range: 9, loseRange: 12, fieldOfView: 140}
    memory: {seconds: 4}
    footsteps: {range: 6}
    mind: {personality: hostile}
    ability: [seize]
    rigged: {rig: biped}
    module: [footing]
    gesture: [{action: seize, module: seize, limb: rightHand}]
    networked: {}
  ogre:
    body: {radius: 0.9}
    agentClass: {name: ogre}
    walker: {speed: 2.5}
    wander: {pause: 2}
    avoidance: {yielding: 0}
    team: {name: ogres}
    notices: [thieves]
    sight: {range: 14, loseRange: 18, fieldOfView: 140}
    memory: {seconds: 6}
    footsteps: {range: 10}
    mind: {personality: hostile}
    ability: [stomp]
    rigged: {rig: biped, scale: 3}
    module: [footing]
    gesture: [{action: stomp, module: stomp, limb: rightFoot}]
    networked: {}
  round:
    waypoint: [{x: 2, z: 2, radius: 1, pause: 1}, {x: 14, z: 10}]
  courier:
    runner: {speed: 3}
    walker: {speed: 3}
    wander: {radius: 30, pause: 3}
    networked: {}
  porter:
    runner: {speed: 3.5}
    companion: {delay: 1}
    rigged: {rig: biped}
    module: [footing]
    networked: {}
  player:
    extends: courier
    viewer: {}
    skin: {name: ranger}

spawns:
  round: {prefab: round}
  stall: {prefab: stall, at: [6, 8]}
  player: {prefab: player, at: anywhere}
  ogre: {prefab: ogre, at: anywhere}
  watch: {prefab: watchman, at: anywhere}
  thief: {prefab: thief, at: anywhere}
  porter: {prefab: porter, at: {from: [1, 1], to: [6, 6]}, link: {companion.leader: player}}
  shopper: {prefab: shopper, at: anywhere}
  folk: {prefab: folk, count: $folk, at: anywhere, vary: {walker.speed: [0.8, 1.6]}, perCopy: true}

inputs:
  - {tick: 5, teleport: {entity: stall, x: 7, z: 8}}

experiment:
  seeds: 2
  sweep: {folk: [1, 2]}

metrics:
  caught: total(count(caught))
  pointsReached: total(count(waypointReached))
  objectsUsed: total(count(objectDone))
  objectsMissed: total(count(objectMissed))
  footfalls: total(count(footPlanted))

invariants:
  zoneViolations: zoneViolations == 0
