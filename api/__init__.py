"""What every route shares: errors, parsing, paging and throttles."""
