"""`--cluster`, on a real scheduler and worker processes that listen on 127.0.0.1 only."""

import json
import socket
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from importlib import import_module

import pytest

import stemtide
from cli.running import finished, near_a_win, simulating, started, timeless, wait_until
from stemtide.cli import main
from stemtide.lab import cluster
from stemtide.lab.training.train import starting_network
from stemtide.lab.workers import open_workers

ON_LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


@contextmanager
def scheduler(here):
    file = here / "scheduler.json"
    command = ["-m", "dask", "scheduler", *ON_LOOPBACK, "--port", 0, "--scheduler-file", file]
    with started(*command, stderr=subprocess.DEVNULL, DASK_TEMPORARY_DIRECTORY=str(here)) as process:
        wait_until(lambda: file.exists() and file.read_text().endswith("}"))
        yield process, json.loads(file.read_text())["address"]


def worker(here, address, **variables):
    command = ["-m", "dask", "worker", address, *ON_LOOPBACK, "--nthreads", 1, "--no-nanny"]
    return started(*command, stderr=subprocess.DEVNULL, DASK_TEMPORARY_DIRECTORY=str(here), **variables)


def test_no_game_is_lost_or_counted_twice_when_a_worker_is_killed(
    simulate, refused, here, monkeypatch, capsys
):
    flags = [*near_a_win(), "--agent", "my_agents:Staller", "--versus", "random", "--games", 12]
    alone = simulate(*flags, "--out", "alone.csv")
    with ExitStack() as stack:
        _, address = stack.enter_context(scheduler(here))
        both = [stack.enter_context(worker(here, address, STALL_AT="3", ONCE="taken")) for _ in range(2)]
        with open_workers(1, address) as workers:
            wait_until(lambda: workers.size == 2)
        with simulating(*flags, "--cluster", address, "--out", "shared.csv", "--json") as process:
            wait_until(lambda: list(here.glob("stalled-*")))
            [victim] = [each for each in both if (here / f"stalled-{each.pid}").exists()]
            assert process.poll() is None
            victim.kill()
            status, out, err = finished(process)
        assert (status, err, timeless(json.loads(out))) == (0, "", alone)
        assert (here / "shared.csv").read_bytes() == (here / "alone.csv").read_bytes()

        # The worker that is left serves for the rest, to spare starting another cluster.
        with open_workers(1, address) as workers:
            assert [len(each) for each in workers.in_order(bytes, [10_000_000, 1])] == [10_000_000, 1]
            assert list(workers.in_order(len, [(abs, -1), [2]])) == [2, 1], "Dask ran a tuple as a task"
            [left] = workers.in_order(eval, ["__import__('distributed').get_worker().address"])
            assert "(it is a Worker)" in refused("--cluster", left)
            with pytest.raises(FileNotFoundError):
                list(workers.in_order(open, [here / "nothing"]))
        assert main(["train", "--games", "1", "--out", "trained", "--cluster", address]) == 0
        assert starting_network("pandemic", here / "trained").about["games"] == 1
        capsys.readouterr()
        with monkeypatch.context() as only_here:
            only_here.setenv("STEMTIDE_WEIGHTS", str(here / "trained"))
            assert "other weights" in refused("--agent", "expert", "--games", 1, "--cluster", address)
        monkeypatch.setattr(cluster, "fingerprint", lambda: "another")
        assert "has another Stemtide" in refused("--cluster", address)
        with monkeypatch.context() as elsewhere:
            elsewhere.setattr(cluster._Call, "__reduce__", lambda _: (import_module, ("absent_stemtide",)))
            assert "needs Stemtide installed" in refused("--cluster", address)


def test_an_empty_cluster_and_a_lost_scheduler_are_named_and_the_games_are_kept(
    simulate, refused, here, monkeypatch
):
    flags = [*near_a_win(), "--agent", "my_agents:Staller", "--games", 6]
    with scheduler(here) as (leader, address):
        monkeypatch.setattr(cluster, "_SECONDS_WITHOUT_WORKERS", 0.1)
        assert f"Start some with: dask worker {address}" in refused("--cluster", address)
        with (
            worker(here, address, STALL_AT="4") as stalling,
            simulating(*flags, "--cluster", address, "--out", "rows.csv") as process,
        ):
            wait_until((here / f"stalled-{stalling.pid}").exists)
            leader.kill()
            status, out, err = finished(process)
    assert (status, out, err.count("\n")) == (2, "", 1), err
    assert f"the connection to the scheduler at {address} was lost" in err
    assert simulate(*flags, "--out", "rows.csv", "--resume") == simulate(*flags)


@pytest.mark.parametrize("listens", [False, True])
def test_a_port_that_refuses_or_stays_silent_is_named(refused, here, monkeypatch, listens):
    monkeypatch.setattr(cluster, "_SECONDS_TO_CONNECT", 0.3)
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        if listens:
            ours.listen()
        address = f"tcp://127.0.0.1:{ours.getsockname()[1]}"
        assert f"no Dask scheduler answers at {address}" in refused("--cluster", address, "--out", "rows.csv")
    assert list(here.glob("rows*")) == []


@pytest.mark.parametrize("address", ["", "127.0.0.1", "http://127.0.0.1:1", "tcp://127.0.0.1:70000"])
def test_an_address_of_another_form_is_refused(refused, address):
    assert "looks like tcp://HOST:PORT" in refused("--cluster", address)


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    monkeypatch.delitem(sys.modules, "stemtide.lab.cluster")
    with pytest.raises(stemtide.InvalidInput, match=r'pip install "\.\[cluster\]"'), open_workers(1, ""):
        pass
