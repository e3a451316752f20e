"""Text to train on: our sentences filled from Faker, and the manual and Python's library as harmless text."""

import ast
import random
import re
import sysconfig
import warnings
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

import phonenumbers
from faker import Faker

from hermesbench_generator.redact._text import BLANK
from hermesbench_generator.redact._word_lists import listed_names, word_counts, words

Piece = tuple[str, str]  # text, and its kind or ""

_LOCALES = (
    "en_US en_US en_US en_GB en_GB en_CA en_AU en_NZ en_IE en_IN en_PH en_MS de_DE de_AT de_CH fr_FR fr_CH fr_CA es_ES "
    "es_MX es_AR es_CO es_CL it_IT pt_BR pt_PT nl_NL nl_BE sv_SE no_NO da_DK fi_FI pl_PL cs_CZ sk_SK sl_SI hr_HR hu_HU "
    "ro_RO id_ID zu_ZA az_AZ vi_VN ru_RU uk_UA el_GR"
)
_ONLY_NAMES = "is_IS tr_TR et_EE lt_LT lv_LV ga_IE sw yo_NG ig_NG ha_NG en_KE en_PK tw_GH uz_UZ"
_PRIVATE = {"name": "person", "first": "person", "last": "person", "phone": "phone"}
_PRIVATE |= dict.fromkeys(["address", "street", "lane"], "address")
_CHOICE = re.compile(r"(?<!\\)\(((?:\\[()]|[^()])*\|(?:\\[()]|[^()])*)(?<!\\)\)")
_LISTS = {
    "who": "<name>|<name>|<name>|<first>|<first>|<last>|<title> <last>",
    "title": "Mr.|Mrs.|Ms.|Dr.|Mr|Mrs|Dr|Prof.|Miss",
    "did": "left early|moved to <city>|won the prize|called twice|joined <org>|sent <thing>|looked at me|smiled"
    "|resigned|bought a house|wrote a novel|paid <money>|has not replied|will be late|plays the piano|opened the door"
    "|had an idea|began to sing|took the train|lost the election|approved it|is on holiday|never came back|was right",
    "place": "at home|at school|at the party|in the kitchen|all night|on the bus|before the wedding|at work|last year",
    "thing": "the report|a refund|the invoice|my order|an update|the contract|a new password|the results|my card",
    "adj": "ready|late|fine|broken|slow|excellent|missing|done|closed|new|stable|wrong|down",
    "weekday": "Monday|Tuesday|Wednesday|Thursday|Friday|Saturday|Sunday",
    "month": "January|February|March|April|May|June|July|August|September|October|November|December",
    "nation": "Danish|French|Brazilian|Czech|Japanese|Nigerian|American|Finnish|Icelandic|Hungarian|Russian|Catholic",
}
_STREET_WORDS = "Street St St. Road Rd Avenue Ave Lane Drive Place Close Way Court Terrace Blvd Crescent Square Str."
_BEFORE_STREET = "Rue|rue de|Via|Calle|Rua|ul.|Avda.|Av.|Strada|Jalan|Jl.|C/|Piazza|Avenida|Ulica|Trg|Chemin|Lorong"
_AFTER_STREET = "vej|vei|gatan|vägen|katu|tie|straat|straße|strasse|weg|gata|stræti|braut| u.| utca| út| tér| tee| iela"
_AFTER_STREET += "| Sok.| Cad.| Sokak| Caddesi| g.| põik| cesta| ulica| Marg| Nagar"
_CASES: list[Callable[[str], str]] = [str, str.lower, str.title]
_UNITS = "kg|km|GB|MB|ms|°C|zł|kr|EUR|USD|CHF|W|mAh|pcs|min|Uhr|Mbps|nights|x|TB|mm|Hz"
_LANDMARKS = "Park Museum Station Bridge Market Square Tower Cathedral Beach Airport Castle Gardens Hall Temple Trail"


