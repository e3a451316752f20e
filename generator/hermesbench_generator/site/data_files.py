"""What the site serves besides pages: the public data files, the badges, and the data behind its own scripts."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

import msgspec

from hermesbench_generator.boards import Board, Row, Standing, Summary
from hermesbench_generator.site import addresses, wording
from hermesbench_generator.site.board_views import Figures, Label, figures_of, label_of
from hermesbench_generator.site.markup import render
from hermesbench_generator.site.output import packed
from hermesbench_generator.site.search_entries import search_entries
from hermesbench_generator.site.setup_views import setup_files, sharing_run
from hermesbench_generator.site.track_parts import part_of
from hermesbench_runner.resources import bundled
from hermesbench_runner.scoring.statistics import t_critical
from hermesbench_tracks import registry

Json = dict[str, object]

# `t_critical` has a closed form beyond this, which the compare page repeats.
_TABULATED_DEGREES = 200


def schema_files() -> list[str]:
    folder = bundled("schemas")
    return sorted(file.relative_to(folder).as_posix() for file in folder.rglob("*.json"))


def data_files(boards: Mapping[str, Board], summaries: Sequence[Summary]) -> Iterator[tuple[str, bytes]]:
    encode = msgspec.json.encode
    rows: dict[str, list[Json]] = {}
    for name, board in boards.items():
        # A track's suites are ranked apart, and listed together under the track's name.
        together = not (board.track.catalogue or board.edition.archived)
        rows.setdefault(board.track.name if together else name, []).extend(map(_standing, board.overall.standings))
    yield "data/leaderboard.json", encode({"boards": rows})
    yield "data/tasks/tasks.json", encode({"tasks": list(_tasks(boards))})
    yield "data/profiles/index.json", encode({"profiles": list(_profiles(summaries))})
    yield "data/traces/index.json", encode({"traces": [_trace(summary) for summary in summaries]})
    yield from setup_files(summaries)
    yield "assets/data/find.json.gz", packed(list(search_entries(boards)))
    yield "llms.txt", render("llms.txt", boards=boards, catalogues=registry.told_catalogues()).encode()
    for name in schema_files():
        yield f"schemas/{name}", bundled("schemas", name).read_bytes()
    for board in boards.values():
        yield from _for_scripts(board)
        for standing in board.overall.standings:
            yield addresses.badge(standing.row), render("badge.svg", board=board, standing=standing).encode()


def _standing(standing: Standing) -> Json:
    row, run = standing.row, standing.row.latest
    return {
        **part_of(run.track).row_data(standing),
        "rank": standing.rank,
        "rank_range": standing.rank_range,
        "submitter": run.submitter,
        "name": run.name,
        "score": standing.score,
        "interval": standing.interval,
        "runs": [each.run_id for each in standing.runs],
        "unranked": standing.unranked,
        "configuration": row.configuration,
        "edition": run.edition.name,
        "model": run.profile.config.model.default,
        "provider": run.profile.config.model.provider,
        "surface": run.profile.execution_surface.id,
        "tags": run.tags,
        "top_axes": standing.top_axes,
        "recipes_covered": standing.coverage,
        "trials": {"planned": standing.planned, "scored": standing.scored, "unscored": standing.unscored},
        "k": standing.k,
        "pass_hat_k": standing.pass_hat_k,
        "latency_s": standing.latency_s,
        "cost_usd": standing.cost_usd,
        "local": run.local,
        "relayed": run.relayed,
        "memory_not_measured": run.profile.memory_not_measured,
        "yardstick": row.yardstick,
        "self_judged": standing.self_judged,
        "replay": standing.replay,
        "mark": standing.mark,
        "claim": standing.claim,
        "withdrawals": len(row.withdrawn),
        "url": addresses.profile(row.configuration),
        "badge": addresses.badge(row),
    }


def _tasks(boards: Mapping[str, Board]) -> Iterator[Json]:
    # Every recipe names each of these boards, so a program that looks one up need not know which world it is in.
    no_best = {name: None for name, board in boards.items() if board.track.catalogue and not board.edition.archived}
    for worlds, categories in registry.told_catalogues().items():
        for category, recipe in ((each, recipe) for each in categories for recipe in each.recipes):
            tables = {name: board.tables[recipe.id] for name, board in boards.items() if recipe.id in board.tables}
            yield {
                "id": recipe.id,
                "title": recipe.title,
                "category": category.id,
                "goal": recipe.goal,
                "prompt": recipe.prompt,
                "effect_level": recipe.effect_level,
                "budget": msgspec.structs.asdict(category.budget),
                "worlds": worlds,
                "needs": recipe.needs,
                "story": recipe.story,
                "url": addresses.recipe(recipe.id),
                "best": no_best
                | {
                    name: next((_standing(each) for each in table.standings if each.rank), None)
                    for name, table in tables.items()
                },
            }


def _profiles(summaries: Sequence[Summary]) -> Iterator[Json]:
    runs: dict[str, list[Summary]] = defaultdict(list)
    for summary in sorted(summaries, key=lambda run: (run.configuration, run.reproduced, run.started_at, run.run_id)):
        runs[summary.configuration].append(summary)
    for configuration, (*earlier, latest) in runs.items():
        yield {
            "configuration": configuration,
            "submitter": latest.submitter,
            "name": latest.name,
            "config": latest.profile.config,
            "surface": latest.profile.execution_surface.id,
            "distribution": latest.distribution,
            "setup": f"{addresses.profile(configuration)}setup.json" if sharing_run(runs[configuration]) else None,
            "runs": [run.run_id for run in (*earlier, latest)],
            "url": addresses.profile(configuration),
        }


def _trace(run: Summary) -> Json:
    return {
        "run_id": run.run_id,
        "submitter": run.submitter,
        "configuration": run.configuration,
        "edition": run.edition.name,
        "started_at": run.started_at,
        "mark": "reproduced" if run.reproduced else "self-reported",
        "score": run.score,
        "interval": run.interval,
        "url": addresses.run(run),
    }


def _for_scripts(board: Board) -> Iterator[tuple[str, bytes]]:
    folder = addresses.scripts_data(board)
    index = {
        "fields": Label._fields,
        "lines": [label_of(each.row) for each in board.overall.standings],
        "scopes": [
            {"title": wording.scope_title(board, table.scope), **msgspec.structs.asdict(table.scope)}
            for table in board.tables.values()
        ],
        "titles": {recipe: wording.task_title(board.track, recipe) for recipe in board.edition.recipes},
        "graded": board.track.policy.has_axes,
        "title": wording.board_title(board),
        "address": addresses.table(board),
        "step": board.track.policy.step,
        "critical": [t_critical(degrees) for degrees in range(1, _TABULATED_DEGREES + 1)],
    }
    yield f"{folder}index.json.gz", packed(index)
    for table in board.tables.values():
        lines = [figures_of(standing, table) for standing in table.standings]
        yield f"{folder}tables/{table.scope.id}.json.gz", packed({"fields": Figures._fields, "lines": lines})
    for row in board.rows:
        yield f"{folder}rows/{row.configuration}.json.gz", packed(_trials_of(row))


def _trials_of(row: Row) -> Json:
    """For each run, the scored trials of each recipe that it planned. Scores are unrounded."""
    counted = [*row.reproductions, *(run for run in row.runs if not run.reproduced)]
    return {
        "facts": wording.profile_facts(row.latest),
        "runs": [
            {
                "address": addresses.run(run),
                "started": run.started_at[:16].replace("T", " "),
                "reproduced": run.reproduced,
                "repeats": run.trials_per_recipe,
                "trials": {
                    recipe: [(each.number, each.seed, each.score, each.passed, each.headline) for each in outcomes]
                    for recipe, outcomes in run.outcomes.items()
                },
            }
            for run in counted
        ],
    }
