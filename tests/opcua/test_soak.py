from benchmarks import soak


def test_a_short_soak_loses_nothing_unreported_and_does_not_grow(tmp_path):
    faults = ("restart", "silent_subscription", "bad")
    outcome = soak.run(tmp_path, "shearer", 7_000, faults, warm_up=4_000)
    assert outcome.taken > 6_900
    assert outcome.written > outcome.taken
    assert outcome.unreported == 0
    assert outcome.final_mib - outcome.warm_mib < 5
