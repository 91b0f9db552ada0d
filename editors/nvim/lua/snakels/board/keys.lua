-- The board's keys, for editing and for playing.

local View = require("snakels.board.view")
local cases = require("snakels.board.cases")
local gestures = require("snakels.board.gestures")
local play = require("snakels.board.play")
local replay = require("snakels.board.replay")
local server = require("snakels.server")
local whatif = require("snakels.board.whatif")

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
local function cancel(view)
  view:cancel("snakels/edit")
  if not view.sketch then
    view.whatif = nil
  end
  view:set_sketch(nil)
end

---@type snakels.Key[]
local editing = {
  { "h", "a cell left", with(gestures.move_cursor, 0, -1), visual = true },
  { "j", "a cell down", with(gestures.move_cursor, 1, 0), visual = true },
  { "k", "a cell up", with(gestures.move_cursor, -1, 0), visual = true },
  { "l", "a cell right", with(gestures.move_cursor, 0, 1), visual = true },
  { "gg", "the first row, or row [count]", with(gestures.go_to_row, 1), visual = true },
  { "G", "the last row, or row [count]", with(gestures.go_to_row, math.huge), visual = true },
  { "<CR>", "go to the cell's line", gestures.go_to_line },
  { "w", "toggle a wall, or a selection of them", gestures.toggle_walls, visual = true },
  { "b", "add or remove a bean", gestures.toggle_bean },
  { "m", "pick a bean up; again, put it down", with(gestures.start_or_finish, "moveBean") },
  { "K", "on a key, then on the bean it unlocks; twice clears", with(gestures.start_or_finish, "key") },
  { "s", "start the snake at its head; again, end it", with(gestures.start_or_finish, "snake") },
  { "R", "resize the board", gestures.resize },
  { "t", "transform: rotate, mirror, make a puzzle, remove what is idle, sort…", cases.transform },
  { "u", "undo", with(View.history, "undo"), caseless = true },
  { "<C-r>", "redo", with(View.history, "redo"), caseless = true },
  { "]]", "the next case", with(cases.turn, 1) },
  { "[[", "the previous case", with(cases.turn, -1) },
  { "a", "add a case after this one", with(View.edit, { kind = "addCase" }), caseless = true },
  { "i", "what if: for walls, for a new bean, off; after m, for that bean", whatif.switch },
  { "P", "play the level yourself", play.start },
  { "p", "replay or pause the route", replay.play_or_pause },
  { ".", "a step forwards", with(replay.step, 1) },
  { ",", "a step back", with(replay.step, -1) },
  { "<Esc>", "drop a half-made gesture or puzzle, the map or the replay", cancel },
}

---@type snakels.Key[]
local playing = {
  { "h", "move left", with(play.move, "L") },
  { "j", "move down", with(play.move, "D") },
  { "k", "move up", with(play.move, "U") },
  { "l", "move right", with(play.move, "R") },
  { "u", "take back a move", play.take_back },
  { "<BS>", "take back a move", play.take_back },
  { "?", "a hint", play.hint },
  { "p", "play a route of U, D, L and R from the start", play.prompt_for_route },
  { "P", "end the game", play.stop },
  { "<Esc>", "end the game", play.stop },
}

local arrows = { h = "<Left>", j = "<Down>", k = "<Up>", l = "<Right>" }

---@param view snakels.View
---@param name string
local function press(view, name)
  local key = vim.iter(view.game and playing or editing):find(function(candidate)
    return candidate[1] == name
  end)
  view:say(nil)
  if not key then
    view:say(view.game and "<Esc> ends the game, and then the level can be edited" or "P starts a game")
  elseif view.board or key.caseless and server.client(view.source.buf) then
    key[3](view)
  end
end

---@param view snakels.View
function M.map(view)
  local buf = view.window.buf
  -- Editing comes last, so that a key of both has that description.
  for _, key in ipairs(vim.list_extend(vim.list_slice(playing), editing)) do
    for _, lhs in ipairs({ key[1], arrows[key[1]] }) do
      vim.keymap.set(key.visual and { "n", "x", "s" } or "n", lhs, function()
        press(view, key[1])
      end, { buffer = buf, nowait = true, desc = key[2] })
    end
  end
  vim.keymap.set("n", "q", "<Cmd>quit<CR>", { buffer = buf, nowait = true, desc = "close the board" })
  vim.keymap.set("n", "g?", function()
    vim.cmd.help(view.game and "snakels-play" or "snakels-keys")
  end, { buffer = buf, desc = "list the keys" })
end

return M
