"""Work for the lab's other processes, which can only be given what they can import."""

import os
import time

from quickdelve.app.lab.background_runs import Workshop
from quickdelve.errors import IllegalError


def own_id(progress):
    return os.getpid()


def refuse(progress):
    raise IllegalError("Not like this.")


def go_on_for_ever(progress):
    progress(1, 2)
    time.sleep(3600)


def serve_for_ever():
    run = Workshop().run("long", go_on_for_ever)
    while not run.share_done:
        time.sleep(0.01)
    print("running", flush=True)
    run.wait()
