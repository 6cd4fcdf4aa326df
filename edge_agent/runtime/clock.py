"""The site's wall clock, as seconds since 1970 as if that were UTC."""

import time


def wall_clock() -> float:
    return wall_time(time.time())


def unix_time(wall: float) -> float:
    """Seconds since 1970 in UTC, for a time on the site's wall clock."""
    return time.mktime((*time.gmtime(wall)[:8], -1)) + wall % 1


def wall_time(unix: float) -> float:
    return unix + time.localtime(unix).tm_gmtoff
