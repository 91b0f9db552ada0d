-- Play mode. The game is the route so far; the server says where that leads.

local server = require("snakels.server")

local M = {}

---@param view snakels.View
---@param game? snakels.Play
local function show(view, game)
  if view.cancel_hint then
    view.cancel_hint()
    view.cancel_hint = nil
  end
  view.game = game
  view:draw()
  if game then
    view:move_to(game.snake[1])
  end
end

---@param view snakels.View
---@param route string the legal steps so far
---@param moves? string the steps to try next
---@return snakels.Play?
local function ask(view, route, moves)
  return server.ask(view.source.buf, "snakels/play", view:params({ route = route, moves = moves }))
end

---Starts a game afresh, and plays a route up to its first illegal step.
---@param view snakels.View
---@param route? string
function M.start(view, route)
  local game = ask(view, "", route)
  if game then
    view.sketch, view.survey = nil, nil
    view:rewind()
    show(view, game)
  end
end

---@param view snakels.View
function M.stop(view)
  show(view, nil)
end

---@param view snakels.View
---@param letter "U"|"D"|"L"|"R"
function M.move(view, letter)
  show(view, ask(view, view.game.route, letter:rep(math.min(vim.v.count1, 100))) or view.game)
end

---@param view snakels.View
function M.take_back(view)
  show(view, ask(view, view.game.route:sub(1, -1 - vim.v.count1)) or view.game)
end

---@param view snakels.View
function M.prompt_for_route(view)
  vim.ui.input({ prompt = "Route of U, D, L and R: " }, function(input)
    if input and view.game then
      M.start(view, input)
    end
  end)
end

---Does not wait, since a hint is a search. The next move cancels it.
---@param view snakels.View
function M.hint(view)
  local client = assert(server.client(view.source.buf))
  local waiting = vim.tbl_extend("force", view.game, { message = "Solving…" })
  waiting.refused = nil
  show(view, waiting)
  local params = view:params({ route = waiting.route, hint = true })
  view.cancel_hint = server.request(client, view.source.buf, "snakels/play", params, function(err, game)
    if view.game == waiting and view.window:is_open() then
      view.cancel_hint = nil
      show(view, game or vim.tbl_extend("force", waiting, { message = err and err.message }))
    end
  end)
end

return M
