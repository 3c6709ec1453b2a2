version: 1
description: A robot collects coins on a board.
ticks: 200
plugins: [rules]
space: {width: 12, depth: 12}
variables: {coins: 0}
components: {robot: {}, coin: {}}
events:
  move: {x: 0, z: 0}
prefabs:
  robot: {robot: {}, position: {}}
  coin: {coin: {}, position: {}}
spawns:
  robot: {prefab: robot, at: [0.5, 0.5]}
  coin: {prefab: coin, at: [5.5, 5.5]}
rules:
  walk:
    on: move
    each: robot
    steps:
      - position.x = greater(0.5, lesser(11.5, position.x + move.x))
      - position.z = greater(0.5, lesser(11.5, position.z + move.z))
  collect:
    each: coin
    steps: if any(near(0.1) and robot) then coins += 1; cell = emptyCell()
