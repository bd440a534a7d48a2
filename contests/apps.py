from django.apps import AppConfig


class ContestsConfig(AppConfig):
    name = "contests"

    def ready(self) -> None:
        import contests.race_play  # noqa: F401 (it listens to the signals of `results`)
