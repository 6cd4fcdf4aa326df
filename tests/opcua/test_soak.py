from benchmarks import soak


def test_a_short_soak_loses_nothing_unreported_and_does_not_grow(tmp_path):
    faults = ("restart", "silent_subscription", "bad")
    # The buffers of the value history and the logbook are full after some 16,000 rows.
    outcome = soak.run(tmp_path, "shearer", 27_000, faults, warm_up=24_000)
    assert outcome.taken > 26_900
    assert outcome.written > outcome.taken
    assert outcome.unreported == 0
    assert outcome.final_mib - outcome.warm_mib < 5
