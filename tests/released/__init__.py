"""The two promises: programs written against a release keep working, and what it stored opens.

Each release has a folder here, named for its commit, which is never edited afterwards. The tests
find every such folder. With the release's code on the path, these are made as follows.

    surface.json         python -m tests.released.surface
    migrations.json      python -m tests.released.migrations
    openapi.json         GET /api/v1/schema
    settings.json        by hand: environments, each with the settings that it gives
    pazienza.sqlite3.gz  a database in which people have played
    answers.json         a password, and what the API said about that database at given moments
    deals.csv, .jsonl    the admin's two exports of the same deals
"""
