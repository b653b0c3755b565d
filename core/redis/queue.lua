-- Every change to the queue, each atomic. ARGV[1] names the operation. It takes no decisions:
-- whether an order is tried again, and when, is up to the caller.
local orders, inbox, returning, claims, leases, delayed, parked, dead, totals, workers, permits = unpack(KEYS)
local kinds = {'list', 'list', 'hash', 'hash', 'zset', 'zset', 'hash', 'hash', 'hash', 'hash', 'zset'}

local function now()
  local time = redis.call('TIME')
  return time[1] * 1000 + math.floor(time[2] / 1000)
end

-- A record is "attempts note time text". Its note is a claim's owner, or else the cause of the failure.
local function record(attempts, note, time, text)
  return attempts .. ' ' .. note .. ' ' .. time .. ' ' .. text
end
local function fields(stored)
  local _, last, attempts, note, time = string.find(stored, '^(%d+) (%S+) (%d+) ')
  return attempts, note, time, string.sub(stored, last + 1)
end

-- The list holds plain texts only, for any client to read. A text that returns to it finds its id
-- and its attempts again in `returning`; two equal texts are interchangeable.
local function giveBack(command, id, attempts, text)
  local before = redis.call('HGET', returning, text) or ''
  redis.call('HSET', returning, text, before .. id .. ':' .. attempts .. ' ')
  redis.call(command, orders, text)
end
local function recognise(text)
  local known = redis.call('HGET', returning, text)
  if not known then return nil end
  local id, attempts, rest = string.match(known, '^(%d+):(%d+) (.*)')
  if rest == '' then redis.call('HDEL', returning, text) else redis.call('HSET', returning, text, rest) end
  return id, attempts
end

local function bury(id, attempts, cause, time, text)
  redis.call('HSET', dead, id, record(attempts, cause, time, text))
  redis.call('HINCRBY', totals, 'dead', 1)
end

local function size() return redis.call('LLEN', orders) + redis.call('LLEN', inbox) end

local op = {}

-- A script's error rolls nothing back, so the keys are looked at first. Returns one of the wrong type.
function op.verify()
  for index, key in ipairs(KEYS) do
    local kind = redis.call('TYPE', key).ok
    if kind ~= 'none' and kind ~= kinds[index] then return key end
  end
  return false
end

-- All or nothing. A capacity of 0 is none. Returns the new size, or -1 if they do not fit.
function op.push(capacity)
  if tonumber(capacity) > 0 and size() + #ARGV - 2 > tonumber(capacity) then return -1 end
  for index = 3, #ARGV do redis.call('RPUSH', orders, ARGV[index]) end
  return size()
end

function op.size() return size() end

function op.pop()
  local text = redis.call('LPOP', inbox) or redis.call('LPOP', orders)
  if text then recognise(text) end
  return text
end

