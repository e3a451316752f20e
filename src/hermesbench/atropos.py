"""The autonomy track as an Atropos environment: `python -m hermesbench.atropos evaluate|process|serve`."""

import asyncio
import re
import sys
import time
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from hermesbench import api
from hermesbench.cli.output import note
from hermesbench_runner.errors import HermesBenchError
from hermesbench_runner.formats.reading import read_run_folder
from hermesbench_runner.results.reports import case_results
from hermesbench_tracks.autonomy import bank, edition, frontier, selection
from hermesbench_tracks.autonomy.report import flat_figures

try:
    from atroposlib.envs.base import APIServerConfig, BaseEnv, BaseEnvConfig
    from openai import OpenAIError
    from pydantic import Field
    from tenacity import RetryError
except ModuleNotFoundError as missing:
    advice = f"The Atropos environment needs {missing.name}. Install HermesBench with its `atropos` extra."
    if __name__ != "__main__":
        raise ModuleNotFoundError(advice, name=missing.name) from None
    note(f"hermesbench: {advice}")
    sys.exit(2)

_SYSTEM = """\
You have no tools, so the request's input files follow it. Hand in each file that it asks for, in full, like this:
<file name="example.csv">
the file's content
</file>"""
_FILE = re.compile(r"""<file name=["']([^"'\n]+)["']>((?:(?!<file name=).)*?)</file>""", re.DOTALL)
_FENCE = re.compile(r"\A```\w*\n(.*)\n```\Z", re.DOTALL)
# The mask of a token that a trainer must not learn from.
_PROMPT_TOKEN = -100


class _Evaluation(NamedTuple):
    planned: int
    results: list[frontier.Result]
    samples: list[dict[str, Any]]
    threshold: float


class AutonomyProfileConfig(BaseEnvConfig):  # type: ignore[misc]
    domains: str | None = Field(default=None, description="Domains, with commas between. By default, all.")
    levels: str | None = Field(default=None, description="Levels, such as 1-5,8. By default, all.")
    limit: int | None = Field(default=None, ge=1, description="At most this many tasks, spread over the matrix.")
    threshold: float | None = Field(default=None, gt=0, le=1, description="The success rate that a level must reach.")
    agent_config: str | None = Field(
        default=None, description="A `hermesbench autonomy` YAML file: evaluate its agent, not the server's model."
    )


class AutonomyProfileEnv(BaseEnv):  # type: ignore[misc]
    """A rollout is one reply to one task. It earns the weighted share of the rubric that its files meet."""

    name = "autonomy_profile"
    env_config_cls = AutonomyProfileConfig

    @classmethod
    def config_init(cls) -> tuple[AutonomyProfileConfig, list[APIServerConfig]]:
        config = AutonomyProfileConfig(use_wandb=False, max_token_length=8192, data_dir_to_save_evals="atropos-evals")
        # The health check would send a chat request every second.
        server = APIServerConfig(base_url="http://localhost:9001/v1", api_key="none", health_check=False)
        return config, [server]

    async def setup(self) -> None:
        config = self.config
        self._tasks = selection.select(bank.tasks(), filter(None, [config.domains]), config.levels, config.limit)
        # Training never draws the inputs that the benchmark is scored on.
        self._items = ((task.id, seed) for seed in count(edition.SEED + 1) for task in self._tasks)

    async def get_next_item(self) -> tuple[str, int]:
        return next(self._items)

    async def collect_trajectory(self, item: tuple[str, int]) -> tuple[dict[str, Any], list[Any]]:
        messages, marks = await self._attempt(bank.load(*item), "train")
        prompt = self.tokenizer.apply_chat_template(messages[:-1], add_generation_prompt=True, return_dict=False)
        tokens = self.tokenizer.apply_chat_template(messages, return_dict=False)
        masks = [_PROMPT_TOKEN] * len(prompt) + tokens[len(prompt) :]
        reward = sum(mark.weight for mark in marks if mark.ok) / sum(mark.weight for mark in marks)
        return {"tokens": tokens, "masks": masks, "scores": reward, "messages": messages}, []

    async def evaluate(self, *_args: Any, **_kwargs: Any) -> None:
        started = time.time()
        found = self._evaluate_agent() if self.config.agent_config else await self._evaluate_model()
        metrics: dict[str, float] = {"planned": found.planned, "scored": len(found.results)}
        if len(found.results) == found.planned:
            metrics["overall_score"] = round(100 * sum(passed for _, passed in found.results) / found.planned, 2)
        metrics |= flat_figures(found.results, found.threshold)
        await self.evaluate_log(metrics, samples=found.samples, start_time=started, end_time=time.time())

    async def _evaluate_model(self) -> _Evaluation:
        samples = await asyncio.gather(*map(self._sample, self._tasks))
        results = [(task, each["passed"]) for task, each in zip(self._tasks, samples, strict=True) if "passed" in each]
        return _Evaluation(len(samples), results, samples, self.config.threshold or frontier.DEFAULT_THRESHOLD)

    def _evaluate_agent(self) -> _Evaluation:
        """It blocks: on another thread, Ctrl-C could not stop the run."""
        chosen = {name: getattr(self.config, name) for name in ("domains", "levels", "limit", "threshold")}
        report = api.autonomy(config=self.config.agent_config, run_llm_evals=True, progress=note, **chosen)
        results = frontier.results_of(read_run_folder(Path(report["run_dir"]))[1])
        return _Evaluation(report["coverage"]["planned"], results, case_results(report), report["threshold"])

    async def _sample(self, task: bank.TaskInfo) -> dict[str, Any]:
        sample = {"task": task.id, "domain": task.domain, "level": task.complexity}
        try:
            messages, marks = await self._attempt(bank.load(task.id, edition.SEED), "eval")
        except (OpenAIError, RetryError) as error:
            cause = error.last_attempt.exception() if isinstance(error, RetryError) else error
            return sample | {"unscored": f"the server failed: {type(cause).__name__}"}
        failed = [mark.detail for mark in marks if not mark.ok]
        return sample | {"passed": not failed, "failed": failed, "messages": messages}

    async def _attempt(
        self, task: bank.Task, split: str
    ) -> tuple[list[dict[str, str]], tuple[bank.CriterionResult, ...]]:
        inputs = (f'<file name="{name}">\n{text}</file>' for name, text in task.inputs.items())
        messages = [
            {"role": "system", "content": _SYSTEM},
            {"role": "user", "content": "\n\n".join([task.instruction, *inputs])},
        ]
        completion = await self.server.chat_completion(
            messages=messages, n=1, max_tokens=self.config.max_token_length, split=split
        )
        if not completion.choices:
            raise OpenAIError("the answer holds no message")
        reply = completion.choices[0].message.content or ""
        files = {name: _FENCE.sub(r"\1", text.strip()) for name, text in _FILE.findall(reply)}
        return [*messages, {"role": "assistant", "content": reply}], bank.grade(task, files)


if __name__ == "__main__":
    try:
        AutonomyProfileEnv.cli()
    except HermesBenchError as error:
        note(f"hermesbench: {error}")
        sys.exit(2)
