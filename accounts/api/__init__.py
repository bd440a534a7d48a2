"""The routes by which players sign up, log in and out, and look after their own data."""
