-- Every operation but the claim, each atomic. ARGV[1] names it.
local leases, delayed, parked, dead, workers, permits = unpack(KEYS, 7)
local kinds = {'list', 'list', 'hash', 'hash', 'hash', 'list', 'zset', 'zset', 'hash', 'hash', 'hash', 'zset'}
local time = now()
local op = {}

-- A class's student chooses the keys and the arguments, and nobody can stop a script that has written. So every
-- loop has a bound, and a record that is named twice is read once.
local wasRead = {}
local function readOnce(key, field)
  if wasRead[field] then return false end
  wasRead[field] = true
  return call('HGET', key, field)
end

-- At `maxmemory` a script goes on only if its first write needs no memory. This one changes nothing.
local function mayUseMemory() call('HDEL', totals, '') end

local function total(name) return tonumber(call('HGET', totals, name) or 0) end
local function size() return call('LLEN', orders) + call('LLEN', inbox) end
local function record(tries, note, text) return tries .. ' ' .. note .. ' ' .. time .. ' ' .. text end
local function briefOf(id, stored) return brief(id, fields(stored)) end

local function note(event, actor, id, tries, cause, text)
  if call('HEXISTS', totals, 'watched') == 1 then remember(event, actor, brief(id, tries, cause, time, text)) end
end

local function giveBack(command, id, tries, text)
  local others, entry = call('HGET', returning, text) or '', id .. ':' .. tries .. ' '
  call('HSET', returning, text, command == 'LPUSH' and entry .. others or others .. entry)
  call('HINCRBY', totals, 'returning', 1)
  call('HSET', totals, 'returned', time)
  call(command, orders, text)
end

-- Whoever moved an order here and did not claim it took no lease, so it simply goes back to the front.
local function emptyInbox()
  for _ = 1, 10000 do
    if not call('LMOVE', inbox, orders, 'RIGHT', 'LEFT') then return end
  end
end

local function unpark(id, actor)
  local tries, cause, _, text = fields(call('HGET', parked, id))
  giveBack('RPUSH', id, tries, text)
  call('HDEL', parked, id)
  call('ZREM', delayed, id)
  note('return', actor, id, tries, cause, text)
end

-- A script's error rolls nothing back, so the keys are looked at first. Returns one of the wrong type.
function op.verify()
  local refusal = redis.pcall('BLMOVE')
  if string.find(refusal.err, 'nknown') then return redis.error_reply('ERR unknown command BLMOVE') end
  for index, key in ipairs(KEYS) do
    local kind = call('TYPE', key).ok
    if kind ~= 'none' and kind ~= kinds[index] then return key end
  end
  return false
end

-- All or nothing. A capacity of 0 is none. Returns the new size, or -1 if they do not fit.
function op.push(capacity)
  if tonumber(capacity) > 0 and size() + #ARGV - 2 > tonumber(capacity) then return -1 end
  -- Another client may have popped a text that had returned. An equal one that comes now is a new message.
  local gone, searched = {}, 0
  for index = 3, total('returning') > 0 and #ARGV or 0 do
    local text = ARGV[index]
    if gone[text] == nil and searched < 50000000 and call('HEXISTS', returning, text) == 1 then
      searched = searched + size()
      gone[text] = not call('LPOS', orders, text) and not call('LPOS', inbox, text)
    end
  end
  for first = 3, #ARGV, 1000 do call('RPUSH', orders, unpack(ARGV, first, math.min(first + 999, #ARGV))) end
  for text, isGone in pairs(gone) do
    while isGone and recognise(text) do end
  end
  return size()
end

function op.size() return size() end

function op.pop()
  local text = call('LPOP', inbox) or call('LPOP', orders)
  if text then recognise(text) end
  return text
end

