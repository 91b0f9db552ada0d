-- The board's keys. The list that g? shows is made from the same table.

local cases = require("snakels.board.cases")
local gestures = require("snakels.board.gestures")
local replay = require("snakels.board.replay")
local server = require("snakels.server")

local M = {}

---@class snakels.Key
---@field [1] string
---@field [2] string what it does
---@field [3] fun(view: snakels.View)
---@field visual? boolean works on a selection too
---@field caseless? boolean works in a file without a case too

---@param run fun(view: snakels.View, ...: any)
---@param ... any
---@return fun(view: snakels.View)
local function with(run, ...)
  local arguments = { ... }
  return function(view)
    run(view, unpack(arguments))
  end
end

---@param view snakels.View
---@param direction 1|-1
local function step(view, direction)
  replay.step(view, direction * vim.v.count1)
end

---@param view snakels.View
local function cancel(view)
  view.sketch = nil
  view:rewind()
  view:draw()
end

---@type snakels.Key[]
local keys = {
  { "h", "a cell left", with(gestures.move_cursor, 0, -1), visual = true },
  { "j", "a cell down", with(gestures.move_cursor, 1, 0), visual = true },
  { "k", "a cell up", with(gestures.move_cursor, -1, 0), visual = true },
  { "l", "a cell right", with(gestures.move_cursor, 0, 1), visual = true },
  { "<CR>", "go to the cell's line", gestures.go_to_line },
  { "w", "toggle a wall, or a selection of them", gestures.toggle_walls, visual = true },
  { "b", "add or remove a bean", gestures.toggle_bean },
  { "m", "pick a bean up; again, put it down", gestures.move_bean },
  { "K", "on a key, then on the bean it unlocks; twice on a bean clears its key", gestures.set_key },
  { "s", "start the snake at its head; again, end it", gestures.draw_snake },
  { "R", "resize the board", gestures.resize },
  { "u", "undo", with(gestures.history, "undo"), caseless = true },
  { "<C-r>", "redo", with(gestures.history, "redo"), caseless = true },
  { "]]", "the next case", with(cases.turn, 1) },
  { "[[", "the previous case", with(cases.turn, -1) },
  { "a", "add a case after this one", cases.add, caseless = true },
  { "p", "play or pause the route", replay.play_or_pause },
  { ".", "a step forwards", with(step, 1) },
  { ",", "a step back", with(step, -1) },
  { "<Esc>", "drop a half-made gesture, and rewind", cancel },
}

local arrows = { h = "<Left>", j = "<Down>", k = "<Up>", l = "<Right>" }

local function list_keys()
  local lines = {}
  for _, key in ipairs(keys) do
    table.insert(lines, ("%-6s %s"):format(key[1], key[2]))
  end
  vim.list_extend(
    lines,
    { "q      close the board", "", "(1) locked   [ ] the text's cursor   ! ! faulty   ? ? to blame   * route" }
  )
  vim.api.nvim_echo({ { table.concat(lines, "\n") } }, true, {})
end

---@param view snakels.View
function M.map(view)
  for _, key in ipairs(keys) do
    for _, lhs in ipairs({ key[1], arrows[key[1]] }) do
      vim.keymap.set(key.visual and { "n", "x" } or "n", lhs, function()
        if view.board or key.caseless and server.client(view.source.buf) then
          key[3](view)
        end
      end, { buffer = view.buf, nowait = true, desc = key[2] })
    end
  end
  vim.keymap.set("n", "q", "<Cmd>quit<CR>", { buffer = view.buf, nowait = true, desc = "close the board" })
  vim.keymap.set("n", "g?", list_keys, { buffer = view.buf, desc = "list the keys" })
end

return M
