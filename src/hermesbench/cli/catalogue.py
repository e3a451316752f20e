from itertools import groupby

from hermesbench.cli import flags
from hermesbench.cli.output import JsonFlag, print_json
from hermesbench_runner.wording import one_line


def catalogue(world: flags.World = "live", suite_path: flags.SuitePath = None, as_json: JsonFlag = False) -> None:
    """List the recipes, by category.

    Example: hermesbench list --world month
    """
    from hermesbench import api

    recipes = api.list_scenarios(suite_path, world=world)
    if as_json:
        print_json(recipes)
        return
    for (category, label), members in groupby(recipes, lambda each: (each["category_id"], each["category_label"])):
        print(one_line(f"{category}: {label}"))
        for recipe in members:
            print(one_line(f"  {recipe['id']:<32} {recipe['title']}"))
