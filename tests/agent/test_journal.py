import logging

from facecast import journal


def lines(capsys, monkeypatch, work):
    monkeypatch.setenv("JOURNAL_STREAM", "8:1")
    monkeypatch.setattr(logging.root, "handlers", [])
    monkeypatch.setattr(logging.root, "level", logging.root.level)
    handler = journal.start()
    work(logging.getLogger("test"))
    handler.close()
    return capsys.readouterr().err.splitlines()


def test_a_repeating_fault_is_logged_once_and_counted(capsys, monkeypatch):
    def work(log):
        for attempt in range(1000):
            log.warning("no answer after %d ms", attempt)
        log.error("another fault")

    first, other, count = lines(capsys, monkeypatch, work)
    assert (first, other) == ("<4>no answer after 0 ms", "<3>another fault")
    assert count.startswith("<4>no answer after 0 ms (999 more times in")


def test_audit_entries_are_never_folded(capsys, monkeypatch):
    def work(log):
        for _ in range(3):
            log.info("rollback by root", extra={"always": True})

    assert lines(capsys, monkeypatch, work) == ["<6>rollback by root"] * 3
