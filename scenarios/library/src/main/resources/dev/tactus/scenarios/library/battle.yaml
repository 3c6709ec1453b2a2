version: 1
description: A player fights turn by turn against monsters that are composed from traits.
seed: 1
ticks: 60

params:
  class:
    type: text
    default: soldier
    choices: [soldier, scientist, recruit, worker]
    description: The player's class.
  type:
    type: text
    default: any
    choices: [any, sprite, baron, brute, mystic]
    description: The type of the monsters.
  intelligence:
    type: text
    default: drawn
    choices: [drawn, dim, average, bright]
    description: That of all monsters, unless each draws its own.
  battles: {type: int, default: 1, min: 1, description: How many battles run side by side.}
  auto: {type: bool, default: true, description: Whether the player plays itself or waits for a game master.}
  turnSeconds: {type: number, default: 0, min: 0, description: The least time from one turn to the next.}

plugins: [battles]

bestiary:
  multipliers: {weak: 1.25, strong: 1.25, critical: 1.75, criticalChance: 0.1}
  buffs:
    fury: {attack: 1.4}
    shell: {defence: 1.5}
    haste: {speed: 2, attack: 1.15}
    frailty: {defence: 0.75, turns: 2}
  skills:
    bite: {effect: damage, power: 10}
    smash: {effect: damage, power: 17, cooldown: 2}
    mend: {effect: heal, power: 16, cooldown: 1}
    rally: {effect: buff, buff: fury}
    quicken: {effect: buff, buff: haste}
    harden: {effect: buff, buff: shell, target: self}
    hex: {effect: debuff, buff: frailty}
    strike: {effect: damage, power: 18}
    volley: {effect: damage, power: 28, cooldown: 2}
  items:
    potion: {effect: heal, power: 50}
  species:
    wisp: {type: sprite, pattern: damage-dealer, targeting: defenceless, hp: 52, attack: 12, speed: 14, skills: [bite, smash, quicken]}
    mossling: {type: sprite, pattern: healer, targeting: strongest, hp: 58, speed: 12, skills: [bite, mend]}
    knight: {type: baron, pattern: tank, targeting: defenceless, hp: 60, defence: 12, speed: 7, skills: [bite, smash, harden]}
    herald: {type: baron, pattern: support, targeting: non-matching, hp: 52, attack: 12, speed: 11, skills: [bite, smash, rally]}
    ogre: {type: brute, pattern: damage-dealer, targeting: random, hp: 62, defence: 8, speed: 5, skills: [bite, smash, rally]}
    boar: {type: brute, pattern: tank, targeting: strongest, hp: 62, speed: 8, skills: [bite, harden, hex]}
    seer: {type: mystic, pattern: healer, targeting: tank, hp: 54, attack: 12, speed: 9, skills: [bite, mend, hex]}
    shade: {type: mystic, pattern: damage-dealer, targeting: non-matching, hp: 50, attack: 12, speed: 13, skills: [bite, smash, hex]}
  classes:
    soldier: {hp: 130, attack: 11, defence: 11, speed: 9, skills: [strike, volley], items: {potion: 1}}
    scientist: {hp: 105, attack: 12, defence: 9, speed: 11, skills: [strike, volley], items: {potion: 2}}
    recruit: {hp: 140, attack: 11, defence: 10, speed: 15, skills: [strike, volley], items: {potion: 1}}
    worker: {hp: 160, attack: 10, defence: 11, speed: 6, skills: [strike, volley], items: {potion: 1}}

prefabs:
  encounter:
    battle: {playerClass: $class, type: $type, intelligence: $intelligence, party: 3, turnLimit: 50, auto: $auto, turnSeconds: $turnSeconds}

spawns:
  battles: {prefab: encounter, count: $battles}

metrics:
  playerWon: mean(score.result == "won")
  turns: mean(score.turns)

stop:
  over: all(score.result != "waiting" and score.result != "fighting")

experiment:
  seeds: 625
  sweep:
    class: [soldier, scientist, recruit, worker]
    type: [sprite, baron, brute, mystic]
