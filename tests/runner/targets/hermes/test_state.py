from hermesbench_runner.targets.hermes.state import reply_in


def message(role, content, finish_reason=None):
    return {"role": role, "content": content, "finish_reason": finish_reason, "tool_calls": None}


def test_a_reply_that_hermes_continued_is_joined():
    messages = [
        message("assistant", "Let me look.", "tool_calls"),
        message("tool", "{}"),
        message("assistant", "You have two meet", "length"),
        message("user", "Go on."),
        message("assistant", "ings.", "stop"),
    ]
    assert reply_in(messages) == "You have two meetings."
