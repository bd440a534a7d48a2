"""The digest of every migration's file. Run it to record a release's."""

import json
from hashlib import sha256
from pathlib import Path

import config


def digests(root=Path(config.__file__).parents[1]):
    return {
        path.relative_to(root).as_posix(): sha256(path.read_bytes()).hexdigest()
        for path in sorted(root.glob("*/migrations/[!_]*.py"))
    }


if __name__ == "__main__":
    print(json.dumps(digests(), indent=1))
