-- The one call for each order: it acknowledges a taxi's last claims, and makes its next.
-- ARGV: 'claim', owner, how many, lease, source, a text that the caller has popped itself, and the tokens to acknowledge.
-- Returns the epoch, and then the id, the tries and the text of each.
-- Its first write frees memory, which is what lets a script go on at `maxmemory`.
local owner, count, lease, source = ARGV[2], ARGV[3], ARGV[4], ARGV[5]
-- No worker asks for more. Whoever did could keep the server busy, or fill it.
if tonumber(count) > 1000 or #ARGV > 7900 or #owner > 200 or #lease > 20 then
  return redis.error_reply('ERR this claim is too large')
end
local epoch, isWatched, returns = unpack(call('HMGET', totals, 'epoch', 'watched', 'returning'))
local time = isWatched and now() or '0'

if #ARGV > 6 then
  local seen = isWatched and {}
  for index = 7, isWatched and #ARGV or 0 do
    local record = not seen[ARGV[index]] and call('HGET', claims, ARGV[index])
    seen[ARGV[index]] = true
    if record then
      local id, actor, tries = string.match(ARGV[index], '^(%S+) (%S+) (%S+)')
      remember('done', actor, brief(id, tries, '-', time, select(4, fields(record))))
    end
  end
  local done = call('HDEL', claims, unpack(ARGV, 7))
  if done > 0 then
    call('HINCRBY', totals, 'done', done == 1 and '1' or done)
    if isWatched then call('HINCRBY', totals, 'by ' .. string.match(owner, '^[^/]*'), done) end
  end
end

local texts
if source == 'popped' then
  call('HDEL', totals, '')
  texts = {ARGV[6]}
elseif count ~= '0' then
  texts = source == 'inbox' and call('LPOP', inbox, '1') or call('LPOP', orders, count) or call('LPOP', inbox, '1')
end
if not texts then return {} end

-- Ids count from 1 again in a queue that has been emptied. The epoch tells the two apart.
if not epoch then
  local clock = call('TIME')
  epoch = clock[1] .. string.format('%06d', clock[2])
  call('HSET', totals, 'epoch', epoch)
end

local claimed, fresh = {epoch}, #texts
for index, text in ipairs(texts) do
  local id, tries
  if returns and returns ~= '0' then id, tries = recognise(text) end
  if id then fresh = fresh - 1 end
  claimed[index * 3 - 1], claimed[index * 3], claimed[index * 3 + 1] = id or false, tries or '0', text
end
local lastId, stored = call('HINCRBY', totals, 'ids', fresh == #texts and count == '1' and count or fresh) - fresh, {}
for index = 2, #claimed, 3 do
  if not claimed[index] then
    lastId = lastId + 1
    claimed[index] = string.format('%d', lastId)
  end
  local id, tries, text = claimed[index], claimed[index + 1], claimed[index + 2]
  stored[#stored + 1] = id .. ' ' .. owner .. ' ' .. tries
  stored[#stored + 1] = tries .. ' ' .. lease .. ' ' .. time .. ' ' .. text
  if isWatched then remember('take', owner, brief(id, tries, '-', time, text)) end
  -- One byte too many is enough for the caller to see that it is too large.
  if #text > 65536 then claimed[index + 2] = string.sub(text, 1, 65537) end
end
call('HSET', claims, unpack(stored))
return claimed
