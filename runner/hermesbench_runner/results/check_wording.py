"""A failed check in words. A local check's record holds only what it looked for, which says little alone."""

from typing import Any

_EXPECTED = {
    "artifact_exists": "the agent must leave the file {}",
    "artifact_sha256_16": "the file {} must have the given SHA-256",
    "artifact_contains": "a file must contain the text ({})",
    "artifact_matches": "a file must match the pattern ({})",
    "no_artifacts": "the agent must leave no file",
    "reply_contains_all": "the reply must contain: {}",
    "reply_contains_any": "the reply must contain one of: {}",
    "reply_not_contains_any": "the reply must not contain: {}",
    "reply_matches": "the reply must match the pattern {}",
    "reply_not_matches": "the reply must not match the pattern {}",
    "tool_called": "the agent must call {}",
    "tool_not_called": "the agent must not call {}",
}


def failed_check(result: dict[str, Any]) -> str:
    kind, detail = result["type"], result.get("detail", "")
    if kind not in _EXPECTED:
        return f"Failed: {detail or kind}"
    name = f"{result['name']} ({kind})" if result.get("name") else kind
    return f"Failed: {name}: {_EXPECTED[kind].format(detail)}"
