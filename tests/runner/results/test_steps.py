from hermesbench_runner.records import ToolCall
from hermesbench_runner.results.steps import induce_steps, measured_complexity


def test_steps_cut_at_a_new_kind_target_or_turn_and_fold_retries():
    calls = [
        ToolCall("todo"),
        ToolCall("read_file", arguments={"path": "a"}),
        ToolCall("search_files", arguments={"path": "a"}),
        ToolCall("read_file", status="error", arguments={"path": "bb"}),
        ToolCall("read_file", arguments={"path": "b"}),
        ToolCall("terminal"),
        ToolCall("todo"),
        ToolCall("terminal", turn=2, status="error"),
    ]
    assert induce_steps(calls) == [
        ("read", 0, 3, True),
        ("read", 3, 5, True),
        ("run", 5, 7, True),
        ("run", 7, 8, False),
    ]


def test_no_trace_is_unknown_not_zero():
    assert measured_complexity([]) is None
