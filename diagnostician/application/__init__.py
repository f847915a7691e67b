"""What the service does, with no word of HTTP: conversations, the helpdesk and the authors' workshop."""
