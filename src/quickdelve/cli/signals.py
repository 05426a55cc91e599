"""Being told to stop."""

import signal
import sys
import threading


def leave_tidily() -> None:
    """End a killed process, or one whose window closed, as Ctrl-C would: with its exit backup."""

    def leave(number: int, _: object) -> None:
        signal.signal(number, signal.SIG_IGN)
        sys.exit(128 + number)

    def hang_up(number: int, _: object) -> None:
        signal.signal(number, signal.SIG_IGN)  # The terminal and its shell each send one.
        signal.raise_signal(signal.SIGTERM)  # The server takes this one over, to stop in order.

    if threading.current_thread() is threading.main_thread():
        signal.signal(signal.SIGTERM, leave)
        if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
            signal.signal(signal.SIGHUP, hang_up)
