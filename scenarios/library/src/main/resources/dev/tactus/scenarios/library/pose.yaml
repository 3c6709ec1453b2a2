version: 1
description: Bipeds walk over uneven ground, and stomp, crouch and grab as modules come and go.
seed: 1
ticks: 900

params:
  bipeds: {type: int, default: 200, min: 0, description: How many bipeds walk.}
  rig:
    type: path
    default: library:biped
    description: A BVH, glTF or GLB file of a figure with the usual joint names, whose first clip is a walk.

map:
  file: library:meadow.map
  repeat: 4
  heights: {height: 2.5, seed: 3, apart: 12}

plugins: [gestures]

ik:
  rigs:
    figure: {file: $rig, height: 1.65}
  modules:
    footing:
      modifiers: [footLock, footOnGround, pelvisOffset]
    # For a game master to load.
    sneak:
      modifiers:
        - crouch: {depth: 0.3, lean: 25, fadeIn: 0.4, fadeOut: 0.4}
    stomp:
      modifiers:
        - stomp: {limb: rightFoot, height: 0.35, seconds: 0.7}
    crouch:
      modifiers:
        - crouch: {depth: 0.55, lean: 60, fadeIn: 0.4, fadeOut: 0.4}
        - handOnGround: {limb: leftHand, ahead: 0.3, fadeIn: 0.4, fadeOut: 0.4}
    grab:
      modifiers:
        - grab: {limb: rightHand, aimed: true, y: 1.9, fadeIn: 0.3, fadeOut: 0.3}
        - lookAt: {aimed: true, y: 3, maxAngle: 40, fadeIn: 0.3, fadeOut: 0.3}

decisions:
  actions:
    stroll: {movement: search, reach: 8, seconds: 0}
    stomp: {movement: stay, seconds: 0.8}
    crouch: {movement: stay, seconds: 1.5}
    grab: {movement: stay, seconds: 1}
  presets:
    pastimes: {stroll: 50, stomp: 20, crouch: 15, grab: 15}
  alone: pastimes

prefabs:
  biped:
    walker: {speed: 1.2}
    mind: {}
    rigged: {rig: figure}
    module: [footing]
    gesture:
      - {action: stomp, module: stomp}
      - {action: crouch, module: crouch}
      - {action: grab, module: grab}

spawns:
  bipeds: {prefab: biped, count: $bipeds, at: anywhere}

metrics:
  footfalls: total(count(footPlanted))
  footErrorMax: highest(max(stance.footError))
  footSlideMax: highest(max(stance.footSlide))
