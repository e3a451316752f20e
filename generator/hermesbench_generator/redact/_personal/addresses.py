"""Street addresses and postcodes, in the common written forms. A city or a landmark alone is not private."""

from hermesbench_generator.redact._rules import PrivatePattern, any_of, rule_detector
from hermesbench_generator.redact._text import Recogniser
from hermesbench_generator.redact._word_lists import words

_UPPER = "A-ZÀ-ÖØ-ÞĀ-Ž"
_NAME = rf"(?:[{_UPPER}](?:[^\W\d_]|['’-]){{0,30}}+\.?|\d{{1,3}}(?:st|nd|rd|th))"
_START = r"(?<![A-Za-z0-9À-ž_$€£#:/-])(?<!\d[.,])"
_NUMBER = r"\d{1,5}[A-Za-z]?(?:[-/]\d{1,4}[A-Za-z]?)?(?![\w:%]|[.,]\d)"
_UNIT = (
    r"(?:(?i:apt|apartment|unit|suite|ste|flat|floor|fl|room|bldg"
    r"|building|block|blk|plot|house|piso|apto|depto|top|lgh)"
    r"\.? ?#?|#)(?:\d{1,5}[A-Za-z]?(?:-\d{1,4})?|[A-Z]-?\d{0,4})\b"
)
_POSTCODE = (
    r"(?:[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}|[A-Z]\d[A-Z] ?\d[A-Z]\d|\d{5}-\d{3,4}"
    r"|\d{4}-\d{3}|\d\d-\d{3}|\d{4} ?[A-Z]{2}|\d{3} \d\d|(?!20[23]\d\b)\d{4,6})\b"
)
# The town comes after the postcode in most of Europe, and before it elsewhere. Either may have a line to itself.
_TOWN = rf"(?:(?:,? |,?\n){_POSTCODE}(?: {_NAME}(?<!\.))?|(?:,? |,?\n)(?:{_NAME},? ){{1,5}}(?:- )?{_POSTCODE})?"
_FLOOR = r"(?:,? \d{1,2}(?:[ºª°]|\.º?)(?: ?[A-Za-z]{1,4}\b)?)?"
_TAIL = rf"{_FLOOR}(?:,? {_UNIT}){{0,2}}{_TOWN}"
_PARTICLE = r"(?:de|del|la|las|los|el|du|des|le|les|da|do|das|dos|di|dei|della|delle|degli|van|der|den)"
_NUMBERS = tuple(cue for digit in "0123456789" for cue in (f"{digit} ", f" {digit}"))
_HAN = "\u4e00-\u9fff"


def _rule(pattern: str, cues: frozenset[str] | tuple[str, ...] = _NUMBERS) -> PrivatePattern:
    return PrivatePattern("address", "likely", pattern, cues, next_line=True)


def _capitalised(section: str) -> str:
    return any_of({form for word in words("addresses", section) for form in (word.capitalize(), word.upper())})


def address_recogniser() -> Recogniser:
    leading, joined = words("addresses", "before the name"), words("addresses", "joined to the name")
    labels = words("addresses", "labels")
    street = rf"(?:{_PARTICLE} |[dl]['’]){{0,2}}{_NAME}(?: (?:{_PARTICLE} |[dl]['’]){{0,2}}{_NAME}){{0,3}}"
    units = rf"(?:(?:{_UNIT}|\d{{1,2}}/F),? (?:{_NAME}(?: {_NAME}){{0,2}}, )?){{0,2}}"
    rules = [
        _rule(
            rf"{_START}{units}(?!20[23]\d )\d{{1,5}}[A-Za-z]?(?:[-/]\d{{1,4}})?,? "
            rf"(?!(?:[AP]M|Min|Minute|Hour|Day|Mile|Step)s?\b)(?:{_NAME} ){{1,4}}"
            rf"{_capitalised('after the name')}\b(?:\.?(?: [NSEW]{{1,2}}\b| \d{{1,2}}\b(?=,)))?(?:\.(?=,))?{_TAIL}"
        ),
        _rule(
            rf"{_START}\d{{1,5}} (?!(?:min|hour|mile|km|block|more|of|on|in|at|to|the|for|and)s?\b)"
            rf"(?:[a-z]{{3,20}} ){{1,2}}(?:street|st|avenue|ave|road|rd|blvd|lane)\b{_TAIL}"
        ),
        _rule(
            rf"{_START}{_NUMBER}(?: bis| ter)?,? (?!via |place |plaza )(?i:{any_of(leading)}) {street}{_TAIL}", leading
        ),
        _rule(
            rf"{_START}(?!via |place )(?i:{any_of(leading)}) {street},? (?:(?i:n[o.º°]{{1,2}}) ?|#)?{_NUMBER}{_TAIL}",
            leading,
        ),
        _rule(
            rf"{_START}(?:[{_UPPER}][\w-]{{2,30}}?|(?:{_NAME} ){{1,2}})"
            rf"(?i:{any_of(joined)}) (?:(?i:no)[.:] ?)?(?!20[23]\d){_NUMBER}{_TAIL}",
            joined,
        ),
        _rule(
            rf"(?i:{any_of(labels)})[\"'*]{{0,2}}(?::| is)?[\"'* ]{{1,4}}(?P<v>{units}"
            rf"(?:{_NUMBER},? (?![AP]M\b){street}|{street},? {_NUMBER}(?=,)){_TAIL})",
            labels,
        ),
        _rule(
            rf"(?i:\b(?:{any_of(labels)}|home|pickup|drop-?off))\*{{0,2}}"
            rf"(?::| is)\*{{0,2}} (?=[^\n,]{{0,40}}\d)(?!\d+[:.]\d|0x)"
            r"(?P<v>[A-Z\d#][\w #/'’-]{1,40}(?:, [A-Z\d][\w #/'’-]{1,40}){2,5})",
            labels | {"home", "pickup", "drop"},
        ),
        _rule(rf"(?i:\bp\.? ?o\.? box|postfach|apartado) \d{{1,6}}{_TAIL}", ("box", "postfach", "apartado")),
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
        _rule(
            r"(?i:ул\.|улиц[аеу]|проспект|пр-т|пер\.|вул\.) ?[\w -]{3,30}?,? "
            r"(?:д\. ?|дом )?\d{1,4}\w?(?:, (?:кв|корп)\.? ?\d{1,4}){0,2}",
            ("ул", "пр", "пер."),
        ),
    ]
    return rule_detector(rules)
