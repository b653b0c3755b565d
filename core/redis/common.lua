-- The start of both scripts. They take no decisions: whether an order is tried again, and when, is up to the caller.
local orders, inbox, returning, claims, totals, log = KEYS[1], KEYS[2], KEYS[3], KEYS[4], KEYS[5], KEYS[6]
local call = redis.call

local function now()
  local time = call('TIME')
  return time[1] * 1000 + math.floor(time[2] / 1000)
end

-- A record is "tries note time text". Tries are the attempts plus 256 for each time that it was sent again.
-- The note is a claim's lease, or else the cause of the failure, and for a retry "@" and its process.
-- A claim's field is its token: "id owner tries".
local function fields(record)
  local _, last, tries, note, time = string.find(record, '^(%d+) (%S+) (%d+) ')
  return tries, note, time, string.sub(record, last + 1)
end

-- A message in bounded size: "id tries note time number excerpt".
local function brief(id, tries, note, time, text)
  local number = string.match(note == 'too_large' and string.sub(text, 1, 1000) or text, '%d+') or '-'
  return table.concat({id, tries, note, time, string.sub(number, 1, 40), string.sub(text, 1, 160)}, ' ')
end

-- While a stage is watching, the log records who did what.
local function remember(event, actor, message)
  call('RPUSH', log, event .. ' ' .. actor .. ' ' .. message)
  if call('HINCRBY', totals, 'logged', 1) % 256 == 0 then call('LTRIM', log, -4096, -1) end
end

-- The list holds plain texts only, for any client to read. A text that returns to it finds its id
-- and its tries again in `returning`; two equal texts in the list are interchangeable.
local function recognise(text)
  local known = call('HGET', returning, text)
  if not known then return nil end
  local id, tries, rest = string.match(known, '^(%d+):(%d+) (.*)')
  if rest == '' then call('HDEL', returning, text) else call('HSET', returning, text, rest) end
  call('HINCRBY', totals, 'returning', -1)
  return id, tries
end
