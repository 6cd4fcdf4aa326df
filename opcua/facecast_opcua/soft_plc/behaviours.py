"""What the soft PLC can be told to do wrong. It imports nothing, so `--help` can list it."""

BEHAVIOURS = {
    "restart": "Restarts: its sessions are gone and its counter starts again.",
    "late_tags": "Does not know its tags for a while after a start.",
    "moved_namespaces": "Comes back from each restart with its namespace at another index.",
    "silent_subscription": "Stops notifying, as after a program download, with the session alive.",
    "stop": "Is in STOP, and serves its last values as Good.",
    "steady": "Holds its signals steady, and so never resends them.",
    "revised_sampling": "Revises the interval to 250 ms and the queue to one value.",
    "no_timestamps": "Sends no timestamps.",
    "capped_calls": "Takes two nodes in a call.",
    "few_sessions": "Allows one session, and keeps a broken one until it times out.",
    "wrong_hostname": "Advertises a hostname that does not resolve.",
    "no_timestamp_writes": "Refuses a write that carries a timestamp.",
    "no_status_writes": "Refuses a write whose status is not Good.",
    "narrow_types": "Has Int16 and Float tags in its advisory block, and refuses other types.",
    "odd_structures": "Has a structure type that no client can load.",
    "changed_certificate": "Comes back from each restart with a new certificate.",
    "expired_certificate": "Has a certificate that has expired.",
    "slow": "Takes 300 ms over every request.",
    "no_subscriptions": "Cannot serve subscriptions.",
    "no_monitored_items": "Refuses every request for monitored items as too many.",
    "bad_until_subscribed": "Is a gateway, whose signals are Bad while nobody monitors them.",
    "no_discovery": "Opens no plain channel, not even for discovery.",
    "coarse_sampling": "Grants 50 ms, and samples its counter 30 ms before its signals.",
    "renumbered_ids": "Comes back from each restart with its numeric ids on other tags.",
    "fast_counter": "Counts 23 times a period, and does not say that it is a playback.",
    "frozen": "Answers nothing, as a hung process, with its connections open.",
    "half_open": "Loses its connections without closing them.",
    "frozen_timestamps": "Sends the same timestamp with every value.",
    "clock_jumps": "Has a clock that jumps by an hour, back and forth.",
    "nan": "Serves NaN as its first signal, with a Good status.",
    "infinity": "Serves infinity as its first signal.",
    "string": "Serves text as its first signal.",
    "bad": "Serves its first signal as Bad.",
    "uncertain": "Serves its first signal as Uncertain.",
}

EPISODES = ("restart", "silent_subscription", "half_open")
"""These happen at a moment. All others last until they are switched off."""

OUTAGES = ("stop", "frozen", "nan", "infinity", "string", "bad", "uncertain")
"""While one of these lasts there is no valid input."""
