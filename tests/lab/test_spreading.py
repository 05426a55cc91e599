"""Work in other processes: the same results, and nothing left running."""

import multiprocessing
import os
import subprocess
import sys
import time
from math import factorial
from pathlib import Path

import pytest

from quickdelve.app.lab.background_runs import Run, Workshop
from quickdelve.errors import IllegalError
from quickdelve.lab.spread import Job, spread
from tests.support import chores


@pytest.fixture
def workshop():
    opened = Workshop()
    yield opened
    opened.close()


def test_results_keep_the_order_of_their_pieces():
    reports = []
    results = spread(factorial, range(9), jobs=2, progress=lambda *told: reports.append(told))
    assert results == [factorial(number) for number in range(9)]
    assert reports[-1] == (9, 9)


def test_ctrl_c_ends_the_workers_without_waiting_for_them():
    def interrupt(done, total):
        raise KeyboardInterrupt

    before = set(multiprocessing.active_children())
    with pytest.raises(KeyboardInterrupt):
        spread(time.sleep, [0, 3600, 3600], jobs=2, progress=interrupt)
    assert set(multiprocessing.active_children()) <= before


def test_a_worker_that_dies_is_reported():
    with pytest.raises(IllegalError, match="A worker ended early"):
        spread(os._exit, [1, 1], jobs=2)


def test_a_watched_job_answers_early_from_its_first_pieces_and_ever_less_often():
    early = []
    job = Job(abs, range(12), sum, small=True, enough=3)
    assert job.watched(lambda done, total, found: found and early.append((done, found))) == 66
    assert early == [(3, 3), (4, 6), (5, 10), (7, 21), (9, 36)]


def test_a_run_tells_the_time_left_without_counting_its_start(monkeypatch):
    run = Run()
    for now, share in ((100, 0.1), (110, 0.2)):
        monkeypatch.setattr(time, "monotonic", lambda now=now: now)
        run.hear(share)
    assert run.seconds_left == pytest.approx(80)


def test_a_run_happens_in_another_process_and_is_kept(workshop):
    run = workshop.run("who", chores.own_id)
    run.wait()
    assert run.result not in (None, os.getpid())
    assert workshop.run("who", chores.refuse) is run


def test_a_short_run_passes_an_endless_one_which_can_be_stopped_and_tried_again(workshop):
    endless = workshop.run("long", chores.go_on_for_ever)
    short = workshop.run("short", chores.refuse)
    short.wait()
    assert short.failure == "Not like this."
    assert not endless.over
    process = workshop.runner.busy[endless].process
    workshop.stop("long")
    assert (endless.failure, process.is_alive()) == ("You stopped this run.", False)
    workshop.retry("long")
    assert workshop.run("long", chores.own_id) is not endless


def test_a_run_whose_process_dies_says_so_and_the_next_one_works(workshop):
    doomed = workshop.run("doomed", chores.go_on_for_ever)
    workshop.runner.busy[doomed].process.kill()
    doomed.wait()
    assert "ended early" in doomed.failure
    after = workshop.run("who", chores.own_id)
    after.wait()
    assert after.failure == ""


def test_a_run_ends_with_its_server_even_if_that_is_killed():
    script = "from tests.support.chores import serve_for_ever; serve_for_ever()"
    root = Path(__file__).parents[2]
    with subprocess.Popen(
        [sys.executable, "-c", script], cwd=root, stdout=subprocess.PIPE
    ) as server:
        assert server.stdout.readline().strip() == b"running"
        server.kill()
        # The run shares the server's output, which closes only when both have ended.
        assert server.communicate(timeout=60)[0] == b""