class Writer:
    def __init__(self, seed: int) -> None:
        self._rng = rng = random.Random(seed)
        Faker.seed(seed)
        with warnings.catch_warnings(action="ignore"):
            self._fakers = [Faker(locale, use_weighting=False) for locale in _LOCALES.split()]
            self._namers = self._fakers + [Faker(locale, use_weighting=False) for locale in _ONLY_NAMES.split()]
        lines = Path(__file__).with_name("sentences.txt").read_text(encoding="utf-8").splitlines()
        self._sentences = [line for line in lines if not line.startswith("# ")]
        self._sentences += [line for line in self._sentences if line.startswith(("<any>", "(<any>"))] * 4
        self._harmless = sorted(set(_harmless_passages()))
        self._clauses = [each for text in self._harmless for each in re.findall(r"[A-Z][a-z ,']{15,70}\.", text)]
        self._words = sorted(word for word, count in word_counts("en").items() if count > 300 and word.isalpha())
        self._words = [word for word in self._words if word not in listed_names("first")]
        self._foreign = {code: _in_running_text(code) for code in ("de", "es", "fr", "pt", "it", "nl", "ru")}
        self._english = _in_running_text("en")
        self._public, self._regions = sorted(words("public-names")), sorted(phonenumbers.SUPPORTED_REGIONS)
        self._places, english = sorted(listed_names("place")), self._fakers[0]
        self._slots: dict[str, Callable[[], str]] = {
            "name": self._name,
            "first": lambda: self._unlisted(rng.choice(self._namers).first_name),
            "last": lambda: self._unlisted(rng.choice(self._namers).last_name),
            "address": self._address,
            "street": self._street,
            "lane": self._lane,
            "phone": self._phone,
            "city": self._city,
            "country": english.country,
            "org": self._organisation,
            "product": self._product,
            "landmark": lambda: f"{rng.choice([self._city, self._heading])()} {rng.choice(_LANDMARKS.split())}",
            "eponym": lambda: "-".join(self._slots["last"]() for _ in range(rng.choice([1, 1, 2]))),
            "heading": self._heading,
            "job": lambda: rng.choice(_CASES)(english.job().partition(",")[0]),
            "clause": lambda: rng.choice(_CASES[:2])(rng.choice(self._clauses)),
            "foreign": lambda: self._foreign_sentence(rng.choice(list(self._foreign))),
            "any": self._any_words,
            "measure": lambda: self._form("%.# |%# |%##,## |%### |% |R$ %##,## ") + self._form(_UNITS),
            "email": lambda: rng.choice([BLANK * 9, english.email()]),
            "other": lambda: rng.choice([english.credit_card_number, english.iban, english.ipv4, english.url])(),
            "code": lambda: rng.choice("_.-/").join(rng.choices(self._words, k=2)) + self._form("||()|##|.py|=#"),
            "date": lambda: english.date(
                self._form("%Y-%m-%d|%d/%m/%Y|%m/%d/%y|%d.%m.%Y|%d %B|%B %d, %Y|%d %b %Y"), 2 * 10**9
            ),
            "stamp": lambda: english.date(
                self._form("%Y-%m-%dT%H:%M:%SZ|%Y%m%d-%H%M%S|%Y-%m-%d %H:%M|%Y%m%d"), 2 * 10**9
            ),
            "time": lambda: self._form("1#:##|0#:##|%:## pm|%am|% PM|1#:##:##"),
            "year": lambda: self._form("19##|20##|202#"),
            "age": lambda: self._form("%#"),
            "small": lambda: self._form("%|%|%#|%#|%##"),
            "version": lambda: self._form("%.#|%.#.#|v%.##.#|%#|%.##.####|%#.#.####.##|%#B|%###|??-%?#?#??|??? %##"),
            "money": lambda: self._form("$%#|$%,###.##|€%##|£%#.##|%## ### kr|%.###,## €|USD %###"),
            "number": lambda: self._form("%##|%###|%,###|%##,###|% ### ###|%#####|%.###|%#######|%#########|0.####"),
            "id": lambda: self._form(
                "%###|%#####|%#######|%#########|###-#######-#######|??-#####|20##-####|####-####|978-#-###-#####-#"
                "|1Z###??##########|#### #### #### ##|???-20##-####|%############|??###|00######|##-####-##"
            ),
        }

    def passage(self) -> list[Piece]:
        rng, pieces = self._rng, list[Piece]()
        for _ in range(rng.choice([1, 1, 1, 2, 3])):
            own = (
                [(rng.choice(self._harmless), "")] if rng.random() < 0.2 else self._filled(rng.choice(self._sentences))
            )
            pieces += (
                [(rng.choice([" ", " ", "\n", "\n\n"]) if own and pieces[-1][0].endswith(".") else "\n", "")]
                if pieces
                else []
            )
            pieces += own
        case = rng.choices([_CASES[0], str.lower, str.upper], [92, 6, 2])[0]
        # The redactor reads its own output again, so the tagger must know a placeholder.
        return [
            (BLANK * 9, "") if kind and rng.random() < 0.06 else (case(text), kind) for text, kind in pieces if text
        ]

    def _filled(self, sentence: str) -> list[Piece]:
        while (choice := _CHOICE.search(sentence)) or (choice := re.search(f"<({'|'.join(_LISTS)})>", sentence)):
            chosen = self._rng.choice(re.split(r"(?<!\\)\|", _LISTS.get(choice[1], choice[1])))
            sentence = sentence[: choice.start()] + chosen + sentence[choice.end() :]
        parts = re.split(r"<(\w+)>", sentence.replace("\\n", "\n").replace("\\t", "\t").replace("\\", ""))
        return [
            (self._slots[part](), _PRIVATE.get(part, "")) if place % 2 else (part, "")
            for place, part in enumerate(parts)
            if part
        ]

    def _form(self, forms: str) -> str:
        """One of the forms, with a digit for `#`, one above zero for a `%` that starts a number, a letter for `?`."""
        drawn = {"#": "0123456789", "%": "123456789", "?": "ABCDEFGHJKLMNPRSTUVWXYZ"}
        form = self._rng.choice(forms.split("|"))
        return form if "%Y" in forms else re.sub("[#%?]", lambda mark: self._rng.choice(drawn[mark[0]]), form)

    def _unlisted(self, draw: Callable[[], str], share: float = 0.35) -> str:
        """Many real names are in no list, so some are made of the halves of two."""
        one, other = draw(), draw()
        return one[: len(one) // 2 + 1] + other[len(other) // 2 :].lower() if self._rng.random() < share else one

    def _name(self) -> str:
        faker = self._rng.choice(self._namers)
        first, last = (
            self._unlisted(faker.first_name),
            self._unlisted(self._rng.choice([faker, *self._namers[::9]]).last_name),
        )
        middle = self._rng.choices(
            ["", self._form("?. |? "), f"{faker.first_name()} ", self._form("van |de |al-|O'|Mc")], [78, 12, 6, 4]
        )
        return f"{first} {middle[0]}{last}" + (f"-{faker.last_name()}" if self._rng.random() < 0.04 else "")

    def _city(self) -> str:
        city = self._unlisted(self._rng.choice(self._fakers).city, 0.2)
        return self._rng.choice(self._places).title() if self._rng.random() < 0.15 else city

    def _lane(self) -> str:
        rng = self._rng
        stem = rng.choice([self._slots["last"], self._slots["last"], self._city, self._name, self._heading])()
        own = [f"{stem} {rng.choice(_STREET_WORDS.split())}", f"{self._form(_BEFORE_STREET)} {stem}"]
        return rng.choice(
            [*own, stem + self._form(_AFTER_STREET), *(rng.choice(self._fakers).street_name() for _ in "ab")]
        )

    def _street(self) -> str:
        rng, number = self._rng, self._form("%|%#|%#|%##|%###|%#?|%#/%|%####")
        unit = self._form("||||| Apt. %##| Suite %##|, Flat %|, Unit %#|\nApt. %##|\n Suite %##| #%#-%##|, %º| D:%")
        forms = [f"{number} {self._lane()}", f"{self._lane()}{self._form(' | | |, | No:| nr. ')}{number}"]
        if rng.random() < 0.15:  # Forms that have a field for the number often get it twice.
            forms = [f"{self._form('%#|%##|%###')} {form}" for form in forms]
        return rng.choice(self._fakers).street_address() if rng.random() < 0.3 else rng.choice(forms) + unit

    def _address(self) -> str:
        rng, faker = self._rng, self._rng.choice(self._fakers)
        if rng.random() < 0.3:
            return faker.address().strip().replace("\n", rng.choice(["\n", ", ", ", ", " "]))
        code, city = self._form("#####|#####|####|### ##|##-###|??# #??|#### ??|######|###"), self._city()
        city = city.upper() if rng.random() < 0.15 else city
        region = rng.choice([self._form("??|???"), self._city()])
        parts = rng.choice(
            [[city], [f"{code} {city}"], [city, f"{region} {code}"], [f"{city} {code}"], [city, region], [city, code]]
        )
        country = [rng.choice([self._slots["country"](), f"{self._slots['country']()} {code}"])] * (rng.random() < 0.4)
        usual = rng.choice([", ", ", ", "\n", "\n", " "])
        street = self._form("P.O. Box %##|PO Box %###") if rng.random() < 0.04 else self._street()
        return street + "".join(
            rng.choice([usual] * 6 + [", ", "\n ", "\n, ", "\n\n"]) + part for part in (*parts, *country)
        )

    def _phone(self) -> str:
        rng = self._rng
        if rng.random() < 0.25:
            with suppress(AttributeError):
                return str(rng.choice(self._fakers).phone_number())
        example = phonenumbers.example_number_for_type(rng.choice(self._regions), rng.choice([0, 1]))
        if example is None or len(str(example.national_number)) < 7:
            return self._form("%##-###-####|(%##) ###-####|0## ### ## ##|%## ####|## ## ## ##|0%## ### ####")
        written = phonenumbers.format_number(example, rng.choice([0, 1, 2, 2, 2, 2]))
        written = written[:3] + re.sub(r"\d", lambda _: str(rng.randrange(10)), written[3:])
        return written.replace(" ", rng.choice([" ", " ", " ", "-", ".", ""]))

    def _any_words(self) -> str:
        """Neighbours that say nothing, so that the tagger learns the look of a value and not only our sentences."""
        if self._rng.random() < 0.5:
            return " ".join(self._rng.choices(self._english, k=self._rng.randint(1, 6)))
        return " ".join(self._rng.choice(self._clauses).lower().rstrip(".").split()[: self._rng.randint(2, 7)])

    def _heading(self) -> str:
        return " ".join(self._rng.choices(self._words, k=self._rng.choice([1, 2, 2, 3]))).title()

    def _product(self) -> str:
        rng = self._rng
        coined = self._unlisted(lambda: rng.choice(self._words), 1).title()
        forms = [
            rng.choice(self._public).title(),
            coined,
            self._heading().replace(" ", ""),
            self._heading(),
            coined.lower(),
        ]
        forms += [
            coined + self._form("DB|.js|ify|io|ly|a|ix|CTL| AI| Cloud| Pro| Studio| Server"),
            f"{coined} {self._heading()}",
        ]
        return rng.choices([*forms, self._slots["last"]()], [6, 4, 2, 2, 2, 2, 1, 0.4])[0]

    def _organisation(self) -> str:
        ending = self._form(
            "Inc.|Ltd|LLC|GmbH|Group|Bank|Labs|University|Clinic|Airlines|Systems|& Co|Capital|Dental|Café"
        )
        return self._rng.choice([self._product(), f"{self._product()} {ending}", f"{self._slots['last']()} {ending}"])

    def _foreign_sentence(self, language: str) -> str:
        chosen, nouns = self._rng.choices(self._foreign[language], k=self._rng.randint(3, 9)), 0.6 * (language == "de")
        text = " ".join(word.title() if len(word) > 4 and self._rng.random() < nouns else word for word in chosen)
        return text[0].upper() + text[1:] + self._form("||.")


def _in_running_text(language: str) -> list[str]:
    """The common words of a language, the commonest many times over."""
    common = sorted(word_counts(language).items(), key=lambda each: (-each[1], each[0]))[:12_000]
    plain = [
        word
        for rank, (word, _) in enumerate(common)
        if word.isalpha() and (rank < 300 or word not in listed_names("first"))
    ]
    return [word for rank, word in enumerate(plain) for _ in range(1 + 2000 // (rank + 5))]


def _harmless_passages() -> Iterator[str]:
    manual = (path.read_text(encoding="utf-8") for path in sorted(Path("site_src/docs").glob("*.md")))
    sources = [path.read_text(encoding="utf-8") for path in sorted(Path(sysconfig.get_path("stdlib")).glob("*.py"))]
    kinds = ast.FunctionDef | ast.ClassDef
    described = (
        ast.get_docstring(node) for text in sources for node in ast.walk(ast.parse(text)) if isinstance(node, kinds)
    )
    for text in (*manual, *filter(None, described), *(text[3000:9000] for text in sources)):
        for passage in (part[:400] for part in text.split("\n\n") if part.strip()):
            # Whatever looks like somebody's name is left out, rather than taught as harmless.
            pairs = re.findall(r"\b([A-Z][a-z]+) [A-Z]", passage)
            if not any(word.lower() in listed_names("first") for word in pairs):
                yield passage
