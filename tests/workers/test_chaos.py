from tests.workers.chaos import FAULTS, run_chaos
from tests.workers.cluster import make_bank


def test_every_fault_in_one_run_leaves_the_results_of_a_clean_run(tmp_path, bank):
    make_bank(bank, 2000)
    report = run_chaos(tmp_path, bank, len(FAULTS), 1, {"crash": "crashed"}, sleep_ms=40)
    assert report.differences == []
    assert report.images == 2001
    assert set(report.faults) == set(FAULTS)
