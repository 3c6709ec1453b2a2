"""A Gymnasium environment on `tactus drive`. Run it as: python coins.py ../../tactus"""

import json
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
from gymnasium.utils.env_checker import check_env
from numpy.typing import NDArray

Observation = NDArray[np.float32]
Message = dict[str, Any]

FIELDS = ["position.x", "position.z"]
MOVES = [{"x": 1}, {"x": -1}, {"z": 1}, {"z": -1}]


class Coins(gymnasium.Env[Observation, int]):
    """An observation is the x and z of the robot, and then of the coin."""

    def __init__(self, tactus: list[str]) -> None:
        self.action_space = gymnasium.spaces.Discrete(len(MOVES))
        self.observation_space = gymnasium.spaces.Box(0, 12, (2, 2), np.float32)
        command = [*tactus, "drive", str(Path(__file__).with_name("coins.yaml"))]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")
        self.coins = 0.0

    def reset(self, *, seed: int | None = None, options: Message | None = None) -> tuple[Observation, Message]:
        super().reset(seed=seed)
        self.coins = 0.0
        state = self.ask({"do": "reset", "seed": int(self.np_random.integers(2**63)), "params": options or {}})
        return observe(state), {}

    def step(self, action: int) -> tuple[Observation, float, bool, bool, Message]:
        state = self.ask({"do": "step", "inputs": {"move": MOVES[action]}})
        reward = float(state["metrics"]["coins"]) - self.coins
        self.coins += reward
        over = state["status"] != "running"
        out_of_time = over and (state["status"] == "tick-limit" or not state["cause"])
        return observe(state), reward, over and not out_of_time, out_of_time, {"hash": state["hash"]}

    def close(self) -> None:
        if self.process.returncode is None:
            self.process.communicate()

    def ask(self, request: Message) -> Message:
        assert self.process.stdin and self.process.stdout
        print(json.dumps({**request, "fields": FIELDS}), file=self.process.stdin, flush=True)
        answer: Message = json.loads(self.process.stdout.readline() or '{"error": "tactus has ended"}')
        if "error" in answer or answer["status"] == "error":
            raise RuntimeError(answer.get("error") or answer["cause"])
        return answer


def observe(state: Message) -> Observation:
    return np.array([state["fields"][name] for name in FIELDS], np.float32).T


def greedy(observation: Observation) -> int:
    x, z = observation[1] - observation[0]
    return 0 if x > 0 else 1 if x < 0 else 2 if z > 0 else 3


def main() -> None:
    with Coins(sys.argv[1:]) as env:
        check_env(env, skip_render_check=True)
        episodes, steps, coins = 200, 0, 0.0
        start = time.perf_counter()
        for seed in range(episodes):
            observation, _ = env.reset(seed=seed)
            ended = out_of_time = False
            while not (ended or out_of_time):
                observation, reward, ended, out_of_time, _ = env.step(greedy(observation))
                steps += 1
                coins += float(reward)
        print(f"{coins / episodes:.1f} coins an episode, {steps / (time.perf_counter() - start):.0f} steps a second")


if __name__ == "__main__":
    main()
