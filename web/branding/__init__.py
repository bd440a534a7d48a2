"""What a host makes their own: the logo, the accent colour and three texts."""
