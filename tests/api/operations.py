"""The operations of the schema, and what each answers to someone who has no business there."""

# operation: (a stranger's status, any other outsider's status)
EXPECTED = {
    **dict.fromkeys(["list_games", "get_game", "list_numbered", "get_numbered"], (200, 200)),
    **dict.fromkeys(["get_today", "get_day", "get_daily", "get_deal"], (200, 200)),
    **dict.fromkeys(["get_position", "get_result", "get_leaderboard"], (200, 200)),
    **dict.fromkeys(["get_day_leaderboard", "get_streak_leaderboard"], (200, 200)),
    **dict.fromkeys(["get_challenge", "get_challenge_leaderboard"], (200, 200)),
    **dict.fromkeys(["create_deal", "sign_up"], (201, 201)),
    "get_club_invitation": (200, 200),
    "check_invite_code": (404, 404),
    "get_race_invitation": (200, 200),
    **dict.fromkeys(["get_deal_png", "get_deal_svg", "get_game_png", "get_game_svg"], (200, 200)),
    "get_archive": (200, 200),
    "log_in": (401, 401),
    "ask_password_reset": (204, 204),
    **dict.fromkeys(["reset_password", "check_device_link", "use_device_link"], (400, 400)),
    # These touch only the caller's own things.
    **dict.fromkeys(["get_me", "update_me", "export_me", "list_tokens"], (401, 200)),
    **dict.fromkeys(["get_streaks", "get_stats", "list_my_results"], (401, 200)),
    "get_calendar": (401, 200),
    "get_clubmates": (401, 200),
    "get_my_day": (401, 200),
    **dict.fromkeys(["list_my_progress", "get_progress", "save_progress"], (401, 200)),
    **dict.fromkeys(["list_clubs", "list_my_races", "list_my_challenges"], (401, 200)),
    **dict.fromkeys(["start_deal", "get_hint", "get_review", "take_challenge"], (401, 200)),
    **dict.fromkeys(["create_club", "create_race", "create_device_link"], (401, 201)),
    **dict.fromkeys(["withdraw_from_challenge", "log_out", "delete_me"], (401, 204)),
    "delete_me_with_password": (401, 204),
    "list_achievements": (401, 200),
    **dict.fromkeys(["get_reminder", "set_reminder"], (401, 200)),
    "subscribe": (401, 409),
    **dict.fromkeys(["remove_reminder", "unsubscribe"], (401, 204)),
    "submit_result": (401, 422),
    "create_challenge": (401, 409),
    "get_challenge_pacemaker": (401, 200),
    # These would reach into the owner's.
    "get_solution": (401, 403),
    "get_careful_pacemaker": (401, 403),
    "join_race": (401, 409),
    **dict.fromkeys(["get_race", "start_race", "leave_race", "revoke_token"], (401, 404)),
    **dict.fromkeys(["get_club", "update_club", "delete_club", "join_club"], (401, 404)),
    **dict.fromkeys(["list_members", "remove_member", "get_standings"], (401, 404)),
    **dict.fromkeys(["get_race_result", "get_race_replays", "join_rematch"], (401, 404)),
    **dict.fromkeys(["get_club_day", "list_past_weeks"], (401, 404)),
    "replace_invite_code": (401, 404),
}
LAST = ["withdraw_from_challenge", "log_out", "delete_me", "delete_me_with_password"]


def operations(caller):
    paths = caller.read("schema")["paths"]
    return {
        operation["operationId"]: (method, path.removeprefix("/api/v1/"))
        for path, methods in paths.items()
        for method, operation in methods.items()
    }
