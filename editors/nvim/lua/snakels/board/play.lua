-- Play mode. The game is the route so far; the server says where that leads.

local M = {}

---@param view snakels.View
---@param game? snakels.Play
local function show(view, game)
  view.game = game
  view:draw()
  if game and game.snake[1] then
    view:move_to(game.snake[1])
  end
end

---@param view snakels.View
---@param route string the legal steps so far
---@param moves? string the steps to try next
local function play(view, route, moves)
  local game = view:ask("snakels/play", { route = route, moves = moves })
  if game then
    view.sketch, view.whatif, view.notice = nil, nil, nil
    view:cancel("snakels/edit")
    view:rewind()
    show(view, game)
  end
end

---Plays the game's route on the level as it now is. While the level has errors, the route is kept.
---It does not wait, since a hint is a search. The next move cancels it.
---@param view snakels.View
---@param hint? boolean
function M.refresh(view, hint)
  local board, route = assert(view.board), view.game.route
  view:request("snakels/play", { route = route, hint = hint }, function(err, game)
    show(view, err and { route = route, snake = board.snake, locked = board.locked, message = err.message } or game)
  end)
end

---@param view snakels.View
function M.start(view)
  play(view, "")
end

---@param view snakels.View
function M.stop(view)
  view:cancel("snakels/play")
  show(view, nil)
end

---@param view snakels.View
---@param letter "U"|"D"|"L"|"R"
function M.move(view, letter)
  play(view, view.game.route, letter:rep(math.min(vim.v.count1, 100)))
end

---@param view snakels.View
function M.take_back(view)
  play(view, view.game.route:sub(1, -1 - vim.v.count1))
end

---@param view snakels.View
function M.prompt_for_route(view)
  vim.ui.input({ prompt = "Route of U, D, L and R: " }, function(input)
    if input and view.game then
      play(view, "", input)
    end
  end)
end

---@param view snakels.View
function M.hint(view)
  view.game.message, view.game.refused = "Solving…", nil
  view:draw()
  M.refresh(view, true)
end

return M
