"""What an operator needs: probes, metrics, logs, backups and the move to PostgreSQL."""
