import json

import gguf
import numpy as np
import pytest

from hermesbench import api

LLAMA_8B = {
    "hidden_size": 4096, "intermediate_size": 14336, "num_hidden_layers": 32, "num_attention_heads": 32,
    "num_key_value_heads": 8, "vocab_size": 128256, "max_position_embeddings": 131072, "tie_word_embeddings": False,
}  # fmt: skip
EXPERTS_30B = LLAMA_8B | {
    "hidden_size": 2048, "num_hidden_layers": 48, "num_key_value_heads": 4, "head_dim": 128, "vocab_size": 151936,
    "num_experts": 128, "moe_intermediate_size": 768,
}  # fmt: skip
A_LAYER_GB = 2 * 8 * 128 * 64_000 * 2 / 2**30


def judged(path):
    report = api.hardware(memory_gb=32, models=[path])
    (own,) = (each for each in report["models"] if each["own"])
    assert report["recommended"] != own["name"]
    return own, {each["name"]: each for each in report["models"]}


def write_config(folder, config, encoding="utf-8"):
    (folder / "config.json").write_text(json.dumps(config), encoding=encoding)
    return folder / "config.json"


def write_gguf(path, architecture="llama", kv_heads=8, **options):
    writer = gguf.GGUFWriter(path, architecture, **options)
    writer.add_block_count(6)
    writer.add_context_length(131072)
    writer.add_embedding_length(4096)
    writer.add_head_count(32)
    writer.add_head_count_kv(kv_heads)
    writer.add_sliding_window(128)
    writer.add_token_list([f"t{number}" for number in range(2000)])
    writer.add_token_types([1] * 2000)
    for number in range(4):
        writer.add_tensor(f"blk.{number}.w", np.zeros((500, 512), np.float16))
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    return path


@pytest.mark.parametrize(
    ("config", "name"),
    [(LLAMA_8B, "Hermes 3 8B"), ({"text_config": LLAMA_8B}, "Hermes 3 8B"), (EXPERTS_30B, "Qwen3 Coder 30B-A3B")],
)
def test_a_config_gives_what_the_catalogue_knows(tmp_path, config, name):
    own, known = judged(write_config(tmp_path, config, "utf-16").parent)
    assert own["parameters_billions"] == pytest.approx(known[name]["parameters_billions"], rel=0.005)
    assert [own[key] for key in ("memory_gb", "fit", "slow")] == [
        known[name][key] for key in ("memory_gb", "fit", "slow")
    ]


@pytest.mark.parametrize(
    ("changes", "layers"),
    [
        ({"sliding_window": 4096}, 32),
        ({"sliding_window": 128, "layer_types": ["sliding_attention", "full_attention"] * 16}, 16.16),
        ({"full_attention_interval": 4}, 8),
        ({"kv_lora_rank": 512, "qk_rope_head_dim": 64}, 9),
        ({"num_key_value_heads": None}, 128),
    ],
)
def test_the_cache_follows_each_layer(tmp_path, changes, layers):
    assert judged(write_config(tmp_path, LLAMA_8B | changes))[0]["kv_cache_gb"] == round(layers * A_LAYER_GB, 1)


@pytest.mark.parametrize(
    ("architecture", "kv_heads", "layers"), [("llama", 8, 6), ("gemma3", 8, 1.05), ("lfm2", [0, 0, 8] * 2, 2)]
)
def test_a_gguf_file_whole_or_only_begun(tmp_path, architecture, kv_heads, layers):
    path = write_gguf(tmp_path / "mine.gguf", architecture, kv_heads)
    own = judged(path)[0]
    assert (own["name"], own["quantisation"]) == ("mine", "16.0-bit")
    assert own["kv_cache_gb"] == round(layers * A_LAYER_GB, 1)
    path.write_bytes(path.read_bytes()[:50_000])
    assert judged(path)[0] == own


def test_a_gguf_file_in_parts(tmp_path, cli):
    write_gguf(tmp_path / "big.gguf", split_max_tensors=2)
    first, second = sorted(tmp_path.glob("big-*"))
    assert judged(second)[0]["parameters_billions"] == 0.001
    assert "Yours: fits comfortably\n  big " in cli("hardware", "--memory-gb", 32, "--model", first).out
    second.unlink()
    assert second.name in cli("hardware", "--model", first).err


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (None, "no such file"),
        (b"", "neither"),
        (b"[1]", "neither"),
        (b"[" * 100_000, "cannot be used"),
        (b"GGUF\3\0\0\0" + b"\xff" * 40, "damaged"),
        (b"GGUF\3\0\0\0" + bytes(16), "no `hidden_size`"),
        (json.dumps(LLAMA_8B | {"num_hidden_layers": "32"}).encode(), "no usable `num_hidden_layers`"),
        (json.dumps(LLAMA_8B | {"num_attention_heads": -1}).encode(), "no usable `num_attention_heads`"),
    ],
    ids=range(8),
)
def test_a_file_that_is_no_model_is_explained(tmp_path, cli, content, words):
    if content is not None:
        (tmp_path / "file").write_bytes(content)
    result = cli("hardware", "--model", tmp_path / "file")
    assert result.code == 2 and words in result.err
