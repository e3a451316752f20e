"""The hosted providers that take a plain API key, under Hermes's names for them."""

from collections.abc import Mapping
from typing import NamedTuple

ALIASES = {
    "aws": "bedrock", "claude": "anthropic", "codex": "openai-codex", "dashscope": "alibaba", "github": "copilot",
    "github-copilot": "copilot", "glm": "zai", "google": "gemini", "grok": "xai", "hf": "huggingface",
    "llamacpp": "custom", "local": "custom", "moonshot": "kimi-coding", "ollama": "custom", "qwen": "alibaba",
    "vllm": "custom", "z-ai": "zai", "z.ai": "zai", "zhipu": "zai",
}  # fmt: skip


class Provider(NamedTuple):
    """`keys` are the variables that may hold its key, and `address_variable` the one that overrides its address."""

    address: str
    address_variable: str
    keys: tuple[str, ...]

    def key_in(self, variables: Mapping[str, str]) -> str | None:
        return next((key for name in self.keys if (key := variables.get(name, "").strip())), None)


# In the order in which Hermes tries them when no provider is named.
PROVIDERS = {
    "openrouter": Provider("https://openrouter.ai/api/v1", "OPENROUTER_BASE_URL", ("OPENROUTER_API_KEY",)),
    "openai-api": Provider("https://api.openai.com/v1", "OPENAI_BASE_URL", ("OPENAI_API_KEY",)),
    "anthropic": Provider("https://api.anthropic.com", "ANTHROPIC_BASE_URL", ("ANTHROPIC_API_KEY",)),
    "gemini": Provider(
        "https://generativelanguage.googleapis.com/v1beta", "GEMINI_BASE_URL", ("GEMINI_API_KEY", "GOOGLE_API_KEY")
    ),
    "zai": Provider("https://api.z.ai/api/paas/v4", "GLM_BASE_URL", ("GLM_API_KEY", "ZAI_API_KEY", "Z_AI_API_KEY")),
    "kimi-coding": Provider("https://api.moonshot.ai/v1", "KIMI_BASE_URL", ("KIMI_API_KEY",)),
    "minimax": Provider("https://api.minimax.io/anthropic", "MINIMAX_BASE_URL", ("MINIMAX_API_KEY",)),
    "deepseek": Provider("https://api.deepseek.com/v1", "DEEPSEEK_BASE_URL", ("DEEPSEEK_API_KEY",)),
    "xai": Provider("https://api.x.ai/v1", "XAI_BASE_URL", ("XAI_API_KEY",)),
    "alibaba": Provider(
        "https://dashscope-intl.aliyuncs.com/compatible-mode/v1", "DASHSCOPE_BASE_URL", ("DASHSCOPE_API_KEY",)
    ),
    "nvidia": Provider("https://integrate.api.nvidia.com/v1", "NVIDIA_BASE_URL", ("NVIDIA_API_KEY",)),
    "huggingface": Provider("https://router.huggingface.co/v1", "HF_BASE_URL", ("HF_TOKEN",)),
    "ollama-cloud": Provider("https://ollama.com/v1", "OLLAMA_BASE_URL", ("OLLAMA_API_KEY",)),
    "deepinfra": Provider("https://api.deepinfra.com/v1/openai", "DEEPINFRA_BASE_URL", ("DEEPINFRA_API_KEY",)),
}


def known_provider(name: object) -> Provider | None:
    spelt = str(name).strip().lower()
    return PROVIDERS.get(ALIASES.get(spelt, spelt))
