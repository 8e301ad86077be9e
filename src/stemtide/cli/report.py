"""The results of `stemtide simulate`, in words."""

from typing import Any

from stemtide.messages.catalogue import text

_WINNING_REASONS = ("cures", "gates")
_LEVEL = 0.05
_SMALLEST_P = 1e-300


def describe(report: dict[str, Any]) -> str:
    lines = _one_agent(report)
    if "versus" in report:
        lines += ["", *_one_agent(report["versus"]), "", *_comparison(report)]
    return "\n".join([*lines, text("cli.simulate.time", {"seconds": f"{report['seconds']:,.2f}"})])


def _one_agent(totals: dict[str, Any]) -> list[str]:
    games, (low, high) = totals["games"], totals["interval"]
    rate = {"rate": f"{totals['win_rate']:.1%}", "low": f"{low:.1%}", "high": f"{high:.1%}"}
    counts = {"count": games, "games": f"{games:,}", "wins": f"{totals['wins']:,}"}
    lines = [text("cli.simulate.wins", {"agent": totals["agent"], **counts, **rate})]
    if totals["bt_agent"] is not None:
        lines.append(text("cli.simulate.bt", {"agent": totals["bt_agent"], "wins": f"{totals['bt_wins']:,}"}))
    losses = {reason: lost for reason, lost in totals["reasons"].items() if reason not in _WINNING_REASONS}
    if losses:
        lines.append(text("cli.simulate.losses"))
    for reason, lost in sorted(losses.items(), key=lambda each: -each[1]):
        lines.append(f"  {lost:>{len(counts['games'])},} {lost / games:>7.1%}  {text(f'cli.loss.{reason}')}")
    seconds = totals["cpu_seconds_per_game"]
    cpu = f"{seconds:.6f}" if seconds < 0.001 else f"{seconds:.3g}" if seconds < 100 else f"{seconds:,.0f}"
    return [*lines, text("cli.simulate.speed", {"decisions": f"{totals['decisions']:,}", "cpu": cpu})]


def _comparison(report: dict[str, Any]) -> list[str]:
    difference = report["difference"]
    (low, high), p_value = difference["interval"], difference["p_value"]
    details = {
        "agent": report["agent"],
        "versus": report["versus"]["agent"],
        "only_agent": f"{difference['only_agent']:,}",
        "only_versus": f"{difference['only_versus']:,}",
        "points": f"{100 * difference['win_rate']:+.1f}",
        "low": f"{100 * low:+.1f}",
        "high": f"{100 * high:+.1f}",
        "p": f"< {_SMALLEST_P}" if p_value < _SMALLEST_P else f"= {p_value:.2g}",
    }
    verdict = "cli.simulate.differ" if p_value < _LEVEL else "cli.simulate.alike"
    return [text(key, details) for key in ("cli.simulate.split", "cli.simulate.difference", verdict)]
