"""What a process does as it joins this computer's crew. It is light, so that it takes hold at once."""

import gc
import os
import signal
import threading
import time


def report_for_work(master: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches us too, and is for the master.
    threading.Thread(target=die_with, args=(master,), daemon=True).start()
    import lonehand.analysis.batches  # noqa: F401

    spare_the_collector()


def spare_the_collector() -> None:
    """What has been imported is never garbage, and games leave little."""
    gc.freeze()
    gc.set_threshold(50_000)


def die_with(master: int) -> None:
    while os.name != "posix" or os.getppid() == master:
        time.sleep(1.0)
    os._exit(1)
