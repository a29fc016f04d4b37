"""Runs a command and writes its wall time, CPU time and peak memory to a file.

It is a process of its own because a child's peak memory starts at its parent's.
"""

import json
import resource
import subprocess
import sys
import time
from pathlib import Path

start = time.perf_counter()
status = subprocess.call(sys.argv[2:])
seconds = time.perf_counter() - start
usage = resource.getrusage(resource.RUSAGE_CHILDREN)
megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
Path(sys.argv[1]).write_text(json.dumps([seconds, usage.ru_utime + usage.ru_stime, megabytes]))
sys.exit(status)
