-- Five years of dailies. Player 0 has won every one; a crowd has won today's Three Hills, and the
-- rest of the results are spread over the past. They are rows only: their lines are not real wins.
SELECT setseed(0.5);

INSERT INTO accounts_player (
    id, password, timezone, email, listed, name_hidden, is_active, is_staff, is_superuser, created_at
)
SELECT 'p' || n, '!', 'UTC', '', mod(n, 50) <> 1, false, true, false, false, now()
FROM generate_series(0, %(crowd)s) AS n;

INSERT INTO accounts_player (
    id, username, username_key, password, timezone, email, listed, name_hidden, is_active, is_staff,
    is_superuser, created_at
)
VALUES ('host', %(host)s, %(host)s, %(hash)s, 'UTC', '', false, false, true, true, true, now());

INSERT INTO accounts_token (id, player_id, digest, device, created_at)
VALUES ('veteran', 'p0', %(digest)s, '', now());

CREATE TEMPORARY TABLE past AS
SELECT row_number() OVER (ORDER BY age, game) - 1 AS place, game, age,
    left(md5(game || age), 16) AS id, (now() AT TIME ZONE 'UTC')::date - age AS date
FROM generate_series(2, %(days)s) AS age, (SELECT DISTINCT game FROM deals_daily) AS games;

INSERT INTO deals_deal (
    id, game, seed, deck, winnable, line, par, par_proven, difficulty, waiting, shelf, secret,
    retired, note, created_at, dealt_at
)
SELECT id, game, '', id, true, '', 40, true, 'easy', false, 'daily', true, false, '', now(), now()
FROM past;

INSERT INTO deals_daily (date, game, deal_id, pinned) SELECT date, game, id, false FROM past;

CREATE TEMPORARY TABLE wins AS
SELECT 0 AS player, deal_id, date FROM deals_daily WHERE date <= (now() AT TIME ZONE 'UTC')::date
UNION ALL
SELECT n, deal_id, date FROM generate_series(1, %(crowd)s) AS n, deals_daily
WHERE date = (now() AT TIME ZONE 'UTC')::date AND game = 'three-hills';

INSERT INTO wins
SELECT 1 + mod(n, %(crowd)s), id, date
FROM generate_series(0, %(results)s - 1 - (SELECT count(*) FROM wins)) AS n
JOIN past ON place = mod(mod(n, %(crowd)s) * 31 + n / %(crowd)s, (SELECT count(*) FROM past));

INSERT INTO results_result (
    id, player_id, deal_id, moves, move_count, seconds, assisted, credited_date, created_at,
    line_at, ranked, hidden
)
SELECT left(md5(player || deal_id), 16), 'p' || player, deal_id, repeat('t12-w ', 45),
    CASE WHEN player = 0 THEN 46 ELSE 40 + floor(6 * (random() + random())) END,
    CASE WHEN player = 0 THEN 400 ELSE 30 + floor(400 * random()) END,
    player > 0 AND random() < 0.1, date, date, date, true, false
FROM wins;

-- Every win was started, and so was one more daily, never won, for each past win of Marina Golf.
INSERT INTO results_attempt (
    player_id, deal_id, started_at, assisted, hint_line, moves, percent, version, settled
)
SELECT player_id, deal_id, created_at, assisted, '', '', 0, 0, true FROM results_result;

INSERT INTO results_attempt (
    player_id, deal_id, started_at, assisted, hint_line, moves, percent, version, settled
)
SELECT player_id, other.id, created_at, false, '', '', 0, 0, false
FROM results_result
JOIN past AS won ON won.id = deal_id AND won.game = 'marina-golf'
JOIN past AS other ON other.date = won.date AND other.game = 'three-hills'
ON CONFLICT DO NOTHING;

INSERT INTO results_daytotal (player_id, date, wins, assisted, move_count, over_par, seconds)
SELECT player_id, credited_date, count(*), sum(assisted::int), sum(move_count),
    sum(move_count - 40), sum(seconds)
FROM results_result GROUP BY 1, 2;

INSERT INTO results_streakentry (player_id, current, best, stale_at)
SELECT id, length, length, now() + interval '1 day'
FROM (
    SELECT id, CASE WHEN id = 'p0' THEN %(days)s ELSE ceil(-20 * ln(1 - random())) END AS length
    FROM accounts_player WHERE NOT is_staff
) AS streaks;