-- Returns id, attempts and text of each. `popped` is a text that the caller has taken out itself.
function op.claim(count, lease, owner, longest, popped)
  local texts = popped and {popped} or redis.call('LPOP', inbox, 1) or redis.call('LPOP', orders, count)
  if not texts then return {} end
  local time, hasReturns = now(), redis.call('EXISTS', returning) == 1
  local lastId = redis.call('HINCRBY', totals, 'ids', #texts) - #texts
  local claimed, stored, deadlines = {}, {}, {}
  for index, text in ipairs(texts) do
    local id, attempts
    if hasReturns then id, attempts = recognise(text) end
    id, attempts = id or tostring(lastId + index), attempts or '0'
    if #text > tonumber(longest) then
      bury(id, 0, 'too_large', time, text)
    else
      for _, value in ipairs({id, attempts, text}) do claimed[#claimed + 1] = value end
      stored[#stored + 1] = id
      stored[#stored + 1] = record(attempts, owner, time, text)
      deadlines[#deadlines + 1] = time + lease
      deadlines[#deadlines + 1] = id
    end
  end
  if #stored > 0 then
    redis.call('HSET', claims, unpack(stored))
    redis.call('ZADD', leases, unpack(deadlines))
  end
  return claimed
end

-- Ends claims, each given as id, attempts, verdict, cause and delay. One that has passed on to
-- another attempt is left alone, and so is one whose lease was renewed just before it was reclaimed.
function op.settle()
  local time, ended, done, tried = now(), {}, 0, 0
  for index = 2, #ARGV, 5 do
    local id, attempts, verdict, cause, delay = unpack(ARGV, index, index + 4)
    local stored = redis.call('HGET', claims, id)
    if stored and string.match(stored, '^%d+') == attempts
        and (cause ~= 'crashed' or tonumber(redis.call('ZSCORE', leases, id) or 0) <= time) then
      ended[#ended + 1] = id
      tried = tried + (verdict == 'release' and 0 or 1)
      if verdict == 'done' then
        done = done + 1
      else
        local text = select(4, fields(stored))
        if verdict == 'retry' then
          redis.call('HSET', parked, id, record(attempts + 1, cause, time, text))
          redis.call('ZADD', delayed, time + delay, id)
        elseif verdict == 'dead' then bury(id, attempts + 1, cause, time, text)
        elseif verdict == 'release' then giveBack('LPUSH', id, attempts, text)
        else redis.call('HINCRBY', totals, 'lost', 1) end
      end
    end
  end
  if #ended > 0 then
    redis.call('HDEL', claims, unpack(ended))
    redis.call('ZREM', leases, unpack(ended))
    redis.call('HINCRBY', totals, 'done', done)
    redis.call('HINCRBY', totals, 'attempts', tried)
  end
  return #ended
end

-- A process's heartbeat: it shows itself, renews the leases of the ids that follow, and moves on
-- what is due. Returns the milliseconds to the next retry or -1, and the claims that have expired.
function op.tend(process, presence, lease)
  local time = now()
  redis.call('HSET', workers, process, record(0, '-', time, presence))
  for index = 5, #ARGV do
    redis.call('ZADD', string.find(ARGV[index], '/') and permits or leases, 'XX', time + lease, ARGV[index])
  end
  if redis.call('EXISTS', inbox, delayed, leases) == 0 then return {-1, {}} end
  -- Whoever moved an order here and then died took no lease, so it simply goes back to the front.
  while redis.call('LMOVE', inbox, orders, 'RIGHT', 'LEFT') do end

  local wait = -1
  local next = redis.call('ZRANGE', delayed, 0, 499, 'WITHSCORES')
  for index = 1, #next, 2 do
    wait = math.max(0, next[index + 1] - time)
    if wait > 0 then break end
    local attempts, _, _, text = fields(redis.call('HGET', parked, next[index]))
    giveBack('RPUSH', next[index], attempts, text)
    redis.call('HDEL', parked, next[index])
    redis.call('ZREM', delayed, next[index])
  end

  local expired = {}
  for _, id in ipairs(redis.call('ZRANGEBYSCORE', leases, '-inf', time, 'LIMIT', 0, 200)) do
    expired[#expired + 1] = {id, redis.call('HGET', claims, id)}
  end
  return {wait, expired}
end

function op.leave(process) return redis.call('HDEL', workers, process) end

-- The semaphore is a set of tokens with deadlines. Giving one up twice therefore frees one permit.
function op.acquire(token, limit, lease)
  local time = now()
  redis.call('ZREMRANGEBYSCORE', permits, '-inf', time)
  if not redis.call('ZSCORE', permits, token) and redis.call('ZCARD', permits) >= tonumber(limit) then return 0 end
  redis.call('ZADD', permits, time + lease, token)
  return 1
end
function op.release(token) return redis.call('ZREM', permits, token) end

-- `prefix` goes before the text of each, to supply a missing number.
function op.resend(prefix)
  for index = 3, #ARGV do
    local stored = redis.call('HGET', dead, ARGV[index])
    if stored then
      local _, cause, _, text = fields(stored)
      if cause == 'too_large' then text = string.sub(text, 1, 1000) end
      local number = prefix == '' and 7000 + ARGV[index] or prefix
      giveBack('RPUSH', ARGV[index], 0, string.find(text, '[1-9]') and cause ~= 'missing_number' and text or number .. ' ' .. text)
      redis.call('HDEL', dead, ARGV[index])
      redis.call('HINCRBY', totals, 'dead', -1)
    end
  end
  return 0
end
function op.discard()
  for index = 2, #ARGV do redis.call('HDEL', dead, ARGV[index]) end
  return 0
end

function op.clear() return redis.call('DEL', unpack(KEYS)) end

function op.unfinished() return size() + redis.call('HLEN', claims) + redis.call('ZCARD', delayed) end

-- What a stage shows, in bounded size. Workers that have fallen silent are taken off.
function op.look(longest, silence)
  local time = now()
  local function some(key)
    local found, flat = {}, redis.call('HSCAN', key, 0, 'COUNT', 300)[2]
    for index = 1, #flat, 2 do found[#found + 1] = {flat[index], string.sub(flat[index + 1], 1, key == workers and 2000 or longest + 80)} end
    return found
  end
  local front, soon, present = redis.call('LRANGE', orders, 0, 31), {}, {}
  for index, text in ipairs(front) do front[index] = string.sub(text, 1, longest) end
  local next = redis.call('ZRANGE', delayed, 0, 2, 'WITHSCORES')
  for index = 1, #next, 2 do
    soon[#soon + 1] = {next[index], string.sub(redis.call('HGET', parked, next[index]), 1, longest + 80), next[index + 1] - time}
  end
  for _, entry in ipairs(some(workers)) do
    if time - select(3, fields(entry[2])) > tonumber(silence) then redis.call('HDEL', workers, entry[1]) else present[#present + 1] = entry end
  end
  return {time, size(), redis.call('HLEN', claims), redis.call('ZCARD', delayed), redis.call('ZCOUNT', permits, time, '+inf'),
          redis.call('HMGET', totals, 'done', 'dead', 'lost', 'attempts'), front, some(claims), soon, some(dead), present}
end

return op[ARGV[1]](ARGV[2], ARGV[3], ARGV[4], ARGV[5], ARGV[6])
