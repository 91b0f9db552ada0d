-- Moves the snake along the shortest route.

local M = {}

local step_ms = 200

---@param view snakels.View
---@return integer? steps nil, with a word to the user, if there is no route
local function route_length(view)
  local steps = #view.board.answer.path
  if steps == 0 then
    view:say("there is no route to replay: " .. view.board.answer.title)
    return nil
  end
  return steps
end

---@param view snakels.View
---@param step integer
local function go_to(view, step)
  view.step, view.sketch, view.whatif = step, nil, nil
  view:request("snakels/play", { route = view.board.answer.route:sub(1, step) }, function(_, replayed)
    view.replayed = step > 0 and replayed or nil
    view:draw()
  end)
  view:move_to(view.board.answer.path[step] or view.board.snake[1])
end

---@param view snakels.View
---@param direction 1|-1
function M.step(view, direction)
  local steps = route_length(view)
  if steps then
    view:pause()
    go_to(view, math.max(0, math.min(view.step + direction * vim.v.count1, steps)))
  end
end

---@param view snakels.View
function M.play_or_pause(view)
  local steps = route_length(view)
  if view.player or not steps then
    view:pause()
    return
  end
  if view.step == steps then
    go_to(view, 0)
  end
  view.player = vim.fn.timer_start(step_ms, function()
    go_to(view, view.step + 1)
    if view.step == steps then
      view:pause()
    end
  end, { ["repeat"] = -1 })
end

return M
