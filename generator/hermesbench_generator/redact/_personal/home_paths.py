"""Home folders, which name an account. The site build looks for them, so every rule has cues."""

import re
from functools import cache

from hermesbench_generator.redact._rules import PrivatePattern, rule_detector
from hermesbench_generator.redact._text import Recogniser
from hermesbench_generator.redact._word_lists import words


def _is_private_home(match: re.Match[str]) -> bool:
    return match["user"].lower().rstrip(".") not in words("shared-accounts")


@cache
def home_path_detector() -> Recogniser:
    user = r"[^\W_][\w.-]{0,63}(?<!\.)"
    spaced = rf"(?P<user>{user}(?: {user}){{1,2}}(?=[\\/])|{user})"
    mounts = r"(?:/mnt/[a-z]|/cygdrive/[a-z]|/[a-z]|/var|/usr|/export|/data|/Volumes/[\w ]{1,40}(?:/Data)?)?"
    folders = r"(?:\.[a-z]|(?:Desktop|Documents|Downloads|Library|Pictures|Movies|Music|AppData|OneDrive|Dropbox)\b)"
    patterns = {
        # In an archive, a backup or a relative path, only what follows tells a home from a folder of that name.
        rf"(?<![\w-])(?:home|Users)[\\/]{{1,8}}{spaced}(?=[\\/]{{1,8}}{folders})": ("home/", "users/", "users\\"),
        r"(?<![\w/\\-])(?:\.\.?/){0,9}Users/(?P<user>[a-z][\w.-]{1,31})(?=/)": ("users/",),
        rf"(?<![\w.~>\x02-]){mounts}/(?:home|Users)/(?P<user>{user})": ("/home/", "/users/"),
        rf"(?i)\b[a-z]:[\\/]{{1,8}}(?:Users|Documents and Settings)[\\/]{{1,8}}{spaced}": (
            "users\\",
            "users/",
            "settings\\",
        ),
        r"(?<=/)-(?:home|Users)-(?P<user>[a-z]\w{1,31})(?=-)": ("/-home-", "/-users-"),  # a path flattened into a name
        rf"\\(?:home|Users)\\{{1,8}}(?P<user>{user})": ("\\home\\", "\\users\\"),
    }
    return rule_detector(
        [PrivatePattern("path", "certain", pattern, cues, _is_private_home) for pattern, cues in patterns.items()]
    )
