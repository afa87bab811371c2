"""The classic method in datatrove: datatrove_classic.py PARQUET OUT MODEL FILTERS_JSON LABELS."""

import gzip
import json
import sys
import unicodedata
from collections import Counter
from pathlib import Path

from datatrove.executor import LocalPipelineExecutor
from datatrove.pipeline.dedup.exact_dedup import (
    ExactDedupConfig,
    ExactDedupFilter,
    ExactDedupSignature,
    ExactFindDedups,
)
from datatrove.pipeline.filters import LambdaFilter, LanguageFilter
from datatrove.pipeline.readers import ParquetReader
from datatrove.pipeline.writers import JsonlWriter
from datatrove.utils.lid import FT176LID
from fsspec.compression import register_compression

parquet, out, model = map(Path, sys.argv[1:4])
filters = json.loads(sys.argv[4])
length, limits = filters["length"], filters["boilerplate"]


class Kinds(dict):
    """For str.translate, so that the counting runs in C and not in a Python loop over characters."""

    def __missing__(self, code):
        category = unicodedata.category(chr(code))
        if category[0] == "L":
            kind = "A" if category in ("Lu", "Lt") else "a"
        elif category[0] in "MN":
            kind = "0"
        else:
            kind = " " if chr(code).isspace() or category in ("Cc", "Cf") else "#"
        self[code] = kind
        return kind


KINDS = Kinds()


def has_length(doc):
    return length["min"] <= len(doc.text.strip()) <= length["max"]


def text_size(kinds):
    return len(kinds) - kinds.count(" ") - kinds.count("#")


def repeated_text(text):
    copies = Counter(map(str.strip, text.split("\n")))
    return sum((count - 1) * text_size(line.translate(KINDS)) for line, count in copies.items() if count > 1)


# The Gopher and FineWeb blocks have other ratios, and always run a word tokenizer, which would cost several times more.
def is_prose(doc):
    kinds = doc.text.translate(KINDS)
    uppercase = kinds.count("A")
    separated = " " + kinds.replace("#", " ")
    capitalized = separated.count(" A")
    words = capitalized + separated.count(" a")
    return (
        kinds.count("#") <= limits["maxSymbols"] * (len(kinds) - kinds.count(" "))
        and uppercase <= limits["maxUppercase"] * (uppercase + kinds.count("a"))
        and (words < 8 or capitalized <= limits["maxCapitalized"] * words)
        and repeated_text(doc.text) <= limits["maxRepeatedLines"] * text_size(kinds)
    )


def content(doc) -> bytes:
    return doc.text.strip().replace("\n", " ").encode()


def read():
    return ParquetReader(str(parquet.parent), glob_pattern=parquet.name)


def run(name, *steps):
    LocalPipelineExecutor(list(steps), tasks=1, workers=1, logging_dir=str(out / "logs" / name)).run()


if __name__ == "__main__":
    # JsonlWriter has no setting for the level, and Python's default is 9.
    register_compression(
        "gzip", lambda file, **options: gzip.GzipFile(fileobj=file, compresslevel=4, **options), "gz", force=True
    )
    FT176LID.MODEL_URL = str(model)
    language = LanguageFilter("id", filters["language"]["threshold"])
    language.model.k = int(sys.argv[5])

    # Dedup comes first, so that no intermediate copy of the text is written. Copies share a verdict anyway.
    dedup = ExactDedupConfig(content_getter=content)
    signatures, duplicates = str(out / "signatures"), str(out / "duplicates")
    run("sign", read(), ExactDedupSignature(signatures, dedup))
    run("find", ExactFindDedups(signatures, duplicates, dedup))
    run(
        "filter",
        read(),
        ExactDedupFilter(duplicates, dedup),
        LambdaFilter(has_length),
        LambdaFilter(is_prose),
        language,
        JsonlWriter(str(out / "data")),
    )
