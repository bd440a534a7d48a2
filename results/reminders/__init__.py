"""A reminder by Web Push, at the player's own hour, on a day when their streak is at risk.

`subscribing` keeps what a player asks for, `schedule` says who is due, and `delivery` sends.
"""
