"""What the soft PLC can be told to do wrong. docs/plc.md describes each behaviour."""

BEHAVIOURS = (
    "restart",
    "late_tags",
    "moved_namespaces",
    "silent_subscription",
    "stop",
    "steady",
    "revised_sampling",
    "no_timestamps",
    "capped_calls",
    "few_sessions",
    "wrong_hostname",
    "no_timestamp_writes",
    "no_status_writes",
    "narrow_types",
    "odd_structures",
    "changed_certificate",
    "expired_certificate",
    "slow",
    "no_subscriptions",
    "no_monitored_items",
    "bad_until_subscribed",
    "no_discovery",
    "coarse_sampling",
    "renumbered_ids",
    "fast_counter",
    "frozen",
    "half_open",
    "frozen_timestamps",
    "clock_jumps",
    "nan",
    "infinity",
    "string",
    "bad",
    "uncertain",
)

EPISODES = ("restart", "silent_subscription", "half_open")
"""These happen at a moment. All others last until they are switched off."""

OUTAGES = ("stop", "frozen", "nan", "infinity", "string", "bad", "uncertain")
"""While one of these lasts there is no valid input."""
