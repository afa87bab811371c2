"""Times native fastText. Takes a model and a JSON file with lists of texts, and prints each list's cost and scores."""

import json
import sys
import time

import fasttext

model = fasttext.load_model(sys.argv[1])
results = []
for texts in json.load(open(sys.argv[2], encoding="utf8")):
    lines = [text.replace("\n", " ") + "\n" for text in texts]
    start = time.process_time()
    # The binding itself, asked for the best label only, is the fastest way that Python has.
    best = [model.f.predict(line, 1, 0.0, "strict")[0] for line in lines]
    results.append({"seconds": time.process_time() - start, "best": best})
json.dump(results, sys.stdout)
