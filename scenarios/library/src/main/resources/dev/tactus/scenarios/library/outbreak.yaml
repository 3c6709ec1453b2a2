version: 1
description: Four players hold a depot against waves of zombies, each through a real client on a bad link.
seed: 1
ticks: 3600

params:
  players: {type: int, default: 4, min: 0, max: 64, description: "How many players there are, each with a client."}
  latency: {type: number, default: 0.15, min: 0, max: 2, description: "The round trip, in seconds."}
  jitter: {type: number, default: 0.03, min: 0, max: 1, description: "The most that a message is delayed beyond that, each way."}
  loss: {type: number, default: 0.05, min: 0, max: 1, description: The share of datagrams that are lost each way.}
  rewind: {type: number, default: 0.5, min: 0, max: 5, description: "How far back a shot can be judged, in seconds."}

map: library:depot.obj

plugins:
  outbreak: {latency: $latency, jitter: $jitter, loss: $loss}
  rewind: {seconds: $rewind}
  avoidance: {}
  rules: {reserve: 256}

replication:
  # Whatever is within a gun's range is sent in every tick, so that it is drawn where it was.
  maxHigh: 200
  components: {health: 1, hitbox: 0, solid: 0, match: 0}
  ownerOnly: [item]
  predicted: [runner, contact]
  events:
    shotEnded: {to: all}
    slain: {to: near, range: 30, reliable: false}
  inputs: [steer, fire, openDoor]

components:
  health: {points: 100}
  player: {reloadedAt: 0, downAt: 0}
  eyes: {x: 0, y: 0, z: 0}
  zombie: {slayer: none}
  door: {openedAt: 0}
  match: {wave: 0, waiting: 0, online: 0}
events:
  slain: {x: 0, z: 0}
variables: {kills: 0, deaths: 0}

prefabs:
  player:
    viewer: {}
    relevance: {always: true}
    team: {name: survivors}
    runner: {speed: 3.5}
    contact: {on: false}
    viewTime: {}
    health: {}
    player: {}
    eyes: {}
    item: []
  zombie:
    networked: {}
    position: {}
    hitbox: {}
    walker: {speed: 2}
    avoidance: {}
    health: {}
    zombie: {}
  door: {relevance: {always: true}, door: {}, solid: {width: 2, height: 2.4, depth: 0.3}}
  sideDoor: {extends: door, solid: {width: 0.3, depth: 2}}
  match: {relevance: {}, match: {}}
  checkpoint: {checkpoint: {}}

spawns:
  players: {prefab: player, count: $players, at: {from: [13, 0, 12], to: [27, 0, 21]}}
  front: {prefab: door, at: [20, 0, 21.85]}
  side: {prefab: sideDoor, at: [27.85, 0, 15]}
  match: {prefab: match}
  round: {prefab: checkpoint, at: [[20, 0, 28], [38, 0, 26], [36, 0, 15], [24, 0, 15], [25, 3, 19], [14, 3, 19], [20, 0, 17]]}

rules:
  greet: {on: joined, each: match, steps: match.online += 1}
  part: {on: left, each: match, steps: match.online -= 1}
  muster:
    each: match
    steps:
      - if tick % 450 == 30 then match.wave += 1; match.waiting += 10 + 6 * match.wave
      - if match.waiting == 0 or tick % 4 != 0 or count(zombie) >= 200 then stop
      - match.waiting -= 1
      - spawn zombie with position.x = 2 + 44 * random(), position.y = 0, position.z = if(random() < 0.5, 2, 34), walker.speed = 1.5 + 2 * random()
  chase:
    every: 0.5
    each: zombie
    steps: follow nearest(near(100) and player and health.points > 0) within 0.7
  bite:
    every: 0.5
    each: player and health.points > 0
    steps:
      - health.points -= 10 * count(near(1.2) and zombie and abs(position.y - self.position.y) < 1)
      - if health.points <= 0 then deaths += 1; player.downAt = seconds; runner.speed = 0
  revive:
    on: teleport
    each: player and self == teleport.entity
    steps: health.points = 100; runner.speed = 3.5
  respawn:
    each: player and health.points <= 0 and seconds >= player.downAt + 3
    steps: emit teleport with entity = self, x = 20, y = 3, z = 16
  shoot:
    on: fire
    each: player and self == fire.who and health.points > 0 and seconds >= player.reloadedAt
    steps:
      - player.reloadedAt = seconds + 0.2
      - >
        emit shot with shooter = self, number = fire.number, seenAt = viewTime.tick, range = 30,
        x = eyes.x, y = eyes.y, z = eyes.z, dx = fire.dx, dy = fire.dy, dz = fire.dz
  # A player aims before the move of the same tick, so a shot starts where the last tick left them.
  look:
    each: player
    steps: eyes.x = position.x; eyes.y = position.y + 1.6; eyes.z = position.z
  wound:
    on: shotEnded
    steps: shotEnded.target.health.points -= 25; shotEnded.target.zombie.slayer = shotEnded.shooter
  die:
    each: zombie and health.points <= 0
    steps:
      - kills += 1; emit slain with x = position.x, z = position.z; despawn
      - if random() < 0.5 then emit loot with who = zombie.slayer, name = "bandage" else emit loot with who = zombie.slayer, name = "scrap"
  # A door slides up into the wall.
  open:
    on: openDoor
    each: door and near(openDoor.who, 5)
    steps: position.y = 2.4; door.openedAt = seconds
  close:
    each: door and position.y > 0 and seconds > door.openedAt + 4
    steps: if not any(near(2) and (player or zombie)) then position.y = 0
