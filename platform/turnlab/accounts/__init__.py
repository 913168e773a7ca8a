"""Who may use the dashboard and the API. Participants have no account."""
