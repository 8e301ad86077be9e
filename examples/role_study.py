"""Which roles win most? Plays random teams, and charts each role's win rate. It needs matplotlib."""

import argparse
import csv
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np

parser = argparse.ArgumentParser(description=__doc__, epilog="Other flags go to stemtide simulate.")
parser.add_argument("--agent", default="novice")
parser.add_argument("--chart", default="roles.png")
arguments, flags = parser.parse_known_args()

results = defaultdict(list)
with tempfile.TemporaryDirectory() as folder:
    rows = Path(folder, "games.csv")
    command = [sys.executable, "-m", "stemtide", "simulate", "--agent", arguments.agent, "--out", str(rows)]
    if status := subprocess.call([*command, *flags]):
        sys.exit(status)
    for row in csv.DictReader(rows.read_text(encoding="utf-8").splitlines()):
        for role in row["roles"].split():
            results[role].append(int(row["won"]))

roles = sorted(results, key=lambda role: float(np.mean(results[role])))
games = np.array([len(results[role]) for role in roles])
rates = np.array([np.mean(results[role]) for role in roles])
spread = 1.96**2 / games  # for Wilson's 95% interval
middle = (rates + spread / 2) / (1 + spread)
half = np.sqrt(spread * rates * (1 - rates) + spread**2 / 4) / (1 + spread)
for role, played, rate in reversed(list(zip(roles, games, rates, strict=True))):
    print(f"{role:<24} {rate:6.1%} of {played} games")

figure, axes = plt.subplots(figsize=(7, 1.2 + 0.35 * len(roles)), layout="constrained")
axes.hlines(roles, 100 * (middle - half), 100 * (middle + half), color="lightsteelblue", linewidth=6)
axes.plot(100 * rates, roles, "o", color="navy")
axes.set(
    title=f"Teams with each role, played by {arguments.agent}", xlabel="Games won (%), with 95% interval"
)
figure.savefig(arguments.chart, dpi=150)
print(f"Drew {arguments.chart}")