-- To the front, in the order given, and in order among those that another process has just put there.
local function putBack(released)
  local ahead = {}
  for _ = 1, math.min(total('returning'), 100000) do
    local text = call('LINDEX', orders, 0)
    local id = text and tonumber(string.match(call('HGET', returning, text) or '', '^(%d+):0 ') or '')
    if not id or id > tonumber(released[#released].id) then break end
    ahead[#ahead + 1] = {id = id, text = call('LPOP', orders)}
  end
  for index = #released, 0, -1 do
    local own = released[index]
    while #ahead > 0 and (not own or ahead[#ahead].id > tonumber(own.id)) do
      call('LPUSH', orders, table.remove(ahead).text)
    end
    if own then giveBack('LPUSH', own.id, own.tries, own.text) end
  end
end

-- Ends claims, each given as its token, the verdict, its tries from now on, the cause and the delay. Only its
-- owner has a claim's token, until the lease has run out: with `expired`, one renewed meanwhile is left alone.
function op.settle(actor, whose)
  mayUseMemory()
  local ended, released = 0, {}
  for index = 4, #ARGV, 5 do
    local token, verdict, tries, cause, delay = unpack(ARGV, index, index + 4)
    local stored = readOnce(claims, token)
    if stored and (whose ~= 'expired' or tonumber(call('ZSCORE', leases, token) or time + 1) <= time) then
      local id, before, _, _, text = string.match(token, '^%d+'), fields(stored)
      ended = ended + 1
      call('HDEL', claims, token)
      call('ZREM', leases, token)
      if tries ~= before then
        call('HINCRBY', totals, 'failed', 1)
        if cause ~= 'crashed' then note('fail', actor, id, tries, cause .. ':' .. delay, text) end
      end
      if verdict == 'release' then
        released[#released + 1] = {id = id, tries = tries, text = text}
      elseif verdict == 'retry' then
        call('HSET', parked, id, record(tries, cause .. '@' .. string.match(actor, '^[^/]*'), text))
        call('ZADD', delayed, time + delay, id)
      else
        if verdict == 'return' then giveBack('RPUSH', id, tries, text) else call('HINCRBY', totals, verdict, 1) end
        if verdict == 'dead' then call('HSET', dead, id, record(tries, cause, text)) end
        note(verdict == 'lost' and 'lose' or verdict, actor, id, tries, cause, text)
      end
    end
  end
  if #released > 0 then
    emptyInbox()
    putBack(released)
  end
  return ended
end

-- Ends a retry's delay, unless that has been done already.
function op.retry(actor, id, tries)
  mayUseMemory()
  local stored = call('HGET', parked, id)
  if stored and fields(stored) == tries then unpark(id, actor) end
  return 0
end

-- A claim gets its lease here, not as it is made: most are over before the next heartbeat. Returns those that have expired.
local function tendLeases(held, lease)
  local deadlines, expired, flat = {}, {}, call('ZRANGE', leases, 0, -1, 'WITHSCORES')
  for index = 1, #flat, 2 do deadlines[flat[index]] = tonumber(flat[index + 1]) end
  for _, token in ipairs(call('HKEYS', claims)) do
    if held[token] then
      call('ZADD', leases, time + lease, token)
    elseif not deadlines[token] then
      call('ZADD', leases, time + (select(2, fields(call('HGET', claims, token))) + 0), token)
    elseif deadlines[token] <= time and #expired < 400 then
      expired[#expired + 1] = token
      expired[#expired + 1] = briefOf(string.match(token, '^%d+'), call('HGET', claims, token))
    end
    deadlines[token] = nil
  end
  for token in pairs(deadlines) do call('ZREM', leases, token) end
  return expired
end

-- A process's heartbeat: it shows itself, renews the claims and permits that follow, and moves on what is due.
-- Returns the milliseconds to the next retry or -1, the length of the list, the permits taken, the epoch, and the expired claims.
function op.tend(process, presence, lease)
  mayUseMemory()
  call('HSET', workers, process, record(0, '-', string.sub(presence, 1, 2000)))
  local held = {}
  for index = 5, #ARGV do
    held[ARGV[index]] = true
    if not string.find(ARGV[index], ' ') then call('ZADD', permits, 'XX', time + lease, ARGV[index]) end
  end
  -- Nothing here uses `DEL`, which a class's students do not have.
  if total('watched') < time and call('HDEL', totals, 'watched') == 1 then call('LTRIM', log, 1, 0) end
  emptyInbox()
  -- With the list empty, whatever had returned to it has been popped by other clients.
  if size() == 0 and total('returned') < time - 1000 then
    local texts = call('HKEYS', returning)
    for first = 1, #texts, 1000 do call('HDEL', returning, unpack(texts, first, math.min(first + 999, #texts))) end
    call('HDEL', totals, 'returning')
  end
  local wait, soonest = -1, call('ZRANGE', delayed, 0, 499, 'WITHSCORES')
  for index = 1, #soonest, 2 do
    wait = math.max(0, soonest[index + 1] - time)
    if wait > 0 then break end
    -- A process that is alive ends its own delays, by its run's clock, which may be paused or behind.
    local owner = call('HGET', workers, string.match(select(2, fields(call('HGET', parked, soonest[index]))), '@(.*)') or '')
    if owner and time - select(3, fields(owner)) < 2500 then
      call('ZADD', delayed, time + 1000, soonest[index])
    else
      unpark(soonest[index], '-')
    end
  end
  return {wait, call('LLEN', orders), call('ZCOUNT', permits, time, '+inf'), call('HGET', totals, 'epoch'), tendLeases(held, lease)}
end

function op.leave(process)
  call('HDEL', workers, process)
  emptyInbox()
  return 0
end

-- The semaphore is a set of tokens with deadlines. Giving one up twice therefore frees one permit.
function op.acquire(token, limit, lease)
  call('ZREMRANGEBYSCORE', permits, '-inf', time)
  if not call('ZSCORE', permits, token) and call('ZCARD', permits) >= tonumber(limit) then return 0 end
  call('ZADD', permits, time + lease, token)
  return 1
end

function op.release(token) return call('ZREM', permits, token) end

-- One page of the dead letters, after the cursor of the next.
function op.letters(cursor)
  local page = call('HSCAN', dead, cursor, 'COUNT', 500)
  local found = {page[1]}
  for index = 1, #page[2], 2 do found[#found + 1] = briefOf(page[2][index], page[2][index + 1]) end
  return found
end

-- Those of the ids that are dead letters.
function op.find()
  local found = {}
  for index = 2, #ARGV do
    local stored = readOnce(dead, ARGV[index])
    if stored then found[#found + 1] = briefOf(ARGV[index], stored) end
  end
  return found
end

-- Each is given as its id, its tries from now on, and what goes before its text to supply a missing number.
function op.resend(actor)
  for index = 3, #ARGV, 3 do
    local id, tries, prefix = unpack(ARGV, index, index + 2)
    local stored = call('HGET', dead, id)
    if stored then
      local _, cause, _, text = fields(stored)
      text = prefix .. (cause == 'too_large' and string.sub(text, 1, 1000) or text)
      call('HDEL', dead, id)
      call('HINCRBY', totals, 'dead', -1)
      giveBack('RPUSH', id, tries, text)
      note('resend', actor, id, tries, '-', text)
    end
  end
  return 0
end

function op.discard(actor)
  for index = 3, #ARGV do
    local stored = call('HGET', dead, ARGV[index])
    if stored then
      local tries, cause, _, text = fields(stored)
      call('HDEL', dead, ARGV[index])
      note('discard', actor, ARGV[index], tries, cause, text)
    end
  end
  return 0
end

function op.count()
  return {time, size(), call('HLEN', claims), call('ZCARD', delayed), call('ZCOUNT', permits, time, '+inf'),
    call('HLEN', dead), total('done'), total('dead'), total('lost'), total('failed'),
    total('ids') + size() - total('returning') + 1, total('logged'), call('HGET', totals, 'epoch')}
end

-- The first of a hash's entries, up to some hundreds, through `shown`.
local function firstOf(key, shown)
  local found, cursor = {}, '0'
  repeat
    local page = call('HSCAN', key, cursor, 'COUNT', 300)
    for index = 1, #page[2], 2 do shown(found, page[2][index], page[2][index + 1]) end
    cursor = page[1]
  until cursor == '0' or #found >= 1200
  return found
end

-- The first that wait, under the ids that they are going to be claimed with.
local function front()
  local texts, found, lastId, known = call('LRANGE', inbox, 0, 31), {}, total('ids'), {}
  for _, text in ipairs(call('LRANGE', orders, 0, 47)) do texts[#texts + 1] = text end
  for index, text in ipairs(texts) do
    local id, tries, rest = string.match(known[text] or call('HGET', returning, text) or '', '^(%d+):(%d+) (.*)')
    known[text] = rest or ''
    lastId = lastId + (id and 0 or 1)
    found[index] = brief(id or lastId, tries or 0, '-', 0, text)
  end
  return found
end

-- A plain pop counts no id, so each order behind it would take over the id of the one before. They are skipped instead.
local function skipPoppedIds()
  local lastId = total('ids') + size() - total('returning')
  local popped = total('shown') - lastId
  if popped > 0 then call('HINCRBY', totals, 'ids', popped) elseif popped < 0 then call('HSET', totals, 'shown', lastId) end
end

-- What a stage shows, in bounded size, and the log after its entry `seen`. Workers that have fallen silent are taken off.
function op.look(seen, silence)
  mayUseMemory()
  call('HSET', totals, 'watched', time + silence)
  skipPoppedIds()
  local soon, soonest = {}, call('ZRANGE', delayed, 0, 2, 'WITHSCORES')
  for index = 1, #soonest, 2 do
    local tries, cause, _, text = fields(call('HGET', parked, soonest[index]))
    soon[#soon + 1] = brief(soonest[index], tries, cause, soonest[index + 1], text)
  end
  local held = firstOf(claims, function(found, token, stored)
    found[#found + 1] = string.sub(token, 1, 300)
    found[#found + 1] = briefOf(string.match(token, '^%d+'), stored)
  end)
  local present = firstOf(workers, function(found, process, stored)
    local _, _, at, presence = fields(stored)
    if time - at > tonumber(silence) then return call('HDEL', workers, process) end
    found[#found + 1] = string.sub(process, 1, 100)
    found[#found + 1] = string.sub(presence, 1, 2000)
  end)
  local unseen = tonumber(seen) < 0 and 0 or math.min(total('logged') - seen, 4096)
  return {op.count(), front(), held, soon, present, unseen > 0 and call('LRANGE', log, -unseen, -1) or {}}
end

return op[ARGV[1]](ARGV[2], ARGV[3], ARGV[4])
