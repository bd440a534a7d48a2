"""What an operator needs: probes, metrics, logs, backups, databases and the timetable of tasks."""
