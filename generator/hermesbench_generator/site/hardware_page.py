"""The page that says which models fit a reader's computer."""

from typing import NamedTuple

from hermesbench_generator.site.markup import Page, page
from hermesbench_tracks.toolcall.hardware import GB, WORKLOADS, advice, models


class Line(NamedTuple):
    """Sizes in GB. `fixed`, `cache` and `server` let the page's script work out any context: the last two a token."""

    model: models.Model
    quantisation: str
    rating: str
    warning: str | None
    weights: float
    needs: float
    fixed: float
    cache: float
    server: float


def hardware_page() -> Page:
    return page(
        "hardware.html",
        "hardware/",
        "Which models fit my computer?",
        "Hardware: the memory that open-weight models need for Hermes, by GPU, RAM and context",
        lines=sorted(map(_line, models.catalogue().models), key=lambda line: line.needs),
        context=models.HERMES_CONTEXT,
        workloads=WORKLOADS,
        headroom=advice.HEADROOM,
        squeeze=advice.Q8_CACHE_BITS / 16,
    )


def _line(model: models.Model) -> Line:
    family = models.catalogue().families[model.family]
    quantisation, bits = next(iter(models.quantisations_of(model).items()))
    return Line(
        model,
        quantisation,
        models.rating(family),
        models.warning(family),
        weights=model.weight_bytes(bits) / GB,
        needs=model.total_bytes(bits, models.HERMES_CONTEXT) / GB,
        fixed=model.total_bytes(bits, 0) / GB,
        cache=model.cache_bytes(1) / GB,
        server=(model.server_bytes(1) - model.server_bytes(0)) / GB,
    )
