"""usage: launch.py RESULT COMMAND... Runs the command, and writes its status and cost to RESULT as JSON.

Linux counts a launcher's own peak memory towards the command's, so the launcher must be as small as this one.
"""

import json
import os
import sys
import time

if __name__ == "__main__":
    command = sys.argv[2:]
    start = time.perf_counter()
    _, status, usage = os.wait4(os.posix_spawnp(command[0], command, os.environ), 0)
    cost = {
        "seconds": time.perf_counter() - start,
        "cpu_seconds": usage.ru_utime + usage.ru_stime,
        "peak_megabytes": usage.ru_maxrss * 1024 / 1e6,
    }
    with open(sys.argv[1], "w") as result:
        json.dump({"status": os.waitstatus_to_exitcode(status), "cost": cost}, result)
