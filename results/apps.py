from django.apps import AppConfig


class ResultsConfig(AppConfig):
    name = "results"

    def ready(self) -> None:
        from results import departures  # noqa: F401 (it connects its receivers)
