-- For wrk: every request has the same body. With a first number, each carries the next token.
local player

function init(args)
  wrk.method, wrk.body, player = args[1], args[2], tonumber(args[3])
  wrk.headers["Content-Type"] = "application/json"
end

function request()
  if player then
    player = player + 1
    wrk.headers["Authorization"] = "Bearer load-" .. player
  end
  return wrk.format()
end

function done(summary)
  local errors = summary.errors
  local failed = errors.status + errors.connect + errors.read + errors.write + errors.timeout
  print(summary.requests, summary.duration / 1e6, failed)
end
