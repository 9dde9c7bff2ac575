"""python -m tests.search.score QUESTIONS.json...: scores first places, and lists the misses."""

import json
import sys
from pathlib import Path

from rollbook_site import project
from rollbook_site.content.loader import load_content
from rollbook_site.site.whole_site import Site
from tests.search.searching import index_of, misses, searcher


def main(paths):
    with searcher(index_of(Site(load_content(project.CONTENT)))) as search_all:
        for path in paths:
            questions = json.loads(Path(path).read_text(encoding="utf-8"))
            missed = misses(search_all, questions)
            for question, hits in missed:
                print(f"{question['typed']!r} from {question['from']} wants {', '.join(question['first'])}")
                print(f"    and gets {', '.join(hit['url'] for hit in hits[:3]) or 'nothing'}")
            right = len(questions) - len(missed)
            print(f"{path}: {right} of {len(questions)} first ({right / len(questions):.1%})")


if __name__ == "__main__":
    main(sys.argv[1:])
