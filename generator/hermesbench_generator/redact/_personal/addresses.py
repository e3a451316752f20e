"""Postcodes that stand alone, and addresses in Chinese, Japanese and Korean. The tagger finds all other addresses."""

from hermesbench_generator.redact._rules import PrivatePattern, rule_detector
from hermesbench_generator.redact._text import Recogniser

_START = r"(?<![A-Za-z0-9À-ž_$€£#:/-])(?<!\d[.,])"
_HAN = "\u4e00-\u9fff"


def _rule(pattern: str, cues: tuple[str, ...] = ()) -> PrivatePattern:
    return PrivatePattern("address", "likely", pattern, cues)


def address_recogniser() -> Recogniser:
    rules = [
        _rule(rf"{_START}(?:[A-Z]{{1,2}}\d[A-Z\d]? \d(?![GKMT]B|[AP]M)[ABD-HJLNP-UW-Z]{{2}}|[A-Z]\d[A-Z] \d[A-Z]\d)\b"),
        _rule(r"(?<=[a-z]), [A-Z]{2} (?P<v>\d{5}(?:-\d{4})?)\b"),
        _rule(
            rf"(?:[{_HAN}]{{2}}省)?(?:[{_HAN}]{{2}}市)?(?:[{_HAN}]{{2,3}}[区县區縣镇])?"
            rf"[{_HAN}]{{2,6}}(?:(?:路|街|巷|道|弄|胡同|段) ?\d{{1,5}} ?[号號弄巷]"
            rf"(?!线)|(?:小区|园|苑|公寓|大厦|村|里|区)(?= ?\d{{1,4}} ?(?:号楼|[幢栋座]|单元)))"
            rf"(?:[{_HAN}]{{0,6}}? ?[A-Z\d-]{{1,6}} ?(?:号楼|单元|[号號幢栋棟座楼樓层室]))*+(?:\d{{3,4}}\b)?",
            tuple("路街巷道弄胡段区园苑寓厦村里"),
        ),
        _rule(
            rf"〒 ?\d{{3}}-?\d{{4}}|[{_HAN}]{{1,4}}[区市町][{_HAN}ぁ-ヶ]{{1,8}}\d{{1,2}}"
            rf"(?:丁目|-)\d{{1,3}}(?:番地?|-)?\d{{0,4}}号?",
            tuple("〒区市町"),
        ),
        _rule(
            r"[가-힣]{1,5}[구군시] [가-힣\d]{1,10}[로길] ?\d{1,4}"
            r"(?:번?길 \d{1,4})?(?:-\d+)?(?:,? \d{1,4}[동호층]){0,2}",
            tuple("로길"),
        ),
    ]
    return rule_detector(rules)
